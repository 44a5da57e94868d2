import { sentenceFor } from "./trouble";

/** The server's answer: screens to show in turn, a refusal, or trouble that a retry may get past. */
export type Answer =
  | { kind: "screens"; screens: HTMLElement[] }
  | { kind: "refused"; reason: string; stale: boolean }
  | { kind: "trouble"; reason: string };

const PATIENCE_MS = 10_000;
export const RETRY_MS = 1000;

export async function ask(address: string, body?: string): Promise<Answer> {
  try {
    const reply = await fetch(address, {
      method: body ? "POST" : "GET",
      body,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (reply.ok) {
      const parsed = new DOMParser().parseFromString(await reply.text(), "text/html");
      return { kind: "screens", screens: [...parsed.body.children] as HTMLElement[] };
    }
    const { error: reason } = await reply.json();
    return reply.status >= 429 ? { kind: "trouble", reason } : { kind: "refused", reason, stale: reply.status === 409 };
  } catch {
    return { kind: "trouble", reason: sentenceFor("lost") };
  }
}
