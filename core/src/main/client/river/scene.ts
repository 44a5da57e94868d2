import { finishMotion, prefersStillness, Timeline } from "../motion/timeline";
import { all, find, onClick, one } from "../shell/dom";
import { keepFocus } from "../shell/focus";
import { hold } from "../shell/hold";
import { Memory } from "../shell/memory";
import { announce, clearRemark, remark } from "../shell/remarks";
import { preload } from "../sound/sounds";
import type { Scene, Table } from "../table/table";
import { reseat } from "./boarding";
import { Departure } from "./crossing";
import { alarm, calm } from "./fright";
import { startIdleLife } from "./idle";
import { Stage } from "./stage";
import { preloadVoices, speak } from "./voices";

/** River Crossing on the page: choosing who boards, and acting out what the server made of it. */
export class RiverScene implements Scene {
  readonly followsOthers = false;
  private readonly savedLoad = new Memory(() => sessionStorage, "load");
  /** Whether the boat holds the very load that the server last found invalid. */
  private loadIsMistake = false;
  private tappedSinceCrossing = false;

  constructor(private readonly table: Table) {
    onClick(".actor", (actor) => {
      this.tappedSinceCrossing = true;
      table.whenFree(() => this.toggle(actor));
      // Last, so that the measuring for the walk does not have to lay out the bubble and restyle the speaker.
      speak(actor);
    });
    onClick("#cross", () => {
      // An impatient second press, while the first is still on its way, is not a wish to row back.
      if (table.busy && !this.tappedSinceCrossing) return;
      this.tappedSinceCrossing = false;
      table.whenFree(() => this.cross());
    });
    onClick("#dismiss", () => {
      this.dismissMistake();
      // On a phone Hint lies under this button, and a second tap would mark the attempt as helped.
      all("#hint").forEach(hold);
    });
    // A figure that walks out from under the pointer between press and release is still the one that was tapped.
    addEventListener("pointerdown", ({ target, pointerId }) => {
      if (target instanceof Element) target.closest(".actor")?.setPointerCapture(pointerId);
    });
    startIdleLife();
    preload("oar", "board", "mistake", "win");
  }

  resume(): void {
    if (!find(".actor")) return;
    const stage = new Stage();
    preloadVoices(stage.actors);
    this.loadIsMistake = stage.showsMistake;
    const [moment, saved = ""] = this.savedLoad.read().split("/places/");
    if (moment === this.table.moment) {
      this.dismissMistake();
      this.loadIsMistake = false;
      stage.seat(stage.named(saved));
    } else if (this.loadIsMistake) {
      stage.seat(stage.lastLoad);
      alarm(stage, stage.field);
    } else {
      stage.seat(stage.hinted);
    }
  }

  advance(next: HTMLElement, morph: () => void): void {
    const coming = find("#field", next);
    const crossed = coming && find(".actor") && movesOn(next) > movesOn(document);
    if (!crossed) {
      morph();
      this.resume();
      if (coming && !prefersStillness()) for (const part of all(".actor, .boat")) new Timeline().fadeIn(part);
      return;
    }
    const stage = new Stage();
    const load = stage.named(coming.dataset.lastLoad ?? "");
    stage.seat(load);
    const seated = stage.aboard;
    const departure = new Departure(stage);
    morph();
    this.loadIsMistake = stage.showsMistake;
    stage.seat(this.loadIsMistake ? seated : []);
    if (this.loadIsMistake) {
      this.table.forgetWaitingInput();
      alarm(stage, stage.field);
      departure.tug();
    } else {
      departure.cross();
    }
  }

  private toggle(actor: HTMLElement): void {
    finishMotion();
    clearRemark();
    this.dismissMistake();
    const stage = new Stage();
    if (actor.dataset.bank !== stage.dock) {
      remark(stage.field.dataset.outOfReach ?? "");
      this.table.forgetWaitingInput();
      return;
    }
    const aboard = stage.aboard;
    const load = aboard.includes(actor) ? aboard.filter((other) => other !== actor) : withRoomFor(stage, actor);
    // An empty boat is no new load yet: a sole rower would climb straight back in.
    if (load.length > 0) this.loadIsMistake = false;
    this.load(stage, load);
  }

  private load(stage: Stage, load: HTMLElement[]): void {
    find("#prompt")?.remove();
    reseat(stage, load);
    this.savedLoad.write(`${this.table.moment}/places/${stage.placesOf(stage.aboard)}`);
    announce(whoIsAboard(stage));
  }

  private cross(): void {
    finishMotion();
    const stage = new Stage();
    if (stage.aboard.length === 0 && stage.soleRower) this.load(stage, [stage.soleRower]);
    if (this.loadIsMistake && stage.lastLoad.every((actor) => stage.aboard.includes(actor))) {
      remark(stage.field.dataset.repeatedMistake ?? "");
      return;
    }
    const button = one("#cross");
    const request = JSON.parse(button.dataset.request ?? "");
    request.move.aboard = stage.aboard.map((actor) => actor.dataset.id);
    this.table.send(JSON.stringify(request), button);
  }

  private dismissMistake(): void {
    const stage = new Stage();
    if (!stage.showsMistake) return;
    calm(stage);
    keepFocus();
  }
}

function movesOn(screen: ParentNode): number {
  return Number(one(".counter", screen).dataset.moves);
}

function whoIsAboard(stage: Stage): string {
  const { nobodyAboard = "", someAboard = "", series = "" } = stage.field.dataset;
  const names = stage.aboard.map((actor) => actor.dataset.name ?? "");
  if (names.length === 0) return nobodyAboard;
  const list = names.reduce((earlier, next) => series.replace(/%[12]/g, (place) => (place === "%1" ? earlier : next)));
  return someAboard.replace("%1", () => list);
}

/** A sole rower comes along unasked. In a full boat a passenger gives up their seat, and the rower keeps theirs. */
function withRoomFor(stage: Stage, boarder: HTMLElement): HTMLElement[] {
  const rower = stage.soleRower ?? stage.rowerAboard;
  const passengers = [...stage.aboard, boarder].filter((actor) => actor !== rower);
  if (!rower || (stage.seats === 1 && boarder !== rower)) return passengers.slice(-stage.seats);
  return [rower, ...passengers.slice(Math.max(0, passengers.length - stage.seats + 1))];
}
