import type { Timeline } from "../motion/timeline";

/** Curves are played as short straight stretches. */
const SAMPLE_MS = 40;

export const smooth = (share: number) => share * share * (3 - 2 * share);

/** Between two poses that only shift, scale and mirror. */
export function between(from: DOMMatrix, to: DOMMatrix, share: number): DOMMatrix {
  const mix = (key: "a" | "d" | "e" | "f") => from[key] + (to[key] - from[key]) * share;
  return new DOMMatrix([mix("a"), 0, 0, mix("d"), mix("e"), mix("f")]);
}

/**
 * An element's way across the field, built leg by leg and played as one animation of its transform. Being one, it
 * runs on the compositor, and stays smooth while the page is busy.
 */
export class Route {
  /** When the legs so far end. */
  time = 0;
  private readonly stops: { time: number; pose: DOMMatrix }[];

  constructor(
    readonly element: HTMLElement,
    public pose: DOMMatrix,
  ) {
    this.stops = [{ time: 0, pose }];
  }

  wait(duration: number): this {
    return this.go(this.pose, duration);
  }

  go(pose: DOMMatrix, duration: number): this {
    this.time += duration;
    this.pose = pose;
    this.stops.push({ time: this.time, pose });
    return this;
  }

  /** `poseAt` takes the share of this leg that has passed, from 0 to 1. */
  follow(poseAt: (share: number) => DOMMatrix, duration: number): this {
    const samples = Math.ceil(duration / SAMPLE_MS);
    for (let sample = 1; sample <= samples; sample++) this.go(poseAt(sample / samples), duration / samples);
    return this;
  }

  hop(to: DOMMatrix, height: number, duration: number): this {
    const from = this.pose;
    const lift = (share: number) => new DOMMatrix().translate(0, -4 * height * share * (1 - share));
    return this.follow((share) => lift(share).multiply(between(from, to, share)), duration);
  }

  play(timeline: Timeline): void {
    const keyframes = this.stops.map(({ time, pose }) => ({ offset: time / this.time, transform: pose.toString() }));
    timeline.animate(this.element, keyframes, 0, this.time);
  }
}
