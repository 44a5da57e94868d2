import { find } from "./dom";

/** Hands over each file that is chosen, if the page has this chooser. */
export function onFileChosen(selector: string, use: (file: File) => Promise<void>): void {
  const chooser = find(selector);
  if (!(chooser instanceof HTMLInputElement)) return;
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await use(file);
    // So that choosing the same file again, once mended, counts as a change.
    chooser.value = "";
  });
}
