import { Picker } from "../cards/picker";
import { find, onClick, one } from "../shell/dom";
import type { Table } from "../table/table";

/**
 * Sends what is chosen in the picker. While an answer is on its way, the page already asks the question that is sure to
 * follow, if there is one. Keys pressed meanwhile are kept for that question, and never go to any other.
 */
export class Answers {
  private readonly picker: Picker;

  constructor(private readonly table: Table) {
    // This listener comes first, so that it does not keep the very key that sends an answer.
    onClick("#picker .key", (key) => this.keepIfEarly(key));
    this.picker = new Picker(
      () => table.busy,
      (named, pressed) => this.send(named, pressed),
    );
  }

  /** For a new screen. */
  clear(): void {
    this.picker.clear();
  }

  private send(named: object, pressed: HTMLElement): void {
    const request = JSON.parse(one("#picker").dataset.request ?? "");
    request.move = { ...request.move, card: undefined, ...named };
    if (find("#following")) this.picker.reset();
    this.table.send(JSON.stringify(request), pressed);
  }

  private keepIfEarly(key: HTMLElement): void {
    const meant = find("#asking:has(.sent) #following")?.dataset.place;
    if (!meant) return;
    this.table.whenFree(() => {
      if (find("#asked")?.dataset.place === meant) document.getElementById(key.id)?.click();
    });
  }
}
