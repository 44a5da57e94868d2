import { onFileChosen } from "../shell/chosen-file";
import { find, one } from "../shell/dom";

/** Sends the chosen file. If the server has a question about it, the file is sent again with the answer. */
export function startImport(): void {
  let chosen: File | undefined;
  let sending = false;

  const send = async (file: File, answer = "") => {
    if (sending) return;
    sending = true;
    one("#import-error").hidden = true;
    one("#importing").textContent = filled(one("#importing").dataset.busy, file.name);
    const outcome = await upload(file, answer);
    one("#importing").textContent = "";
    sending = false;
    if (typeof outcome === "string") complain(outcome);
    else show(outcome);
  };

  onFileChosen("#import", (file) => {
    chosen = file;
    one("#import-outcome").hidden = true;
    return send(file);
  });
  find("#import-outcome")?.addEventListener("submit", (event) => {
    event.preventDefault();
    const answer = new URLSearchParams([...new FormData(event.target as HTMLFormElement)] as string[][]);
    if (chosen) send(chosen, `?${answer}`);
  });
}

/** What the server has to show, or the sentence that says why it has nothing. */
async function upload(file: File, answer: string): Promise<Document | string> {
  const { refused, lost = "" } = one("#import-error").dataset;
  try {
    const reply = await fetch(`/players/import${answer}`, { method: "POST", body: file });
    if (reply.ok) return new DOMParser().parseFromString(await reply.text(), "text/html");
    const { error } = await reply.json();
    return reply.status < 500 ? filled(refused, error) : error;
  } catch {
    return lost;
  }
}

/** The page leaves "%1" in a sentence for what only the browser knows. */
function filled(sentence: string | undefined, value: string): string {
  return sentence?.replace("%1", () => value) ?? "";
}

function complain(sentence: string): void {
  Object.assign(one("#import-error"), { textContent: sentence, hidden: false });
}

function show(outcome: Document): void {
  const place = one("#import-outcome");
  place.replaceChildren(...outcome.body.children);
  place.hidden = false;
  place.scrollIntoView({ block: "nearest" });
  one("h3", place).focus({ preventScroll: true });
}
