import { create } from "../shell/dom";
import { play } from "../sound/sounds";
import { prefersStillness, type Timeline } from "./timeline";

const COLOURS = ["#ffc53d", "#dd4b3e", "#4fc0cf", "#7dbd56", "#ffb3c4", "#fff"];
const PIECES = 36;
const FALL_MS = 1300;

export function celebrate(timeline: Timeline, start: number): void {
  timeline.at(start, () => {
    play("win");
    if (prefersStillness()) return;
    for (let index = 0; index < PIECES; index++) {
      const piece = create("i", "confetti");
      piece.style.left = `${(100 * (index + Math.random())) / PIECES}%`;
      piece.style.background = COLOURS[index % COLOURS.length] ?? "";
      timeline.bringOn(piece, document.body);
      const drift = 30 * (Math.random() - 0.5);
      const fallen = `translate(${drift}vw, 105vh) rotate(${drift * 60}deg)`;
      timeline.animate(piece, [{}, { transform: fallen }], 400 * Math.random(), FALL_MS, "ease-in");
    }
  });
}
