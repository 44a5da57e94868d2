import { onClick } from "./dom";

const RESEND_AFTER_MS = 10_000;

/** What every page's forms need. */
export function startForms(): void {
  onClick("[data-selects-all]", (text) => (text as HTMLTextAreaElement).select());
  onClick("[data-copies]", (button) => {
    (button.previousElementSibling as HTMLTextAreaElement).select();
    // Unlike the Clipboard API, this works over plain HTTP. WebKit refuses it for a press that had to wait.
    button.textContent = (document.execCommand("copy") ? button.dataset.copied : button.dataset.notCopied) ?? "";
  });

  // On a slow network, an impatient second press must not start a second game.
  let sentAt = Number.NEGATIVE_INFINITY;
  addEventListener("submit", (event) => {
    const method = event.submitter?.getAttribute("formmethod") ?? (event.target as HTMLFormElement).method;
    if (method !== "post") return;
    if (event.timeStamp - sentAt < RESEND_AFTER_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
  addEventListener("pageshow", () => {
    sentAt = Number.NEGATIVE_INFINITY;
  });
}
