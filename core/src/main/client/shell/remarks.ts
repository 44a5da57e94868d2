import { create, find, one } from "./dom";

const TOAST_MS = 2600;

/** Says something to a screen reader. */
export function announce(sentence: string): void {
  // A new node is announced even when its words are the same as the last one's.
  one("#announcer").replaceChildren(create("span", "", sentence));
}

/** Says something to everyone, for a moment. */
export function remark(sentence: string, lastsMs = TOAST_MS): void {
  clearRemark();
  const toast = create("p", "tip toast", sentence);
  toast.setAttribute("aria-hidden", "true");
  document.body.append(toast);
  if (Number.isFinite(lastsMs)) setTimeout(() => toast.remove(), lastsMs);
  announce(sentence);
}

export function clearRemark(): void {
  find(".toast")?.remove();
}
