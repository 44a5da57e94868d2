import { praise, shake, turnIn } from "../cards/motion";
import { Picker } from "../cards/picker";
import { celebrate } from "../motion/confetti";
import { finishMotion, Timeline } from "../motion/timeline";
import { runClock } from "../shell/clock";
import { all, find, onClick, one } from "../shell/dom";
import { keepFocus } from "../shell/focus";
import { remark } from "../shell/remarks";
import { preload, wakeOnGestures } from "../sound/sounds";
import { ask } from "../table/connection";
import { replaceScreen } from "../table/screens";
import { showSending, Trouble } from "../table/trouble";
import { clearKeypad, startKeypad } from "./keypad";

const BREAK_CHECK_MS = 500;

/** Sends a drill's moves, and shows the screens that come back. */
export class Drill {
  private readonly trouble = new Trouble();
  private readonly picker = new Picker(
    () => this.busy,
    (named, pressed) => "card" in named && this.answer(one("#picker"), named.card, pressed),
  );
  private busy = false;
  private watchingForBreak: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly address: string) {}

  start(): void {
    wakeOnGestures();
    preload("flip", "right", "wrong", "win");
    onClick("[data-move]", (button) => this.send(button, button.dataset.move));
    startKeypad((position) => this.answer(one("#keypad"), position, one("#send-number")));
    this.trouble.button.addEventListener("click", () => this.trouble.retry?.());
    this.settle();
  }

  private answer(from: HTMLElement, answer: string, pressed: HTMLElement): void {
    const request = JSON.parse(from.dataset.request ?? "");
    this.send(pressed, JSON.stringify({ ...request, move: { ...request.move, answer } }));
  }

  /** With no body, it only fetches the drill as it stands. */
  private async send(pressed: HTMLElement, body?: string): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.trouble.clear();
    const answered = showSending(pressed);
    const reply = await ask(`${this.address}/${body ? "moves" : "screen"}`, body);
    answered();
    this.busy = false;
    if (reply.kind === "trouble") this.trouble.show(reply.reason, () => this.send(pressed, body));
    else if (reply.kind === "screens") this.show(reply.screens[0] as HTMLElement);
    else if (reply.stale) this.send(pressed);
    else refuse(reply.reason);
  }

  private show(next: HTMLElement): void {
    const judged = next.dataset.answered !== one("#drill").dataset.answered;
    finishMotion();
    replaceScreen(one("#drill"), next);
    this.picker.clear();
    this.settle();

    const timeline = new Timeline();
    const praised = find("#praise");
    if (find("[data-cheer]")) celebrate(timeline, 0);
    else if (judged && praised) praise(timeline, praised);
    else if (judged && find("#correction")) shake(timeline, one(".cue"));
    if (find("#question")) turnIn(timeline, all(".cue > *"));
  }

  private settle(): void {
    // A key that kept the focus would take the next Enter for itself.
    if (find(".drill-desk")?.contains(document.activeElement)) (document.activeElement as HTMLElement).blur();
    keepFocus();
    runClock(() => this.send(one("#drill")));
    this.watchForBreak();
  }

  /** It goes by the date, because a timer stands still while a device sleeps. */
  private watchForBreak(): void {
    clearInterval(this.watchingForBreak);
    const breakAt = Date.now() + Number(one("#drill").dataset.breakIn ?? Number.POSITIVE_INFINITY);
    this.watchingForBreak = setInterval(() => {
      if (Date.now() > breakAt && !this.trouble.retry) this.send(one("#drill"));
    }, BREAK_CHECK_MS);
  }
}

function refuse(reason: string): void {
  remark(reason);
  clearKeypad();
}
