import { afterFirstPaint, onClick } from "./dom";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;
const RESEND_AFTER_MS = 10_000;

/** What every page's forms need. */
export function startForms(): void {
  // The first use of Intl loads its tables, which is slow.
  afterFirstPaint(reportTimeZone);
  onClick("[data-selects-all]", (text) => (text as HTMLTextAreaElement).select());
  onClick("[data-copies]", (button) => {
    (button.previousElementSibling as HTMLTextAreaElement).select();
    // Unlike the Clipboard API, this works over plain HTTP. WebKit refuses it for a press that had to wait.
    button.textContent = document.execCommand("copy") ? "Copied!" : "Press again to copy";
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

function reportTimeZone(): void {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a home network lacks
  document.cookie = `brainyard_zone=${zone}; path=/; max-age=${YEAR_IN_SECONDS}; samesite=lax`;
}
