import { Idiomorph } from "idiomorph";
import { find, one } from "../shell/dom";
import { CONNECTION_LOST, post } from "../shell/post";

/** Sends the draft after every change, and shows it as the server returns it, with its par. */
export function startMaker(): void {
  const workbench = find("#workbench");
  if (!workbench) return;
  let queue = Promise.resolve();
  let waiting = 0;

  const send = async (button: HTMLButtonElement | undefined) => {
    const page = await post(one("#draft") as HTMLFormElement, button);
    if (typeof page === "string") return complain(page);
    const next = one("#workbench", page);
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
      // Such as a network's sign-in page in place of ours. A rejected queue would drop every later change.
      .catch(() => complain(CONNECTION_LOST))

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
