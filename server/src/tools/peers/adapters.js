// An adapter makes one client pair: { open(onTold) -> table }, where a table is
// { move(item, seq) -> Promise<accepted>, close() } and onTold runs for each move the listener hears of.
import { Client } from "undici";
import WebSocket from "ws";

const fail = (error) => {
  throw error;
};

/** Posts JSON; resolves to the reply, or undefined if refused. `device` keeps the cookies. */
function post(client, path, body, device = { cookie: "" }) {
  return new Promise((resolve, reject) => {
    let status,
      text = "";
    const headers = ["content-type", "application/json", ...(device.cookie ? ["cookie", device.cookie] : [])];
    client.dispatch(
      { path, method: "POST", headers, body },
      {
        onConnect() {},
        onError: reject,
        onHeaders(code, raw) {
          status = code;
          if (!device.cookie)
            device.cookie = raw
              .filter((_, i) => /^set-cookie$/i.test(raw[i - 1]))
              .map((c) => String(c).split(";")[0])
              .join("; ");
          return true;
        },
        onData(chunk) {
          text += chunk;
          return true;
        },
        onComplete() {
          resolve(status < 300 ? JSON.parse(text) : undefined);
        },
      },
    );
  });
}

/** Opens a WebSocket; resolves once onMessage(data, ws) has returned true. */
function socket(url, onMessage) {
  return new Promise((resolve) => {
    const ws = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
    ws.on("error", fail).on("message", (data) => onMessage(data, ws) && resolve(ws));
  });
}

/** Opens a table's event stream; resolves to its closer after the first view. */
function events(host, code, device, onView) {
  return new Promise((resolve) => {
    const client = new Client(`http://${host}`, { bodyTimeout: 0 });
    let opened = false,
      rest = "";
    client.dispatch(
      {
        path: `/api/tables/${code}/events`,
        method: "GET",
        headers: ["accept", "text/event-stream", "cookie", device.cookie],
      },
      {
        onConnect() {},
        onComplete() {},
        onHeaders: () => true,
        onError(error) {
          if (!opened) fail(error);
        },
        onData(chunk) {
          const lines = (rest + chunk).split("\n");
          rest = lines.pop();
          for (const line of lines.filter((l) => l.startsWith("data:"))) {
            opened = true;
            resolve(() => client.destroy());
            onView(JSON.parse(line.slice(5)));
          }
          return true;
        },
      },
    );
  });
}

// A duel: each seat begins and makes 7 crossings. Only the 14 crossings are counted.
function brainyard(host) {
  const client = new Client(`http://${host}`),
    device = { cookie: "" };
  return {
    async open(onTold) {
      const { code } = await post(client, "/api/tables", '{"game":"river","players":["Ana","Ben"]}', device);
      const send = (seat, n, move) =>
        post(client, `/api/tables/${code}/moves`, JSON.stringify({ seat, n, move }), device);
      let told = 0;
      const close = await events(host, code, device, (view) => {
        for (
          const crossings = view.state.attempts.reduce((sum, a) => sum + (a.moves ?? 0), 0);
          told < crossings;
          told++
        )
          onTold();
      });
      async function move(item, seq) {
        const seat = Math.floor(seq / 7),
          made = seq % 7;
        if (made === 0) await send(seat, 0, { type: "begin" });
        const view = await send(seat, made + 1, {
          type: "cross",
          aboard: item === "none" ? ["farmer"] : ["farmer", item],
        });
        return view?.state.attempts[seat].moves === made + 1;
      }
      return { move, close };
    },
  };
}

// Colyseus 0.17 wire format: byte 0 is 10 join, 13 message, 14 full state, 15 patch.
function colyseus(host) {
  const client = new Client(`http://${host}`);
  const str = (text) => [0xa0 | text.length, ...Buffer.from(text)];
  const join = (seat, onMessage) =>
    socket(`ws://${host}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`, (data, conn) => {
      if (data[0] === 10) conn.send(Buffer.of(10));
      else if (data[0] !== 14) onMessage(data[0]);
      return data[0] === 14;
    });
  return {
    async open(onTold) {
      let answer,
        playing = false;
      const seat = await post(client, "/matchmake/create/river", "{}");
      const mover = await join(seat, (code) => answer?.(code === 15));
      const listener = await join(
        await post(client, `/matchmake/joinById/${seat.roomId}`, "{}"),
        (code) => playing && code === 15 && onTold(),
      );
      return {
        move: (item) =>
          new Promise((resolve) => {
            playing = true;
            answer = resolve;
            mover.send(Buffer.of(13, ...str("cross"), ...str(item)));
          }),
        close() {
          mover.close(4000);
          listener.close(4000);
        },
      };
    },
  };
}

// socket.io over a raw WebSocket. Both sockets are kept between games and `sync` creates
// the match, with no lobby call and no credentials: boardgame.io's cheapest path.
function boardgameio(host) {
  const PREFIX = "42/river,";
  const connect = async () => {
    const peer = { on() {}, emit: (...args) => conn.send(PREFIX + JSON.stringify(args)) };
    const conn = await socket(`ws://${host}/socket.io/?EIO=4&transport=websocket`, (data, raw) => {
      const text = data.toString();
      if (text.startsWith(PREFIX)) peer.on(...JSON.parse(text.slice(PREFIX.length)));
      else if (text === "2") raw.send("3");
      else if (text[0] === "0") raw.send("40/river,");
      return text.startsWith("40");
    });
    return peer;
  };
  const sync = (peer, id, player) =>
    new Promise((resolve) => {
      peer.on = (type) => type === "sync" && resolve();
      peer.emit("sync", id, player, undefined, 2);
    });
  const ready = Promise.all([connect(), connect()]);
  return {
    async open(onTold) {
      const [mover, listener] = await ready,
        id = crypto.randomUUID();
      await sync(mover, id, "0");
      await sync(listener, id, "1");
      let told = 0;
      listener.on = (type, _, state) => {
        if (type === "update" && state.G.seq > told) {
          told++;
          onTold();
        }
      };
      return {
        move: (item, seq) =>
          new Promise((resolve) => {
            mover.on = (type, _, state) => type === "update" && resolve(state.G.seq === seq + 1);
            mover.emit(
              "update",
              { type: "MAKE_MOVE", payload: { type: "cross", args: [item], playerID: "0" } },
              seq,
              id,
              "0",
            );
          }),
        close() {},
      };
    },
  };
}

export const adapters = { brainyard, colyseus, boardgameio };
