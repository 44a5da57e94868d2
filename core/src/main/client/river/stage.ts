import { all, one } from "../shell/dom";

export type Bank = "left" | "right";

/** Where the style sheet, or an animation under way, has put an element of the field. */
export function poseOf(element: Element): DOMMatrix {
  return new DOMMatrix(getComputedStyle(element).transform);
}

/** The elements of the river, and who sits in the boat. Getting in and out is free, so the server never hears of it. */
export class Stage {
  readonly field = one("#field");
  readonly actors = all(".actor", this.field);
  readonly boat = all(".boat", this.field);
  readonly hull = one("#drawn-boat-front");
  readonly oar = one("#drawn-oar");

  get dock(): Bank {
    return this.field.dataset.dock as Bank;
  }

  /** A hundred of the scenery's units, in pixels. */
  get unit(): number {
    return Number.parseFloat(getComputedStyle(this.field).fontSize);
  }

  /** By seat, from the stern. */
  get aboard(): HTMLElement[] {
    return this.actors.filter((actor) => actor.dataset.at === "boat").sort((a, b) => seatOf(a) - seatOf(b));
  }

  /** Who was aboard on the last crossing, valid or not. */
  get lastLoad(): HTMLElement[] {
    return this.named(this.field.dataset.lastLoad ?? "");
  }

  get hinted(): HTMLElement[] {
    return this.actors.filter((actor) => actor.hasAttribute("data-hinted"));
  }

  get showsMistake(): boolean {
    return this.field.hasAttribute("data-mistake");
  }

  get seats(): number {
    return Number(this.field.dataset.seats);
  }

  get soleRower(): HTMLElement | undefined {
    const rowers = this.actors.filter(rows);
    return rowers.length === 1 ? rowers[0] : undefined;
  }

  /** Of those aboard who can row, the one nearest the oar. */
  get rowerAboard(): HTMLElement | undefined {
    return this.aboard.find(rows);
  }

  /** Who is at the oar: the first seat's sitter, if they can row. */
  get oarsman(): HTMLElement | undefined {
    return this.aboard.find((actor) => seatOf(actor) === 0 && rows(actor));
  }

  /** The actors in a list of places in the cast, such as "0 2". */
  named(places: string): HTMLElement[] {
    return this.actors.filter((_, place) => places.split(" ").includes(String(place)));
  }

  placesOf(actors: HTMLElement[]): string {
    return actors.map((actor) => this.actors.indexOf(actor)).join(" ");
  }

  jetty(bank: Bank): DOMMatrix {
    return poseOf(one(`#${bank}-jetty`));
  }

  /** Puts exactly these actors in the boat. Those already there keep their seats, and the first rower takes the oar. */
  seat(load: HTMLElement[]): void {
    for (const actor of this.aboard) {
      if (!load.includes(actor)) this.place(actor, undefined);
    }
    for (const actor of load.filter((boarder) => boarder.dataset.at !== "boat")) {
      const taken = this.aboard.map(seatOf);
      const free = [...Array(this.seats).keys()].filter((seat) => !taken.includes(seat));
      this.place(actor, rows(actor) && free.includes(0) ? 0 : free.at(-1));
    }
    for (const actor of this.actors) actor.classList.toggle("rowing", actor === this.oarsman);
    this.oar.classList.toggle("held", this.oarsman?.dataset.figure === "farmer" && !this.showsMistake);
    this.bobTogether();
  }

  /** Puts the boat and this load on the other bank, for a replay. */
  land(load: HTMLElement[]): void {
    this.field.dataset.dock = this.dock === "left" ? "right" : "left";
    for (const actor of load) actor.dataset.bank = this.dock;
    this.seat([]);
  }

  private place(actor: HTMLElement, seat: number | undefined): void {
    actor.dataset.at = seat === undefined ? actor.dataset.bank : "boat";
    actor.style.setProperty("--seat", String(seat ?? 0));
    actor.classList.toggle("behind", seat !== undefined && seat % 2 === 1 && this.seats > 3);
    actor.setAttribute("aria-pressed", String(seat !== undefined));
  }

  private bobTogether(): void {
    for (const layer of all(".afloat", this.field)) {
      for (const animation of layer.getAnimations()) {
        if (animation instanceof CSSAnimation) animation.startTime = 0;
      }
    }
  }
}

function seatOf(actor: HTMLElement): number {
  return Number(actor.style.getPropertyValue("--seat"));
}

function rows(actor: HTMLElement): boolean {
  return actor.hasAttribute("data-rows");
}
