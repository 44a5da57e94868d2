import { afterFirstPaint, find } from "./dom";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/** Tells the server the browser's time zone. A page that was made for another day than the browser's is made again. */
export function startZone(): void {
  const assumed = find("[data-today]")?.dataset.today;
  // The first use of Intl loads its tables, which is slow.
  if (!assumed || assumed === today()) afterFirstPaint(report);
  else if (report()) {
    location.reload();
    return;
  }
  // The server's guess at the day has been checked, and the address may now be passed on as that day's.
  if (location.search === "?today") history.replaceState(null, "", location.pathname);
}

function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** Whether that is news to the server. */
function report(): boolean {
  const cookie = `brainyard_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
  const known = () => document.cookie.split("; ").includes(cookie);
  const knownBefore = known();
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a home network lacks
  document.cookie = `${cookie}; path=/; max-age=${YEAR_IN_SECONDS}; samesite=lax`;
  return known() && !knownBefore;
}
