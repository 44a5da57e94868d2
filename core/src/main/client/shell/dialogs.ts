import { onClick, one } from "./dom";

export function startDialogs(): void {
  onClick("[data-opens]", (button) => show(one(`#${button.dataset.opens}`) as HTMLDialogElement));
  // A dialog's children cover it, so only a click on the backdrop has the dialog itself as its target.
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLDialogElement) target.close();
  });
}

/** A dialog keeps its figures in a template until it is first opened, since even unseen they are slow to build. */
function show(dialog: HTMLDialogElement): void {
  for (const template of dialog.querySelectorAll("template")) template.replaceWith(template.content);
  dialog.showModal();
}
