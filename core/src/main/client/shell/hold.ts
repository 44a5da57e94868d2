const HOLD_MS = 800;

/** Puts a control out of reach for a moment: it has just taken another's place, and a press so soon is for the other. */
export function hold(control: HTMLElement): void {
  control.setAttribute("aria-disabled", "true");
  setTimeout(() => control.removeAttribute("aria-disabled"), HOLD_MS);
}

export function isHeld(control: HTMLElement): boolean {
  return control.hasAttribute("aria-disabled");
}
