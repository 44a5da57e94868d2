import { Idiomorph } from "idiomorph";
import { Picker } from "../cards/picker";
import { onFileChosen } from "../shell/chosen-file";
import { find, onClick, one } from "../shell/dom";
import { post } from "../shell/post";
import { announce } from "../shell/remarks";
import { TypedDraft } from "./typed-draft";

const TYPING_PAUSE_MS = 250;

/** Keeps the preview of a new deck in step with its text, however that is filled in. The server reads the text. */
export function startNewDeck(): void {
  const form = find("#new-deck");
  if (!(form instanceof HTMLFormElement)) return;
  const text = one("#order") as HTMLTextAreaElement;
  const typed = new TypedDraft(form);
  let latest = 0;
  let pause: ReturnType<typeof setTimeout> | undefined;

  const preview = async () => {
    const asked = ++latest;
    const next = await post(form);
    if (asked !== latest) return;
    if (typeof next === "string") return complain(next);
    for (const part of ["#preview", "#keep"]) Idiomorph.morph(one(part), one(part, next));
  };
  // A ready-made order or a file takes the place of the player's own only until they edit it.
  const offerOwn = () => {
    one("#bring-back").hidden = !typed.order.trim() || typed.order === text.value;
  };
  const show = (order: string) => {
    text.value = order;
    text.scrollTop = text.scrollHeight;
    offerOwn();
    preview();
  };
  const write = (order: string) => {
    typed.remember({ name: text.name, value: order });
    show(order);
  };

  form.addEventListener("input", ({ target }) => {
    if (target === one("#order-file")) return;
    offerOwn();
    clearTimeout(pause);
    pause = setTimeout(preview, TYPING_PAUSE_MS);
  });
  addEventListener("pageshow", () => {
    typed.restore();
    offerOwn();
    if (text.value !== text.defaultValue) preview();
  });
  onClick("#bring-back", () => {
    show(typed.order);
    text.focus();
  });
  onFileChosen("#order-file", async (file) => show(await file.text()));
  const picker: Picker = new Picker(
    () => false,
    (named) => {
      if (!("card" in named)) return;
      write(`${text.value.trimEnd()} ${named.card}`.trimStart());
      announce(form.dataset.added?.replace("%1", named.card) ?? "");
      picker.reset();
    },
  );
  onClick("#take-back", () => write(text.value.replace(/\s*\S+\s*$/, "")));
}

function complain(sentence: string): void {
  find("#preview .spread")?.remove();
  Object.assign(one("#reading"), { className: "form-error", textContent: sentence });
}
