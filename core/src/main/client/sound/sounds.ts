import { afterFirstPaint } from "../shell/dom";
import { mute } from "../shell/preference";
import board from "./clips/board.mp3";
import cabbage from "./clips/cabbage.mp3";
import cat from "./clips/cat.mp3";
import cheese from "./clips/cheese.mp3";
import child from "./clips/child.mp3";
import childB from "./clips/child-b.mp3";
import corn from "./clips/corn.mp3";
import deal from "./clips/deal.mp3";
import dog from "./clips/dog.mp3";
import farmer from "./clips/farmer.mp3";
import flip from "./clips/flip.mp3";
import fox from "./clips/fox.mp3";
import goose from "./clips/goose.mp3";
import mistake from "./clips/mistake.mp3";
import mouse from "./clips/mouse.mp3";
import oar from "./clips/oar.mp3";
import right from "./clips/right.mp3";
import sheep from "./clips/sheep.mp3";
import shuffle from "./clips/shuffle.mp3";
import win from "./clips/win.mp3";
import wolf from "./clips/wolf.mp3";
import wrong from "./clips/wrong.mp3";

const voices = { farmer, fox, goose, cabbage, sheep, wolf, dog, cat, mouse, cheese, corn, child, "child-b": childB };
const addresses = { ...voices, board, deal, flip, mistake, oar, right, shuffle, win, wrong };
/** Named after the figure whose voice it is. */
export type Voice = keyof typeof voices;
export type Clip = keyof typeof addresses;

/** How far a repeat may stray in pitch and speed. */
const VARIATION = 0.04;
/** A sound that cannot start within this time no longer belongs to what is on screen. */
const PATIENCE_MS = 1500;
/** Leaves room for two sounds at once. */
const VOLUME = 0.7;
/** The silence that an MP3 decoder puts before a clip. */
const LEAD_IN_SECONDS = 0.02;

const decoded = new Map<Clip, Promise<AudioBuffer | undefined>>();
const heard = new Set<Clip>();
let speaker: { context: AudioContext; volume: GainNode } | undefined;

function connected() {
  if (!speaker) {
    const context = new AudioContext();
    speaker = { context, volume: new GainNode(context, { gain: VOLUME }) };
    speaker.volume.connect(context.destination);
  }
  return speaker;
}

/** Fetches and decodes clips ahead of the first tap, which then has nothing to wait for. */
export function preload(...clips: Clip[]): void {
  afterFirstPaint(() => clips.forEach(load));
}

function load(clip: Clip): Promise<AudioBuffer | undefined> {
  const buffer =
    decoded.get(clip) ??
    fetch(addresses[clip], { priority: "low" })
      .then((reply) => reply.arrayBuffer())
      .then((bytes) => connected().context.decodeAudioData(bytes))
      // The game goes on in silence, and the next use tries again.
      .catch(() => void decoded.delete(clip));
  decoded.set(clip, buffer);
  return buffer;
}

/** iOS starts and resumes audio only inside a gesture, so every gesture wakes it for the sounds that will follow. */
export function wakeOnGestures(): void {
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, () => mute.on || connected().context.resume(), { capture: true });
  }
}

export async function play(clip: Clip): Promise<void> {
  if (mute.on || navigator.userActivation?.hasBeenActive === false) return;
  const asked = performance.now();
  const { context, volume } = connected();
  const [buffer] = await Promise.all([load(clip), context.resume()]);
  if (!buffer || performance.now() - asked > PATIENCE_MS) return;
  const playbackRate = heard.has(clip) ? 1 + VARIATION * (2 * Math.random() - 1) : 1;
  heard.add(clip);
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
  source.connect(volume);
  source.start(0, LEAD_IN_SECONDS);
}
