import { Idiomorph } from "idiomorph";
import { find, one } from "../shell/dom";
import { enter, entryOf, fieldsIn } from "../shell/fields";
import { bodyOf, CONNECTION_LOST, post } from "../shell/post";
import { swallow } from "../shell/repeats";
import { VisitNote } from "../shell/visit";

const TYPING_PAUSE_MS = 400;

/** Sends the draft after every change, one at a time, and shows it as the server returns it, with its par and link. */
class Maker {
  private readonly form = one("#draft") as HTMLFormElement;
  /** A draft that is no puzzle yet has no address to come back to. */
  private readonly unfinished = new VisitNote<string>("draft");
  private queue = Promise.resolve();
  private waiting = 0;
  /** Whether the form holds a change that is not on its way to the server. */
  private unsent = false;
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly workbench: HTMLElement) {}

  start(): void {
    this.form.addEventListener("input", () => this.noteChange());
    this.form.addEventListener("change", () => this.sendChanges());
    this.form.addEventListener("submit", (event) => {
      swallow(event);
      const { submitter } = event;
      if (submitter instanceof HTMLButtonElement && submitter.name) this.press(submitter);
      else this.sendChanges();
    });
    one("#finished").addEventListener("click", (event) => this.waitForLink(event));
    const left = this.unfinished.read();
    if (left) this.enqueue(() => this.send(new URLSearchParams(left)));
  }

  /** Whether the link and the ways to play may be those of an earlier draft. */
  private get behind(): boolean {
    return this.unsent || this.waiting > 0;
  }

  private noteChange(): void {
    this.unsent = true;
    this.showBehind();
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.sendChanges(), TYPING_PAUSE_MS);
  }

  private sendChanges(): void {
    this.enqueue(async () => {
      if (this.unsent) await this.send(bodyOf(this.form));
    });
  }

  private press(button: HTMLButtonElement): void {
    this.enqueue(async () => {
      // By its turn, what it was for may have gone.
      if (button.isConnected) await this.send(bodyOf(this.form, button));
    });
  }

  /** Copying and playing are for the draft as it stands, so a press that comes before its link waits for it. */
  private async waitForLink(event: Event): Promise<void> {
    const control = event.target instanceof Element && event.target.closest<HTMLElement>("button, textarea");
    if (!control || !this.behind) return;
    swallow(event);
    this.sendChanges();
    while (this.waiting > 0) await this.queue;
    if (!this.behind && control.isConnected) control.click();
  }

  private enqueue(step: () => Promise<void>): void {
    this.waiting++;
    this.showBehind();
    this.queue = this.queue
      .then(step)
      // Such as a network's sign-in page in place of ours. A rejected queue would drop every later change.
      .catch(() => this.complain(CONNECTION_LOST))
      .finally(() => {
        this.waiting--;
        this.showBehind();
      });
  }

  private async send(body: URLSearchParams): Promise<void> {
    this.unsent = false;
    const sent = new Map(fieldsIn(this.form).map((field) => [field, entryOf(field)]));
    const page = await post(this.form, body);
    if (typeof page === "string") return this.complain(page);
    const changedSince = fieldsIn(this.form)
      .map((field) => [field, entryOf(field)] as const)
      .filter(([field, entry]) => entry !== sent.get(field));
    const ignoreActiveValue = document.activeElement?.id === "title";
    Idiomorph.morph(this.workbench, one("#workbench", page), { ignoreActiveValue });
    for (const [field, entry] of changedSince) enter(field, entry);
    const { address } = this.workbench.dataset;
    this.unfinished.write(address ? undefined : String(bodyOf(this.form)), address);
  }

  private complain(sentence: string): void {
    this.unsent = true;
    one("#verdict").textContent = sentence;
    one("#verdict").removeAttribute("data-playable");
  }

  private showBehind(): void {
    one("#finished").setAttribute("aria-busy", String(this.behind));
  }
}

export function startMaker(): void {
  const workbench = find("#workbench");
  if (workbench) new Maker(workbench).start();
}
