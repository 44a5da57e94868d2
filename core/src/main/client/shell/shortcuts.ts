import { all, find, isShown, isTyping } from "./dom";

/**
 * A key presses the control that names it in `aria-keyshortcuts`, and two keys running the one that names them in
 * `data-typed`. So the templates decide what the keys are.
 */
export function startShortcuts(): void {
  let previous = "";
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || meantAsText(event) || find("dialog[open]")) return;
    const key = event.key.toUpperCase();
    const control = named("data-typed", previous + key) ?? shortcutOf(event);
    previous = key;
    if (!control) return;
    event.preventDefault();
    control.click();
  });
}

/** The control in sight that names this key. */
export function shortcutOf({ key }: KeyboardEvent): HTMLElement | undefined {
  return named("aria-keyshortcuts", key.toUpperCase());
}

/** A field that takes only digits leaves the letters free to be shortcuts. */
function meantAsText(event: KeyboardEvent): boolean {
  return isTyping(event) && !((event.target as Element).matches("[data-digits-only]") && /^[a-z]$/i.test(event.key));
}

function named(attribute: string, keys: string): HTMLElement | undefined {
  return all(`[${attribute}]`).find(
    (control) => control.getAttribute(attribute)?.split(" ").includes(keys) && isShown(control),
  );
}
