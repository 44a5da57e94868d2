import { celebrate } from "../motion/confetti";
import { finishMotion, motionEnded, Timeline } from "../motion/timeline";
import { find, onClick, one } from "../shell/dom";
import { keepFocus } from "../shell/focus";
import { isHeld } from "../shell/hold";
import { remark } from "../shell/remarks";
import { swallow } from "../shell/repeats";
import { wakeOnGestures } from "../sound/sounds";
import { ask, RETRY_MS } from "./connection";
import { listen } from "./news";
import { differsOnlyInOthers, holdChangedDirections, replaceScreen, updateLiveParts } from "./screens";
import { sentenceFor, showSending, Trouble } from "./trouble";

/** A game's side of the page. It draws what the server says, and holds no rule. */
export interface Scene {
  /** Takes up a screen that no move of this page led to: the first, or one that has caught up. */
  resume(): void;
  /** Acts out the way to the screen that answers a move. It calls `morph` once, to put that screen in place. */
  advance(next: HTMLElement, morph: () => void): void | Promise<void>;
  /** Whether `advance` can also act out a change that somebody else made. */
  readonly followsOthers: boolean;
}

/** Sends moves, and keeps the page showing the server's state. */
export class Table {
  /** Whether a move is on its way, so that the screen is about to change. */
  busy = false;
  private readonly scene: Scene;
  private readonly address: string;
  private readonly otherTabs: BroadcastChannel;
  private readonly trouble = new Trouble();
  private readonly waitingInput: (() => void)[] = [];
  /** Whether the screen now showing is only being acted out, and another follows it. */
  private passing = false;
  /** Whether the table may have changed since the screen now showing was fetched. */
  private behind = false;
  private catchingUp = false;
  private lookingAgain: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly root: HTMLElement,
    sceneType: new (table: Table) => Scene,
  ) {
    this.address = root.dataset.address ?? "";
    this.otherTabs = new BroadcastChannel(this.address);
    this.scene = new sceneType(this);
  }

  start(): void {
    wakeOnGestures();
    for (const input of ["click", "keydown"]) addEventListener(input, (event) => this.hurry(event), { capture: true });
    addEventListener("resize", finishMotion);
    onClick("[data-move]", (button) => this.press(button));
    onClick("[data-direction]", (button) => this.direct(button));
    onClick("#trouble button", () => this.retry());
    addEventListener("online", () => this.retry());

    this.otherTabs.onmessage = () => this.catchUp();
    document.addEventListener("visibilitychange", () => (document.hidden ? finishMotion() : this.catchUp()));
    if (this.root.dataset.events) this.follow(this.root.dataset.events);
    // A reload may bring a different screen, in which the old place means nothing.
    history.scrollRestoration = "manual";

    this.scene.resume();
    this.settle();
    (find("dialog[data-opens-at-once]") as HTMLDialogElement | null)?.showModal();
  }

  private follow(events: string): void {
    listen(
      events,
      () => this.catchUp(),
      (up) => {
        one("#offline").hidden = up;
        if (up) this.retry();
      },
    );
  }

  /** Names the screen now showing, and changes with every move of this device's. */
  get moment(): string {
    return `${this.address} ${this.screen.dataset.own ?? this.screen.dataset.moment}`;
  }

  private get screen(): HTMLElement {
    return one(".screen", this.root);
  }

  /**
   * Any input cuts short what is being acted out, and is then taken as usual. But input meant for a passing screen
   * must not land on the next one, which may be another player's.
   */
  private hurry(event: Event): void {
    const browsersOwn = event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey || event.altKey);
    if (this.passing && !browsersOwn) swallow(event);
    finishMotion();
  }

  /** Takes the input now, or as soon as the move on its way has been answered. */
  whenFree(input: () => void): void {
    if (this.busy) this.waitingInput.push(input);
    else input();
  }

  /** Drops input that was given for a state that never came. */
  forgetWaitingInput(): void {
    this.waitingInput.length = 0;
  }

  /** If the button has to wait, it is looked up again, since its move will then answer a later moment. */
  private press(button: HTMLElement): void {
    if (button.matches(".sent:not([data-stepwise])")) return;
    this.whenFree(() => {
      const current = document.getElementById(button.id);
      if (current?.dataset.move) this.send(current.dataset.move, current);
    });
  }

  /** Unlike a move, a direction that has to wait keeps the meaning that it had when it was given. */
  private direct(button: HTMLElement): void {
    const { direction = "" } = button.dataset;
    if (button.classList.contains("sent") || isHeld(button)) return;
    this.whenFree(() => this.send(direction, button, "directions"));
  }

  /** The request names the moment that it answers, so sending it again is always safe. */
  async send(request: string, pressed: HTMLElement, route = "moves"): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const answered = showSending(pressed);
    try {
      const answer = await ask(`${this.address}/${route}`, request);
      answered();
      if (answer.kind === "trouble")
        this.trouble.show(answer.reason, () => this.send(request, this.trouble.button, route));
      else this.trouble.clear();
      if (answer.kind === "screens") await this.show(answer.screens);
      else this.forgetWaitingInput();
      if (answer.kind === "refused") {
        remark(answer.stale ? sentenceFor("stale") : answer.reason);
        this.behind = true;
      }
    } finally {
      this.busy = false;
      this.passing = false;
    }
    while (!this.busy && this.waitingInput.length > 0) this.waitingInput.shift()?.();
    if (this.behind) this.catchUp();
  }

  private async show(screens: HTMLElement[]): Promise<void> {
    this.otherTabs.postMessage("moved");
    this.passing = screens.length > 1;
    for (const next of screens) {
      await motionEnded();
      await this.take(next, true);
    }
  }

  private retry(): void {
    this.trouble.retry?.();
  }

  /**
   * Fetches one screen at a time, however fast the news comes, and never in the middle of a move of this page's. A
   * hidden page waits, since a result counts as seen once it has been fetched.
   */
  private async catchUp(): Promise<void> {
    this.behind = true;
    if (this.catchingUp) return;
    this.catchingUp = true;
    try {
      while (this.behind && !this.busy && !document.hidden) {
        this.behind = false;
        const answer = await ask(`${this.address}/screen`);
        const next = answer.kind === "screens" ? answer.screens[0] : undefined;
        if (this.busy) this.behind = true;
        else if (answer.kind === "trouble") this.lookAgainIn(RETRY_MS);
        else if (answer.kind === "refused") location.reload();
        else if (next && this.isNews(next)) await this.take(next, false);
      }
    } finally {
      this.catchingUp = false;
    }
  }

  /** With a device each, time alone can change what the others are doing. */
  private isNews(next: HTMLElement): boolean {
    const ahead = Number(next.dataset.moment) - Number(this.screen.dataset.moment);
    return ahead > 0 || (ahead === 0 && next.dataset.own !== undefined);
  }

  private async take(next: HTMLElement, asked: boolean): Promise<void> {
    const morph = () => replaceScreen(this.screen, next);
    const holdChanged = holdChangedDirections();
    if (differsOnlyInOthers(this.screen, next)) {
      updateLiveParts(this.screen, next);
    } else {
      if (next.id !== this.screen.id) this.forgetWaitingInput();
      if (!asked) {
        finishMotion();
        this.trouble.clear();
      }
      if (asked || this.scene.followsOthers) {
        await this.scene.advance(next, morph);
      } else {
        morph();
        this.scene.resume();
      }
      if (this.screen.hasAttribute("data-cheer")) celebrate(new Timeline(), 0);
    }
    if (!asked) holdChanged();
    this.settle();
  }

  private settle(): void {
    keepFocus();
    clearTimeout(this.lookingAgain);
    const wait = find("[data-look-again-in]")?.dataset.lookAgainIn;
    if (wait) this.lookAgainIn(Number(wait));
  }

  private lookAgainIn(millis: number): void {
    clearTimeout(this.lookingAgain);
    this.lookingAgain = setTimeout(() => this.catchUp(), millis);
  }
}
