import { POP, prefersStillness } from "../motion/timeline";
import { create, find, one } from "../shell/dom";
import { play, preload, type Voice } from "../sound/sounds";
import { poseOf } from "./stage";

const BUBBLE_MS = 1100;
const GESTURE_MS = 380;

function voiceOf(actor: HTMLElement): Voice {
  return actor.dataset.figure as Voice;
}

export function preloadVoices(actors: HTMLElement[]): void {
  preload(...actors.map(voiceOf));
}

/** An actor's answer to a tap: its voice, its words in a bubble, and a squash. It holds up no other motion. */
export function speak(actor: HTMLElement): void {
  play(voiceOf(actor));

  const bubble = create("span", "bubble", actor.dataset.voice);
  bubble.setAttribute("aria-hidden", "true");
  bubble.style.setProperty("--scale", String(poseOf(actor).d));
  find(".bubble")?.remove();
  actor.append(bubble);
  actor.classList.add("speaking");
  setTimeout(() => actor.classList.remove("speaking"), GESTURE_MS);
  setTimeout(() => bubble.remove(), BUBBLE_MS);

  if (prefersStillness()) return;
  bubble.animate([{ scale: 0.4 }, {}], { duration: 180, easing: POP });
  one(".afloat", actor).animate([{}, { scale: "1.06 .9", offset: 0.3, easing: POP }, {}], 310);
}
