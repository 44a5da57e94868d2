import { find, onClick } from "../shell/dom";

const MOST_DIGITS = 2;

/** The field and keys that name a position. The field keeps the last digits given, so a slip never blocks the next. */
export function startKeypad(answer: (position: string) => void): void {
  onClick("[data-digit]", ({ dataset: { digit } }) => write((held) => (digit ? held + digit : held.slice(0, -1))));
  addEventListener("input", ({ target }) => target === field() && write((held) => held));
  addEventListener("submit", (event) => {
    if (event.target !== find("#keypad")) return;
    event.preventDefault();
    const position = field()?.value;
    if (position) answer(position);
  });
}

export function clearKeypad(): void {
  write(() => "");
}

function field(): HTMLInputElement | null {
  return find("#keypad input") as HTMLInputElement | null;
}

/** The field takes the focus too, so that Enter answers instead of pressing the last key again. */
function write(change: (held: string) => string): void {
  const input = field();
  if (!input) return;
  input.value = change(input.value).replace(/\D/g, "").slice(-MOST_DIGITS);
  input.focus();
}
