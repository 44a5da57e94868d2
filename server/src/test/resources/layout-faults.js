// Lists what is wrong with the layout of the page as it stands. An empty list means nothing is.
// biome-ignore format: evaluated as one expression, so it takes no semicolon
() => {
  const faults = [];
  const name = (element) => element.getAttribute("aria-label") ?? (element.textContent.trim() || element.outerHTML);
  const root = document.documentElement;
  const inPlay = document.querySelector(".screen:not(.meadow)") !== null;
  const dialog = document.querySelector("dialog[open]");
  const scope = dialog ?? document;
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]"));

  if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (inPlay && root.scrollHeight > innerHeight) faults.push("the page scrolls during play");

  for (const part of document.querySelectorAll(".field, .helm, .crossings, .pile, .card, .chart, .map")) {
    if (getComputedStyle(part).direction !== "ltr") faults.push(`mirrored: ${part.className}`);
  }

  for (const use of document.querySelectorAll("use")) {
    if (!document.querySelector(use.getAttribute("href"))) faults.push(`no drawing ${use.getAttribute("href")}`);
  }

  for (const control of shown("button, a, input, select, summary")) {
    const box = (control.closest("label") ?? control).getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.5) faults.push(`too small: ${name(control)} ${box.width}x${box.height}`);
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const covered = !(control.closest("label") ?? control).contains(onTop) && !onTop?.closest(".notice");
    if (inPlay && !dialog && covered) faults.push(`covered: ${name(control)}`);
  }

  if (inPlay && !dialog) {
    for (const part of shown("button, .card, h1, h2, p:not(.unseen), .rule")) {
      // The briefing scrolls inside its panel, so it is the panel that must fit.
      const { left, top, right, bottom } = (part.closest(".briefing") ?? part).getBoundingClientRect();
      if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) faults.push(`cut off: ${name(part)}`);
    }
  }
  return faults;
}
