import { isTyping } from "./dom";
import { shortcutOf } from "./shortcuts";

/** The same press again this soon continues one gesture, however long the burst goes on. */
const REPEAT_MS = 350;
/** A double click as slow as systems allow by default, or a press on something that has only just appeared there. */
const SLOW_REPEAT_MS = 500;
/** Quicker than anyone counts their presses. */
const DOUBLE_CLICK_MS = 200;
const SAME_SPOT_PX = 24;

interface Press {
  readonly event: Event;
  readonly control: Element | undefined;
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Makes a double click, a burst of taps and a held key count once. A press anywhere else, or of another key, is always
 * taken, so a fast player is never locked out. Some controls are meant to be pressed again and again: one with
 * `data-stepwise` ignores only a quick double click, and one with `data-repeatable` takes every press.
 */
export function ignoreRepeats(): void {
  let taken: Press | undefined;
  let latest = 0;

  const repeats = ({ event, control }: Press, earlier: Press): boolean => {
    const sinceTaken = event.timeStamp - earlier.event.timeStamp;
    const sameControl = control?.id === earlier.control?.id;
    if (control?.matches("[data-repeatable]")) return false;
    if (sameControl && control?.matches("[data-stepwise]")) return sinceTaken < DOUBLE_CLICK_MS;
    const slowCounts = !sameControl || (event instanceof MouseEvent && event.detail > 1);
    return event.timeStamp - latest < REPEAT_MS || (slowCounts && sinceTaken < SLOW_REPEAT_MS);
  };

  const consider = (press: Press, sameAgain: boolean) => {
    if (sameAgain && taken && repeats(press, taken)) swallow(press.event);
    else taken = press;
    latest = press.event.timeStamp;
  };

  const onClick = (event: MouseEvent) => {
    // Keys and labels also make clicks. A form's fields do no harm when pressed twice.
    if (event.detail === 0 || around(event, "label, input")) return;
    const earlier = taken?.event;
    const sameSpot =
      earlier instanceof MouseEvent &&
      Math.hypot(event.clientX - earlier.clientX, event.clientY - earlier.clientY) < SAME_SPOT_PX;
    consider({ event, control: around(event, "button, a") }, sameSpot);
  };

  const onKey = (event: KeyboardEvent) => {
    const presses = !isTyping(event) && (event.key === "Enter" || event.key.length === 1);
    if (presses && event.repeat) return swallow(event);
    const earlier = taken?.event;
    // "11" is a way to type a jack.
    const sameKey = presses && event.key !== "1" && earlier instanceof KeyboardEvent && earlier.key === event.key;
    consider({ event, control: shortcutOf(event) ?? around(event, "button, a") }, sameKey);
  };

  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}

function around({ target }: Event, selector: string): Element | undefined {
  return (target instanceof Element && target.closest(selector)) || undefined;
}
