import { all, find, isShown } from "./dom";

let usingKeys = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(
    type,
    () => {
      usingKeys = type === "keydown";
    },
    { capture: true },
  );
}

/** If the focused control has gone, moves focus to the last one in sight that the screen suggests. */
export function keepFocus(): void {
  const focused = document.activeElement;
  if (focused && focused !== document.body && isShown(focused)) return;
  all(find("dialog[open]") ? "dialog[open] button" : "[data-focus]")
    .findLast(isShown)
    ?.focus({ preventScroll: true, focusVisible: usingKeys });
}
