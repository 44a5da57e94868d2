import { Idiomorph } from "idiomorph";
import { all } from "../shell/dom";
import { hold } from "../shell/hold";
import { Preference } from "../shell/preference";
import { announce } from "../shell/remarks";

/** What is unfolded stays unfolded, and what is held stays held. */
const KEEP_STATE = {
  callbacks: { beforeAttributeUpdated: (attribute: string) => !["open", "aria-disabled"].includes(attribute) },
};

/** Puts the next screen in the place of the one now showing, and announces it. */
export function replaceScreen(screen: HTMLElement, next: HTMLElement): void {
  for (const dialog of screen.querySelectorAll("dialog")) dialog.close();
  if (next.id === screen.id) Idiomorph.morph(screen, next);
  else screen.replaceWith(next);
  Preference.show();
  announce(
    all("[data-say]")
      .map((part) => part.dataset.say || part.textContent)
      .join(" "),
  );
}

/** Whether only other players' doings differ, by the server's fingerprint of the player's own part. */
export function differsOnlyInOthers(screen: HTMLElement, next: HTMLElement): boolean {
  return next.id === screen.id && next.dataset.own !== undefined && next.dataset.own === screen.dataset.own;
}

/** Updates the parts that show other players, and touches nothing that this player may be in the middle of. */
export function updateLiveParts(screen: HTMLElement, next: HTMLElement): void {
  screen.dataset.moment = next.dataset.moment;
  for (const part of all("[data-live]:not([data-live] *)", next)) {
    const shown = document.getElementById(part.id);
    if (shown) Idiomorph.morph(shown, part, KEEP_STATE);
  }
}

/**
 * Call it before a screen changes, and the result once it has. A host who was about to show one card
 * would otherwise skip the next question with the same button.
 */
export function holdChangedDirections(): () => void {
  const before = new Map(all("[data-direction]").map((button) => [button.id, button.dataset.direction]));
  return () => {
    for (const button of all("[data-direction]")) {
      if (before.has(button.id) && before.get(button.id) !== button.dataset.direction) hold(button);
    }
  };
}
