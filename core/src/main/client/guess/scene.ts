import { deal, lift, praise, shake, shuffleAndLay, turnAway, turnIn } from "../cards/motion";
import { motionEnded, Timeline } from "../motion/timeline";
import { runClock } from "../shell/clock";
import { all, find, isShown, onClick, one } from "../shell/dom";
import { announce } from "../shell/remarks";
import { preload } from "../sound/sounds";
import type { Scene, Table } from "../table/table";
import { Answers } from "./answers";

/** How long the last try's card stays in sight before the review. */
const LAST_LOOK_MS = 1800;

/** Guess What? on the page: the tabs of the piles, the study clock, and what the cards do after each move. */
export class GuessScene implements Scene {
  readonly followsOthers = true;
  private readonly answers: Answers;

  constructor(private readonly table: Table) {
    this.answers = new Answers(table);
    onClick("[data-pile]", (tab) => showPile(Number(tab.dataset.pile)));
    onClick("#next-pile", () => showPile((shownPile() + 1) % all(".pile").length));
    preload("shuffle", "flip", "deal", "right", "wrong", "win");
  }

  resume(): void {
    this.answers.clear();
    this.watchClock();
    if (phaseOf(document) === "facedown") shuffleAndLay(new Timeline(), cardsInSight(), one(".piles"));
  }

  async advance(next: HTMLElement, morph: () => void): Promise<void> {
    const [before, after] = [phaseOf(document), next.dataset.phase];
    const turnsOver = before !== after && (before === "study" || after === "study");
    const triesBefore = find("#tries")?.dataset.shown;
    if (turnsOver) {
      turnAway(new Timeline(), cardsInSight());
      await motionEnded();
    }
    morph();
    this.answers.clear();
    this.watchClock();

    const timeline = new Timeline();
    const cardShown = triesBefore !== undefined && find("#verdict") && one("#tries").dataset.shown !== triesBefore;
    if (turnsOver) turnIn(timeline, cardsInSight());
    else if (before === "deal" && after === "guess")
      deal(timeline, one("#dealt .card"), all(".stock").find(isShown), one(".pile .lit"));
    else if (before === "guess" && cardShown) judge(timeline);
    if (after === "over") timeline.at(LAST_LOOK_MS, () => {});
  }

  private watchClock(): void {
    runClock(() => {
      one("#study").classList.add("time-up");
      this.table.whenFree(() => find("#ready")?.click());
    });
  }
}

function judge(timeline: Timeline): void {
  const shown = find(".pile .shown");
  if (shown) turnIn(timeline, [one(".card", shown)]);
  else lift(timeline, one(".pile .lit"), 0);
  const { verdict } = one("#quiz").dataset;
  if (verdict !== "unanswered") (verdict === "right" ? praise : shake)(timeline, shown ?? one("#verdict"));
}

function phaseOf(page: ParentNode): string | undefined {
  return find("#cloth", page)?.dataset.phase;
}

function cardsInSight(): HTMLElement[] {
  return all(".pile:not([hidden]) .card");
}

function shownPile(): number {
  return all(".pile").findIndex((pile) => !pile.hidden);
}

function showPile(shown: number): void {
  for (const [index, pile] of all(".pile").entries()) pile.hidden = index !== shown;
  for (const [index, tab] of all("[data-pile]").entries()) tab.setAttribute("aria-pressed", String(index === shown));
  // Once the last pile has been seen, Ready becomes the leading button.
  if (shown === all(".pile").length - 1) {
    find("#next-pile")?.classList.add("plain");
    find("#ready")?.classList.remove("plain");
  }
  announce(one(".pile:not([hidden])").getAttribute("aria-label") ?? "");
}
