import { prefersStillness, Timeline } from "../motion/timeline";
import { one } from "../shell/dom";
import { play } from "../sound/sounds";
import { Route } from "./route";
import { type Bank, poseOf, type Stage } from "./stage";

const HOP_MS = 310;
/** How long a follower lets the one in front go ahead. */
const FOLLOW_MS = 170;
/** Distance counts in the walker's own widths, so that the pace looks the same on any screen. */
const WALK = { leastMs: 280, mostMs: 640, msPerBodyWidth: 210 };

/** Changes who is in the boat, and shows them walking to the jetty and hopping in, or the reverse. */
export function reseat(stage: Stage, load: HTMLElement[]): void {
  const leaving = stage.aboard.filter((actor) => !load.includes(actor));
  const boarding = load.filter((actor) => !stage.aboard.includes(actor));
  const routes = [...leaving, ...boarding].map((actor) => new Route(actor, poseOf(actor)));
  stage.seat(load);

  const timeline = new Timeline();
  for (const route of routes) {
    if (prefersStillness()) {
      timeline.fadeIn(route.element);
    } else if (leaving.includes(route.element)) {
      goAshore(stage, timeline, route, stage.dock);
    } else {
      goAboard(stage, timeline, route.wait((leaving.length + boarding.indexOf(route.element)) * FOLLOW_MS));
    }
  }
}

function goAboard(stage: Stage, timeline: Timeline, route: Route): void {
  const actor = route.element;
  const seat = poseOf(actor);
  walk(stage, timeline, route, stage.jetty(stage.dock));
  hop(stage, route, seat);
  route.play(timeline);
  timeline.during(0, route.time, actor, "ashore");
  if (actor === stage.oarsman) timeline.during(0, route.time, stage.oar, "ashore");
  timeline.at(route.time, () => dip(stage, timeline));
}

/** Continues a route that has brought its actor to the bank, from the boat to the actor's own place. */
export function goAshore(stage: Stage, timeline: Timeline, route: Route, bank: Bank): void {
  const actor = route.element;
  const place = poseOf(actor);
  const jetty = stage.jetty(bank);
  const hopping = route.time;
  hop(stage, route, jetty);
  timeline.during(0, route.time, actor, "riding");
  walk(stage, timeline, route, place);
  timeline.during(hopping, route.time, actor, `faces-${bank}`);
  route.play(timeline);
}

function walk(stage: Stage, timeline: Timeline, route: Route, to: DOMMatrix): void {
  const bodyWidths = Math.hypot(to.e - route.pose.e, to.f - route.pose.f) / (2 * stage.unit * to.d);
  const duration = Math.min(WALK.mostMs, WALK.leastMs + WALK.msPerBodyWidth * bodyWidths);
  timeline.during(route.time, route.time + duration, route.element, "walking");
  route.go(to, duration);
}

/** The farther the seat, the higher and longer the leap. */
function hop(stage: Stage, route: Route, to: DOMMatrix): void {
  const length = Math.abs(to.e - route.pose.e);
  route.hop(to, 0.4 * length, HOP_MS * Math.sqrt(length / (2 * stage.unit * to.d)));
}

/** The boat takes someone's weight. */
function dip(stage: Stage, timeline: Timeline): void {
  play("board");
  for (const floating of [...stage.boat, ...stage.aboard].flatMap((part) => [...part.querySelectorAll(".afloat")])) {
    timeline.animate(floating, [{}, { translate: "0 .07em" }, {}], 0, 280, "ease-out");
  }
  timeline.animate(one("#ripple > span"), [{ opacity: 0.8 }, { opacity: 0, scale: 1.3 }], 0, 450, "ease-out");
}
