import { all, find, one } from "../shell/dom";

const TYPING_PAUSE_MS = 500;

/** Saves a lesson's notes as they are typed, since Back and a closed tab leave without sending the form. */
export function startLesson(): void {
  const form = find("#lesson");
  const deck = form?.dataset.deck;
  if (!form || !deck) return;
  const notes = all("[data-position]", form) as HTMLInputElement[];
  const unsaved = new Set<HTMLInputElement>();
  let pause: ReturnType<typeof setTimeout> | undefined;

  const save = async () => {
    const sending = [...unsaved];
    if (sending.length === 0) return;
    unsaved.clear();
    const body = JSON.stringify({
      notes: Object.fromEntries(sending.map((note) => [note.dataset.position, note.value])),
    });
    const headers = { "Content-Type": "application/json" };
    const reply = await fetch(deck, { method: "PATCH", headers, body, keepalive: true }).catch(() => undefined);
    if (!reply?.ok) for (const note of sending) unsaved.add(note);
    const warning = one("#unsaved");
    const cause = (await reply?.json().catch(() => undefined))?.error ?? warning.dataset.offline;
    const textContent = warning.dataset.sentence?.replace("%1", () => cause);
    Object.assign(warning, reply?.ok ? { hidden: true } : { hidden: false, textContent });
  };

  for (const note of notes) {
    note.addEventListener("input", () => {
      unsaved.add(note);
      clearTimeout(pause);
      pause = setTimeout(save, TYPING_PAUSE_MS);
    });
  }
  // The form carries every note itself.
  form.addEventListener("submit", () => unsaved.clear());
  addEventListener("online", save);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
