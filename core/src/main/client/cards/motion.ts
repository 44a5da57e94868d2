import { GLIDE, POP, prefersStillness, type Timeline } from "../motion/timeline";
import { create } from "../shell/dom";
import { play } from "../sound/sounds";

const HALF_FLIP_MS = 130;
const STAGGER_MS = 28;
const DEAL_MS = 360;
const SPARKS = 8;
const DOT_GAP_PX = 28;
const ARC = 0.7;
const EDGE_ON = { transform: "scale(0, 1.06)" };

function middleOf(element: Element): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** How far an element must move for its middle to lie on another's. */
function offset(element: Element, onto: Element): { x: number; y: number } {
  const [from, to] = [middleOf(element), middleOf(onto)];
  return { x: to.x - from.x, y: to.y - from.y };
}

/** Gathers the cards into a deck, riffles it twice, cuts it, and lays the cards out in their places. */
export function shuffleAndLay(timeline: Timeline, cards: HTMLElement[], middle: Element): void {
  play("shuffle");
  if (prefersStillness()) return;
  const stacked = 1150;
  for (const [index, card] of cards.entries()) {
    const { x, y } = offset(card, middle);
    const inDeck = (across: number, up = 0, degrees = 0) =>
      `translate(calc(${x - index}px + ${across}%), calc(${y - index}px - ${up}%)) rotate(${degrees}deg)`;
    const hand = index % 2 === 0 ? 1 : -1;
    const half = index < cards.length / 2 ? -1 : 1;
    const laid = stacked + (index + 1) * 2 * STAGGER_MS;
    const stops: [number, string][] = [
      [0, inDeck(0)],
      [140, inDeck(62 * hand, 0, 12 * hand)],
      [200 + 12 * index, inDeck(0)],
      [470, inDeck(-62 * hand, 0, -12 * hand)],
      [530 + 12 * index, inDeck(0)],
      [760, inDeck(0)],
      [900, inDeck(58 * half, 10 * half)],
      [1060, inDeck(0)],
      [laid, inDeck(0)],
      [laid + DEAL_MS, "none"],
    ];
    const end = laid + DEAL_MS;
    const keyframes = stops.map(([time, transform]) => ({ offset: time / end, transform, easing: GLIDE }));
    timeline.animate(card, keyframes, 0, end);
  }
  timeline.at(stacked, () => play("deal"));
}

/** The first half of turning cards over. It ends with them edge on, when their other side should replace them. */
export function turnAway(timeline: Timeline, cards: HTMLElement[]): void {
  if (prefersStillness()) return;
  for (const card of cards)
    timeline.animate(card, [{}, { ...EDGE_ON, offset: 0.85 }, EDGE_ON], 0, HALF_FLIP_MS, "ease-in");
}

/** The second half, in a wave along the pile. */
export function turnIn(timeline: Timeline, cards: HTMLElement[]): void {
  play("flip");
  for (const [index, card] of cards.entries()) {
    if (prefersStillness()) timeline.fadeIn(card);
    else timeline.animate(card, [EDGE_ON, {}], (index * STAGGER_MS) / 2, HALF_FLIP_MS, "ease-out");
  }
}

/** A card flies off the stock, turning face up on the way, and the position that it names lifts. */
export function deal(timeline: Timeline, card: HTMLElement, stock: Element | undefined, lit: HTMLElement): void {
  play("deal");
  if (prefersStillness()) {
    timeline.fadeIn(card);
    return;
  }
  const { x, y } = stock ? offset(card, stock) : { x: innerWidth / 2, y: -innerHeight / 4 };
  const start = `translate(${x}px, ${y}px) rotate(25deg) scale(0, .5)`;
  // First, while the card can still be measured where it will lie.
  pointOut(timeline, card, lit);
  timeline.animate(card, [{ transform: start }, { transform: "none" }], 0, DEAL_MS, GLIDE);
  lift(timeline, lit, DEAL_MS / 2);
}

/** Dots run in an arc from the dealt card to the position that it names, and fade. */
function pointOut(timeline: Timeline, card: HTMLElement, lit: HTMLElement): void {
  const { x, y } = offset(card, lit);
  const from = middleOf(card);
  const dots = Math.round(Math.hypot(x, y) / DOT_GAP_PX);
  const clearOf = (element: HTMLElement) => Math.ceil(element.offsetWidth / 2 / DOT_GAP_PX);
  for (let index = clearOf(card) + 1; index <= dots - clearOf(lit); index++) {
    const share = index / dots;
    const rise = Math.abs(x) * ARC * share * (1 - share);
    const dot = create("i", "way-dot");
    dot.style.translate = `${from.x + share * x}px ${from.y + share * y - rise}px`;
    timeline.bringOn(dot, document.body);
    timeline.animate(dot, [{}, { opacity: 1 }, { opacity: 1 }, { opacity: 1 }, {}], DEAL_MS / 2 + 300 * share, 700);
  }
}

export function lift(timeline: Timeline, slot: HTMLElement, start: number): void {
  if (!prefersStillness()) timeline.animate(slot, [{ transform: "none" }, {}], start, 220, POP);
}

export function praise(timeline: Timeline, element: HTMLElement): void {
  play("right");
  if (prefersStillness()) return;
  timeline.animate(element, [{}, { scale: 1.22 }, {}], HALF_FLIP_MS, 320, "ease-out");
  for (let index = 0; index < SPARKS; index++) {
    const spark = create("i", "spark");
    const flown = `rotate(${index / SPARKS}turn) translateY(-6em)`;
    timeline.bringOn(spark, element);
    const keyframes = [
      { opacity: 1, transform: `rotate(${index / SPARKS}turn) translateY(-2em) scale(0)` },
      { opacity: 1 },
      { transform: `${flown} scale(1.8)` },
    ];
    timeline.animate(spark, keyframes, HALF_FLIP_MS, 560, "ease-out");
  }
}

export function shake(timeline: Timeline, element: HTMLElement): void {
  play("wrong");
  if (prefersStillness()) return;
  const keyframes = [0, -6, 6, -5, 4, 0].map((pixels) => ({ translate: `${pixels}px` }));
  timeline.animate(element, keyframes, HALF_FLIP_MS, 360);
}
