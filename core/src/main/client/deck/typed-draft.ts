import { one } from "../shell/dom";
import { Memory } from "../shell/memory";

const FIELDS = ["order", "name", "player"];

/** What the player has typed into the form for a new deck. It outlasts the page, until the deck is kept. */
export class TypedDraft {
  private readonly memory = new Memory(() => sessionStorage, "new-deck");
  private readonly typed = new URLSearchParams(this.memory.read());

  constructor(private readonly form: HTMLFormElement) {
    form.addEventListener("input", ({ target }) => this.remember(target as HTMLInputElement));
    form.addEventListener("submit", () => this.memory.write(""));
  }

  get order(): string {
    return this.typed.get("order") ?? "";
  }

  remember({ name, value }: { name: string; value: string }): void {
    if (!FIELDS.includes(name)) return;
    this.typed.set(name, value);
    this.memory.write(this.typed.toString());
  }

  /** Fills the form in again, but leaves an order that the page came with. */
  restore(): void {
    for (const [name, value] of this.typed) {
      const field = one(`[name=${name}]`, this.form) as HTMLInputElement;
      if (value && (name !== "order" || !field.value)) field.value = value;
    }
  }
}
