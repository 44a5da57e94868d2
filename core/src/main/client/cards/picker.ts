import { all, onClick, one } from "../shell/dom";
import { clearRemark, remark } from "../shell/remarks";
import { ignoreClosingEnter } from "./closing-enter";

/** The two-tap picker: the rank is chosen here in the page, and the suit gives the answer. */
export class Picker {
  private rank: string | undefined;

  /**
   * @param answered whether the question on screen already has its answer. Taps then answer nothing, since they
   *   cannot be told from second thoughts about that question.
   * @param answer is given the card, or just its rank
   */
  constructor(
    answered: () => boolean,
    answer: (named: { card: string } | { rank: string }, pressed: HTMLElement) => void,
  ) {
    ignoreClosingEnter();
    onClick(".ranks .key", (key) => {
      if (answered()) return;
      clearRemark();
      const rank = (key as HTMLButtonElement).value;
      if (one("#picker").hasAttribute("data-rank-only")) {
        answer({ rank }, key);
      } else {
        this.rank = rank;
        this.show();
      }
    });
    onClick(".suits .key", (key) => {
      if (answered()) return;
      if (this.rank === undefined) remark(one("#picker").dataset.rankFirst ?? "");
      else answer({ card: this.rank + (key as HTMLButtonElement).value }, key);
    });
  }

  /** For a new question. */
  clear(): void {
    this.rank = undefined;
  }

  /** For another card, where no new screen comes to unpress the keys. */
  reset(): void {
    this.clear();
    this.show();
    showSuitStep(one("#picker"));
  }

  private show(): void {
    for (const key of all(".ranks .key")) {
      const chosen = (key as HTMLButtonElement).value === this.rank;
      key.setAttribute("aria-pressed", String(chosen));
      if (chosen) showSuitStep(key);
    }
  }
}

/** The picker has the words for when no rank is chosen, and each rank's key has its own. */
function showSuitStep(source: HTMLElement): void {
  one("#suit-step span").textContent = source.dataset.suitStep ?? "";
}
