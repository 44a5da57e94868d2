export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
/** What a field holds: its text or choice, or whether it is ticked. */
export type Entry = string | boolean;

/** The fields of forms that a person can fill in, and a script too. */
export function fieldsIn(within: ParentNode): Field[] {
  const fillable = "form :is(input, select, textarea):not([type=hidden], [type=file], [readonly])";
  return [...within.querySelectorAll<Field>(fillable)];
}

export function entryOf(field: Field): Entry {
  return isTick(field) ? field.checked : field.value;
}

export function enter(field: Field, entry: Entry): void {
  if (isTick(field)) field.checked = entry === true;
  // Setting the same text again would move the caret.
  else if (field.value !== entry) field.value = String(entry);
}

/** Whether the field holds something other than the server put in it. */
export function isEdited(field: Field): boolean {
  if (field instanceof HTMLSelectElement) {
    const served = [...field.options].findIndex((option) => option.defaultSelected);
    return field.selectedIndex !== Math.max(served, 0);
  }
  return entryOf(field) !== (isTick(field) ? field.defaultChecked : field.defaultValue);
}

function isTick(field: Field): field is HTMLInputElement & { type: "checkbox" | "radio" } {
  return field.type === "checkbox" || field.type === "radio";
}
