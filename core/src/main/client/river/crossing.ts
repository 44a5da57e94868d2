import { celebrate } from "../motion/confetti";
import { POP, prefersStillness, Timeline } from "../motion/timeline";
import { all, find, one } from "../shell/dom";
import { play } from "../sound/sounds";
import { goAshore } from "./boarding";
import { between, Route, smooth } from "./route";
import { poseOf, type Stage } from "./stage";

const ROW_MS = 1500;
const STROKES = 3;
const ROCK_DEGREES = 2.5;
const LEAVE_GAP_MS = 130;
const TURN_MS = 420;
const HAPPY_MS = 600;
const TUG_MS = 420;
/** Long enough to read how an attempt ended, before the next screen replaces it. */
const CURTAIN_MS = { solved: 1400, lost: 4000 };

/** The boat and everyone in it, measured as they lie at the jetty before the screen changes. */
export class Departure {
  private readonly boat: DOMMatrix;
  private readonly riders: Route[];
  private readonly oarsman: HTMLElement | undefined;
  private readonly counted = all(".pips :is(.spent, .penalty)");

  constructor(private readonly stage: Stage) {
    this.boat = poseOf(stage.hull);
    this.riders = stage.aboard.map((actor) => new Route(actor, poseOf(actor)));
    this.oarsman = stage.oarsman;
  }

  /** Acts out a valid crossing, once the screen shows everyone ashore on the other bank. */
  cross(): void {
    const timeline = new Timeline();
    if (prefersStillness()) {
      play("oar");
      for (const part of [...this.stage.boat, ...this.riders.map((rider) => rider.element)]) timeline.fadeIn(part);
      this.conclude(timeline, 0);
      return;
    }
    const moored = poseOf(this.stage.hull);
    const arrived = moored.scale(-1, 1);
    const voyage = (share: number) =>
      between(this.boat, arrived, smooth(share)).rotate(
        ROCK_DEGREES * Math.sin(2 * Math.PI * STROKES * share) * Math.sin(Math.PI * share),
      );
    const hulls = this.carry(voyage, ROW_MS);
    this.row(timeline);
    this.fillPips(timeline, ROW_MS);
    timeline.at(ROW_MS, () => play("board"));

    // Those in the bow are nearest the jetty, and leave first.
    for (const [turn, rider] of this.riders.toReversed().entries()) {
      rider.wait(turn * LEAVE_GAP_MS);
      timeline.during(0, rider.time, rider.element, `heads-${this.stage.dock}`);
      goAshore(this.stage, timeline, rider, this.stage.dock);
      timeline.during(rider.time, rider.time + HAPPY_MS, rider.element, "happy");
    }
    // End on, a boat is still a third as wide as it is long.
    const turning = (share: number) =>
      arrived.scale(Math.sign(0.5 - share) * (0.35 + 0.65 * Math.cos(Math.PI * share) ** 2) || 0.35, 1);
    for (const hull of hulls)
      hull
        .wait(this.riders.length * LEAVE_GAP_MS + 200)
        .follow(turning, TURN_MS)
        .play(timeline);
    this.conclude(timeline, Math.max(...this.riders.map((rider) => rider.time)));
  }

  /** Acts out an invalid crossing, once the screen shows the alert: the boat tugs at its rope and stays. */
  tug(): void {
    const timeline = new Timeline();
    play("mistake");
    if (!prefersStillness()) {
      const reach = 0.16 * this.stage.unit;
      const pull = (share: number) => Math.sin(3 * Math.PI * share) ** 2 * (1 - share);
      const tugging = (share: number) => this.boat.translate(reach * pull(share)).rotate(-4 * pull(share));
      for (const route of [...this.carry(tugging, TUG_MS), ...this.riders]) route.play(timeline);
      for (const eater of all(".actor:has(.hungry) .afloat")) {
        timeline.animate(eater, [{}, { scale: "1.16" }, {}, { scale: "1.1" }, {}], 0, 2 * TUG_MS, "ease-out");
      }
      for (const fright of all(".fright")) timeline.animate(fright, [{ scale: 0 }, {}], 100, 260, POP);
      for (const alert of all(".mistake"))
        timeline.animate(alert, [{ translate: "0 40%", opacity: 0 }, {}], 0, 240, "ease-out");
      this.fillPips(timeline, 150);
    }
    this.conclude(timeline, 0);
  }

  /** Moves the boat along a way with everyone fixed in their seats, and returns the routes of its layers. */
  private carry(boatAt: (share: number) => DOMMatrix, duration: number): Route[] {
    for (const rider of this.riders) {
      const seat = this.boat.inverse().multiply(rider.pose);
      rider.follow((share) => boatAt(share).multiply(seat), duration);
    }
    return this.stage.boat.map((layer) => new Route(layer, this.boat).follow(boatAt, duration));
  }

  /** The oar and the rower swing about the same point, which keeps it in his hands. */
  private row(timeline: Timeline): void {
    const strokes = (degrees: number) =>
      [0, ...Array.from({ length: STROKES }, () => [-degrees, degrees]).flat(), 0].map((angle) => ({
        rotate: `${angle}deg`,
        easing: "ease-in-out",
      }));
    timeline.animate(one(".afloat > span", this.stage.oar), strokes(17), 0, ROW_MS);
    for (let stroke = 0; stroke < STROKES; stroke++) timeline.at((stroke * ROW_MS) / STROKES, () => play("oar"));
    if (!this.oarsman) return;
    timeline.animate(one(".afloat", this.oarsman), strokes(this.stage.dock === "right" ? 10 : -10), 0, ROW_MS);
    timeline.during(0, ROW_MS, this.oarsman, "rowing");
    if (this.oarsman.dataset.figure === "farmer") timeline.during(0, ROW_MS, this.stage.oar, "held");
  }

  private fillPips(timeline: Timeline, start: number): void {
    const fresh = all(".pips :is(.spent, .penalty)").filter((pip) => !this.counted.includes(pip));
    for (const [index, pip] of fresh.entries()) {
      timeline.during(0, start + 150 * index, pip, "due");
      timeline.at(start + 150 * index, () => timeline.animate(pip, [{ transform: "scale(1.9)" }, {}], 0, 260, POP));
    }
  }

  /** If the attempt is over, says so and lingers. */
  private conclude(timeline: Timeline, start: number): void {
    const curtain = find("#curtain");
    if (!curtain) return;
    const solved = one("#attempt").dataset.status === "solved";
    const end = start + (solved ? CURTAIN_MS.solved : CURTAIN_MS.lost);
    timeline.animate(curtain, [{ opacity: 0 }, {}], start, 120);
    timeline.at(end, () => {});
    if (!solved) return;
    celebrate(timeline, start);
    for (const actor of this.stage.actors) timeline.during(start, end + 400, actor, "cheering");
  }
}
