export function all(selector: string, within: ParentNode = document): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(selector)];
}

export function find(selector: string, within: ParentNode = document): HTMLElement | null {
  return within.querySelector<HTMLElement>(selector);
}

/** An element that the page's templates always provide. */
export function one(selector: string, within: ParentNode = document): HTMLElement {
  const found = find(selector, within);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function create(tag: string, className: string, text = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function isShown(element: Element): boolean {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}

/** Listens on the document, so that it keeps working for elements that a morph brings in. */
export function onClick(selector: string, handle: (clicked: HTMLElement) => void): void {
  document.addEventListener("click", ({ target }) => {
    const clicked = target instanceof Element ? target.closest<HTMLElement>(selector) : null;
    if (clicked) handle(clicked);
  });
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input:not([type=radio], [type=checkbox])");
}

/** For work that the first screen can do without. */
export function afterFirstPaint(work: () => void): void {
  const afterNextPaint = () => requestAnimationFrame(() => setTimeout(work));
  if (document.readyState === "complete") afterNextPaint();
  else addEventListener("load", afterNextPaint);
}
