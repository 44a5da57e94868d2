import { RETRY_MS } from "./connection";

interface News {
  finished: boolean;
  rematch?: string;
}

/** The server sends a heartbeat every 20 seconds. */
const SILENCE_MS = 30_000;
/** A browser may try each of its six connections to the host in turn, and all of them can be dead. */
const CONNECTING_MS = 5000;
/** Long enough to act out the last move, and to read who won. */
const RESULT_SEEN_MS = 5000;

/**
 * Reports every change to the table, and whether the stream is up. It never gives up reconnecting, even to a
 * connection that has died without closing. Browsers allow few connections to one host, so a hidden tab holds none.
 */
export function listen(address: string, heard = () => {}, connected = (_up: boolean) => {}): void {
  const rematch = new RematchFollower();
  let stream: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const after = (millis: number, then: () => void) => {
    clearTimeout(timer);
    timer = setTimeout(then, millis);
  };
  const lost = () => {
    stream?.close();
    connected(false);
    after(RETRY_MS, connect);
  };
  const alive = () => after(SILENCE_MS, lost);
  const connect = () => {
    clearTimeout(timer);
    stream?.close();
    if (document.hidden) return rematch.lookAway();
    stream = new EventSource(address);
    stream.onopen = () => connected(true);
    stream.onerror = () => {
      // The server has refused the stream, and a look at the table will tell why.
      if (stream?.readyState === EventSource.CLOSED) heard();
      lost();
    };
    stream.addEventListener("heartbeat", alive);
    stream.onmessage = ({ data }) => {
      alive();
      if (!rematch.follows(JSON.parse(data))) heard();
    };
    after(CONNECTING_MS, lost);
  };

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", () => connected(false));
  connect();
}

/**
 * Takes the page to a rematch, but only once it has shown the result. A page that learns of both together, as on a
 * phone that was asleep, stays at the result and its link to the rematch.
 */
class RematchFollower {
  private showing: ReturnType<typeof setTimeout> | undefined;
  private seen = false;
  private code: string | undefined;

  follows({ finished, rematch }: News): boolean {
    this.code = rematch;
    if (finished && !rematch) {
      this.showing ??= setTimeout(() => {
        this.seen = true;
        this.go();
      }, RESULT_SEEN_MS);
    }
    return this.go();
  }

  lookAway(): void {
    clearTimeout(this.showing);
    this.showing = undefined;
  }

  private go(): boolean {
    if (!this.seen || !this.code) return false;
    location.assign(`/t/${this.code}`);
    return true;
  }
}
