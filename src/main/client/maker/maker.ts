import { Idiomorph } from "idiomorph";
import { find, one } from "../shell/dom";

/** Sends the draft after every change, and shows it as the server returns it, with its par. */
export function startMaker(): void {
  const workbench = find("#workbench");
  if (!workbench) return;
  let queue = Promise.resolve();
  let waiting = 0;

  const send = async (button: HTMLButtonElement | undefined) => {
    const fields = new URLSearchParams([...new FormData(one("#draft") as HTMLFormElement)] as string[][]);
    if (button) fields.append(button.name, button.value);
    const reply = await fetch("/puzzles/maker", { method: "POST", body: fields });
    if (!reply.ok) return complain((await reply.json()).error);
    const next = one("#workbench", new DOMParser().parseFromString(await reply.text(), "text/html"));
    // A later change is already in the form, and this older answer would undo it.
    if (!button && waiting > 1) return;
    Idiomorph.morph(workbench, next, { ignoreActiveValue: document.activeElement?.id === "title" });
    if (workbench.dataset.address) history.replaceState(null, "", workbench.dataset.address);
  };

  const enqueue = (button?: HTMLButtonElement) => {
    // A copy, since by its turn the button itself may have been morphed into another.
    const pressed = button?.cloneNode() as HTMLButtonElement | undefined;
    waiting++;
    queue = queue
      .then(() => send(pressed))
      .catch(() => complain("The connection was lost. Check it, then make your change again."))
      .finally(() => waiting--);
  };

  workbench.addEventListener("change", () => enqueue());
  workbench.addEventListener("submit", (event) => {
    if (event.target !== find("#draft")) return;
    event.preventDefault();
    event.stopPropagation();
    enqueue(event.submitter instanceof HTMLButtonElement && event.submitter.name ? event.submitter : undefined);
  });
}

function complain(sentence: string): void {
  one("#verdict").textContent = sentence;
  one("#verdict").removeAttribute("data-playable");
}
