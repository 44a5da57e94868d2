import { finishMotion, motionEnded, Timeline } from "../motion/timeline";
import { all, find, onClick, one } from "../shell/dom";
import { preload, wakeOnGestures } from "../sound/sounds";
import { reseat } from "../river/boarding";
import { Departure } from "../river/crossing";
import { startIdleLife } from "../river/idle";
import { Stage } from "../river/stage";

const PAUSE_MS = { valid: 700, invalid: 2200 };

/** Acts out crossings that the server has already judged, one after another. */
class Replay {
  private readonly stage = new Stage();
  private readonly steps = all("[data-step]");
  private shown = 0;
  /** How many steps are to be shown before it stops. */
  private wanted = this.steps.length;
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

  private get paused(): boolean {
    return one("#pause").getAttribute("aria-pressed") === "true";
  }

  private runUntil(wanted: number, paused: boolean): void {
    this.wanted = wanted;
    one("#pause").setAttribute("aria-pressed", String(paused));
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
  }

  private async act(step: HTMLElement): Promise<void> {
    const { stage } = this;
    for (const other of this.steps) other.hidden = other !== step;
    stage.calm();
    const load = stage.named(step.dataset.load ?? "");
    reseat(stage, load);
    await motionEnded();

    const departure = new Departure(stage);
    const attackers = stage.named(step.dataset.attackers ?? "");
    if (attackers.length > 0) {
      stage.alarm(attackers);
      departure.tug();
    } else {
      stage.land(load);
      departure.cross();
    }
    await motionEnded();
    if (!this.paused) new Timeline().at(attackers.length > 0 ? PAUSE_MS.invalid : PAUSE_MS.valid, () => {});
    await motionEnded();
  }
}

export function startReplay(): void {
  if (find("#replay")) new Replay().start();
}
