import { one } from "../shell/dom";
import { clearRemark, remark } from "../shell/remarks";

/** A reply that takes longer than this is worth a word. */
const SLOW_MS = 600;

/** What the page says of a move that is slow, that may not have arrived, or that came too late. */
export function sentenceFor(mishap: "saving" | "lost" | "stale"): string {
  return one("#trouble").dataset[mishap] ?? "";
}

/** Shows that a move is on its way. Call the result when it has been answered. */
export function showSending(pressed: HTMLElement): () => void {
  clearRemark();
  pressed.classList.add("sent");
  let said = false;
  const slow = setTimeout(() => {
    said = true;
    remark(sentenceFor("saving"), Number.POSITIVE_INFINITY);
  }, SLOW_MS);
  return () => {
    pressed.classList.remove("sent");
    clearTimeout(slow);
    if (said) clearRemark();
  };
}

/** The notice that a move was not saved, and how to send it again. */
export class Trouble {
  readonly button = one("#trouble button");
  retry: (() => void) | undefined;

  show(reason: string, retry: () => void): void {
    this.retry = retry;
    one("#trouble p").textContent = reason;
    one("#trouble").hidden = false;
    this.button.focus();
  }

  clear(): void {
    this.retry = undefined;
    one("#trouble").hidden = true;
  }
}
