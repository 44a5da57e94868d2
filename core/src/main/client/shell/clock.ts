import { find, one } from "./dom";
import { announce } from "./remarks";

const TICK_MS = 200;

let ticking: ReturnType<typeof setInterval> | undefined;

/** Counts down the clock on screen, if there is one. The server keeps the real time, and has the last word. */
export function runClock(whenOut: () => void): void {
  clearInterval(ticking);
  const clock = find("#clock");
  if (!clock) return;
  const end = Date.now() + Number(clock.dataset.millisLeft);
  const warning = one("#clock-warning").dataset;
  const tick = () => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    const shown = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (clock.textContent !== shown && left === Number(warning.seconds)) announce(warning.sentence ?? "");
    clock.textContent = shown;
    if (left > 0) return;
    clearInterval(ticking);
    whenOut();
  };
  ticking = setInterval(tick, TICK_MS);
  tick();
}
