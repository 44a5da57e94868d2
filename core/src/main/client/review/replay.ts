import { finishMotion, motionEnded, Timeline } from "../motion/timeline";
import { reseat } from "../river/boarding";
import { Departure } from "../river/crossing";
import { alarm, calm } from "../river/fright";
import { startIdleLife } from "../river/idle";
import { Stage } from "../river/stage";
import { all, find, onClick, one } from "../shell/dom";
import { keepFocus } from "../shell/focus";
import { preload, wakeOnGestures } from "../sound/sounds";

const PAUSE_MS = { valid: 700, invalid: 2200 };

/** Acts out crossings that the server has already judged, one after another. */
class Replay {
  private readonly stage = new Stage();
  private readonly steps = all("[data-step]");
  private shown = 0;
  /** How many steps are to be shown before it stops. */
  private wanted = this.steps.length;
  private paused = false;
  private running = false;

  start(): void {
    wakeOnGestures();
    startIdleLife();
    preload("oar", "board", "mistake");
    onClick("#pause", () => this.runUntil(this.paused ? this.steps.length : this.shown, !this.paused));
    onClick("#step", () => {
      this.runUntil(Math.min(this.steps.length, (this.paused ? this.wanted : this.shown) + 1), true);
      finishMotion();
    });
    this.run();
  }

  private runUntil(wanted: number, paused: boolean): void {
    this.wanted = wanted;
    this.paused = paused;
    one("#pause").classList.toggle("paused", paused);
    this.run();
  }

  private async run(): Promise<void> {
    if (this.running) return;
    this.running = true;
    while (this.shown < this.wanted) {
      const step = this.steps[this.shown++];
      if (step) await this.act(step);
    }
    this.running = false;
    if (this.shown === this.steps.length) this.offerWhatNext();
  }

  private offerWhatNext(): void {
    one("#watching").hidden = true;
    one("#watched").hidden = false;
    keepFocus();
  }

  private async act(step: HTMLElement): Promise<void> {
    const { stage } = this;
    for (const other of this.steps) other.hidden = other !== step;
    calm(stage);
    const load = stage.named(step.dataset.load ?? "");
    reseat(stage, load);
    await motionEnded();

    const departure = new Departure(stage);
    const invalid = Boolean(step.dataset.attackers);
    if (invalid) {
      alarm(stage, step);
      departure.tug();
    } else {
      stage.land(load);
      departure.cross();
    }
    await motionEnded();
    if (!this.paused) new Timeline().at(invalid ? PAUSE_MS.invalid : PAUSE_MS.valid, () => {});
    await motionEnded();
  }
}

export function startReplay(): void {
  if (find("#replay")) new Replay().start();
}
