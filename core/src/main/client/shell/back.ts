import { find } from "./dom";
import { type Entry, enter, entryOf, type Field, fieldsIn, isEdited } from "./fields";
import { VisitNote } from "./visit";

const typed = new VisitNote<Record<string, Entry>>("typed");

/**
 * Pages are `no-store`, yet a browser may keep one alive for Back, as WebKit does over plain HTTP. It could show what
 * is secret or untrue by now. So a page that is kept goes blank, and when it returns it is fetched again, and given
 * back what was typed into it.
 */
export function refetchOnBack(): void {
  addEventListener("pagehide", ({ persisted }) => {
    document.documentElement.hidden = persisted;
  });
  addEventListener("pageshow", ({ persisted }) => (persisted ? refetch() : retype()));
}

function refetch(): void {
  // In a form that was refused, what the server filled in had been typed too.
  const refused = find(".form-error:not([hidden])");
  const kept = fieldsIn(document).filter((field) => refused || isEdited(field));
  typed.write(Object.fromEntries(kept.map((field) => [nameOf(field), entryOf(field)])));
  location.reload();
}

function retype(): void {
  const entries = typed.read();
  if (!entries) return;
  typed.write(undefined);
  for (const field of fieldsIn(document)) {
    const entry = entries[nameOf(field)];
    if (entry === undefined) continue;
    enter(field, entry);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/** Finds the same field in a page that may have gained or lost others. */
function nameOf(field: Field): string {
  const option = typeof entryOf(field) === "boolean" ? field.value : "";
  return [field.form?.getAttribute("action"), field.id, field.name, option].join(" ");
}
