import { onFileChosen } from "../shell/chosen-file";
import { one } from "../shell/dom";

export function startImport(): void {
  onFileChosen("#import", async (file) => {
    const waiting = one("#importing");
    const error = one("#import-error");
    error.hidden = true;
    waiting.textContent = `Importing ${file.name}…`;
    const reply = await fetch("/api/players/import", { method: "POST", body: file })
      .then((answer) => answer.json())
      .catch(() => undefined);
    waiting.textContent = "";
    if (reply?.id) return location.assign(`/players/${reply.id}`);
    error.textContent = reply
      ? `Nothing was imported. ${reply.error}`
      : "The connection was lost. Choose the file again.";
    error.hidden = false;
  });
}
