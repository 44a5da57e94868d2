import { refetchOnBack } from "./back";
import { startDialogs } from "./dialogs";
import { startForms } from "./forms";
import { Preference } from "./preference";
import { ignoreRepeats } from "./repeats";
import { startShortcuts } from "./shortcuts";
import { startZone } from "./zone";

/** What every page does. It comes first, so that a repeated press is dropped before anything else hears of it. */
export function startShell(): void {
  ignoreRepeats();
  startShortcuts();
  startDialogs();
  Preference.start();
  startForms();
  startZone();
  refetchOnBack();
}
