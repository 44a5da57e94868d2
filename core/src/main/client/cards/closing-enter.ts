import { swallow } from "../shell/repeats";

/** Too soon after an answer for its verdict to have been read. */
const CLOSING_MS = 800;
const LAST_KEY_OF_AN_ANSWER = ".suits .key, [data-rank-only] .key";

/** Typists end a card with Enter, though it needs none. That Enter must not press the button under the verdict. */
export function ignoreClosingEnter(): void {
  let typedAt = Number.NEGATIVE_INFINITY;
  addEventListener("click", ({ detail, target, timeStamp }) => {
    // A click that no pointer made came from a key.
    if (detail === 0 && target instanceof Element && target.matches(LAST_KEY_OF_AN_ANSWER)) typedAt = timeStamp;
  });
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Enter" && event.timeStamp - typedAt < CLOSING_MS) swallow(event);
    typedAt = Number.NEGATIVE_INFINITY;
  };
  addEventListener("keydown", onKey, { capture: true });
}
