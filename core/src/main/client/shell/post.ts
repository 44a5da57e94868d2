export const CONNECTION_LOST = document.body.dataset.connectionLost ?? "";
/** Without a limit, one request that hangs would hold up all that wait for it. */
const PATIENCE_MS = 30_000;

export function bodyOf(form: HTMLFormElement, pressed?: HTMLButtonElement): URLSearchParams {
  const body = new URLSearchParams([...new FormData(form)] as string[][]);
  if (pressed) body.append(pressed.name, pressed.value);
  return body;
}

/** The page that the server answers a form with, or the sentence that says why it gave none. */
export async function post(form: HTMLFormElement, body = bodyOf(form)): Promise<Document | string> {
  try {
    const reply = await fetch(form.action, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) });
    return reply.ok ? new DOMParser().parseFromString(await reply.text(), "text/html") : (await reply.json()).error;
  } catch {
    return CONNECTION_LOST;
  }
}
