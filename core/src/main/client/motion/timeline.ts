export const POP = "cubic-bezier(.34, 1.56, .64, 1)";
export const GLIDE = "cubic-bezier(.45, 0, .25, 1)";
const FADE_MS = 120;

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

const running = new Set<Timeline>();

/** Jumps everything that is being acted out to its end. */
export function finishMotion(): void {
  for (const timeline of running) timeline.finish();
}

/** Resolves once all that is being acted out now has ended or been finished. */
export async function motionEnded(): Promise<void> {
  await Promise.all([...running].map((timeline) => timeline.ended));
}

/**
 * Something acted out, with times in milliseconds from now.
 *
 * The page is put in its final state first, and a timeline only shows the way there. It leaves nothing behind, so
 * the picture is right whether it runs out or is cut short.
 */
export class Timeline {
  readonly ended: Promise<void>;
  private readonly animations = new Set<Animation>();
  private readonly tidying: (() => void)[] = [];

  constructor() {
    this.ended = new Promise((resolve) => this.tidying.push(resolve));
    running.add(this);
    this.at(0, () => {});
  }

  /** The first keyframe also holds until `start`. */
  animate(element: Element, keyframes: Keyframe[], start: number, duration: number, easing = "linear"): void {
    this.track(element.animate(keyframes, { delay: start, duration, easing, fill: "backwards" }));
  }

  /** What stands in for movement when the player prefers none. */
  fadeIn(element: Element): void {
    this.animate(element, [{ opacity: 0 }, {}], 0, FADE_MS);
  }

  /** The action is skipped if the timeline is finished early. */
  at(time: number, action: () => void): void {
    const cue = new Animation(new KeyframeEffect(null, null, time));
    cue.play();
    this.track(cue, action);
  }

  during(start: number, end: number, element: Element, className: string): void {
    const add = () => element.classList.add(className);
    const remove = () => element.classList.remove(className);
    // Not at once: whoever is planning a motion is still measuring, and each measure would restyle a whole figure.
    if (start === 0) queueMicrotask(() => running.has(this) && add());
    else this.at(start, add);
    this.at(end, remove);
    this.tidying.push(remove);
  }

  /** Puts a prop on the page for as long as the timeline lasts. */
  bringOn(prop: Element, parent: Element): void {
    parent.append(prop);
    this.tidying.push(() => prop.remove());
  }

  finish(): void {
    running.delete(this);
    for (const animation of this.animations) animation.cancel();
    this.animations.clear();
    for (const tidy of this.tidying.splice(0)) tidy();
  }

  private track(animation: Animation, action?: () => void): void {
    this.animations.add(animation);
    animation.onfinish = () => {
      if (!this.animations.delete(animation)) return;
      action?.();
      if (this.animations.size === 0) this.finish();
    };
  }
}
