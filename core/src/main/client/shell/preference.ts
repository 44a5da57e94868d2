import { all, find, onClick } from "./dom";
import { Memory } from "./memory";

/**
 * Something that is on or off for this browser. Any button or tick box with `data-NAME` switches it, and while it is
 * on the root element has the class `NAME`. A box that comes ticked switches it on, unless the player has chosen.
 */
export class Preference {
  private static readonly every: Preference[] = [];
  private readonly memory: Memory;

  constructor(private readonly name: string) {
    this.memory = new Memory(() => localStorage, name);
    Preference.every.push(this);
  }

  get on(): boolean {
    return this.memory.read() === "on";
  }

  static start(): void {
    for (const preference of Preference.every) {
      if (!preference.memory.read() && find(`[data-${preference.name}][checked]`)) preference.memory.write("on");
      onClick(`[data-${preference.name}]`, () => {
        preference.memory.write(preference.on ? "off" : "on");
        Preference.show();
      });
    }
    addEventListener("storage", Preference.show);
    Preference.show();
  }

  /** Brings every control on the page into line. */
  static show(): void {
    for (const { name, on } of Preference.every) {
      document.documentElement.classList.toggle(name, on);
      for (const control of all(`[data-${name}]`)) {
        if (control instanceof HTMLInputElement) control.checked = on;
        else control.setAttribute("aria-pressed", String(on));
      }
    }
  }
}

export const mute = new Preference("mute");
/** Whether the places of the farm walk show with the cards. */
export const places = new Preference("places");
