import { prefersStillness } from "../motion/timeline";
import { all } from "../shell/dom";

/** A change of pose repaints one figure twice, where an endless animation of the rig would repaint it every frame. */
const HABITS = [
  { pose: "blinking", lastsMs: 130, everyMs: 1100 },
  { pose: "glancing", lastsMs: 700, everyMs: 2300 },
];

/** The cast take turns to blink and to look about, so that no two ever do so together. */
export function startIdleLife(): void {
  for (const { pose, lastsMs, everyMs } of HABITS) {
    let turn = 0;
    const next = () => {
      const actors = all(".actor");
      const actor = actors[turn++ % actors.length];
      if (actor && !prefersStillness()) {
        actor.classList.add(pose);
        setTimeout(() => actor.classList.remove(pose), lastsMs);
      }
      setTimeout(next, everyMs * (0.6 + 0.8 * Math.random()));
    };
    setTimeout(next, everyMs);
  }
}
