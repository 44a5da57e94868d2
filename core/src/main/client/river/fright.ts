import { all, create, one } from "../shell/dom";
import { poseOf, type Stage } from "./stage";

/** As far as a neck bends. */
const STARE_DEGREES = 18;

/** Shows everyone's part in a mistake, which `verdict` names in `data-attackers` and `data-victims`. */
export function alarm(stage: Stage, verdict: HTMLElement): void {
  const attackers = stage.named(verdict.dataset.attackers ?? "");
  const victims = stage.named(verdict.dataset.victims ?? "");
  stage.field.setAttribute("data-mistake", "");
  stage.seat(stage.aboard);
  for (const attacker of attackers) stareAtNearest(stage, attacker, victims);
  for (const actor of stage.actors) {
    one(".figure", actor).classList.add(attackers.includes(actor) ? "hungry" : "alarmed");
  }
  for (const victim of victims) victim.append(create("span", "fright"));
}

export function calm(stage: Stage): void {
  stage.field.removeAttribute("data-mistake");
  for (const sign of all(".mistake, .fright")) sign.remove();
  for (const actor of stage.actors) {
    one(".figure", actor).classList.remove("hungry", "alarmed");
    actor.style.removeProperty("--facing");
    actor.style.removeProperty("--stare");
  }
  stage.seat(stage.aboard);
}

function stareAtNearest(stage: Stage, attacker: HTMLElement, victims: HTMLElement[]): void {
  const from = poseOf(attacker);
  const [way] = victims
    .filter((victim) => victim !== attacker)
    .map(poseOf)
    .map((to) => ({ across: to.e - from.e, down: to.f - from.f }))
    .sort((a, b) => Math.hypot(a.across, a.down) - Math.hypot(b.across, b.down));
  if (!way) return;
  // A victim straight above or below is no reason to turn round.
  const halfWidth = stage.unit * from.d;
  if (Math.abs(way.across) > halfWidth) attacker.style.setProperty("--facing", String(Math.sign(way.across)));
  attacker.style.setProperty("--stare", `${(STARE_DEGREES * way.down) / Math.hypot(way.across, way.down)}deg`);
}
