// What an NPC makes of what it sees, hears and suffers.
import type { Vec3 } from '../../geometry/vec3.ts';
import { type AlertLevel, type Mind, NOBODY } from './mind.ts';
import {
  feetOf,
  idOf,
  isAlive,
  isEnemy,
  nameOf,
  type Npc,
  tickAfter,
  updateAgenda,
  wake,
  wasWithin,
} from './npc.ts';

export const SUSPICIOUS = 0.2;
export const ALERTED = 0.6;
/** The most alert that it gets without knowing of an enemy. */
export const ALARMED = 0.9;

/** Seconds to take aim at a new target, and for which being shot at does not turn it to another. */
const AIMING = 0.6;
const FIXATION = 4;

function levelOf({ target, alert }: Mind): AlertLevel {
  if (target !== NOBODY) return 'combat';
  if (alert >= ALERTED) return 'alerted';
  return alert >= SUSPICIOUS ? 'suspicious' : 'calm';
}

export function setAlert(npc: Npc, alert: number, reason: string): void {
  const { mind } = npc;
  mind.alert = alert;
  updateAgenda(npc);
  const level = levelOf(mind);
  if (level === mind.alertLevel) return;
  mind.alertLevel = level;
  npc.world.emit({ type: 'alert', object: mind.id, target: level, reason, amount: alert });
  wake(npc);
}

/** Something worth a look, which raises its alert to at least `alert`. One that has a target ignores it. */
export function takeClue(npc: Npc, position: Vec3, alert: number, what: string): void {
  const { mind } = npc;
  if (mind.target !== NOBODY) return;
  mind.lastKnown = position;
  mind.clueAt = npc.world.tick;
  mind.clue = what;
  setAlert(npc, Math.max(mind.alert, alert), what);
}

/** It knows where an enemy is just now, and makes that its target. */
export function engage(npc: Npc, who: number, how: (name: string) => string): void {
  const { mind, troupe, world } = npc;
  mind.lastKnown = feetOf(troupe, who);
  mind.knownAt = world.tick;
  if (mind.target === who) return;
  mind.target = who;
  mind.engagedAt = world.tick;
  mind.firesAt = Math.max(mind.firesAt, tickAfter(npc, AIMING));
  mind.seesTarget = false;
  mind.clue = how(nameOf(troupe, who));
  const target = idOf(troupe, who);
  world.emit({ type: 'noticed', object: mind.id, target, reason: mind.clue, position: mind.lastKnown });
  setAlert(npc, 1, mind.clue);
  wake(npc);
}

export function disengage(npc: Npc, reason: string): void {
  const { mind } = npc;
  mind.target = NOBODY;
  mind.seesTarget = false;
  mind.clue = reason;
  setAlert(npc, ALARMED, reason);
}

function tell(teller: Npc, listener: Npc): void {
  const by = nameOf(teller.troupe, teller.index);
  engage(listener, teller.mind.target, (name) => `was told of ${name} by ${by}`);
}

export function tellSquad(npc: Npc): void {
  const { target } = npc.mind;
  for (const mate of npc.squad) {
    const isFree = mate.mind.target === NOBODY || mate.mind.target === target;
    if (mate !== npc && isFree && isAlive(mate) && isEnemy(mate, target)) tell(npc, mate);
  }
}

/** Takes up an enemy that a squad mate sees, and says whether there was one. */
export function askSquad(npc: Npc): boolean {
  const teller = npc.squad.find(
    (mate) => mate !== npc && isAlive(mate) && mate.mind.seesTarget && isEnemy(npc, mate.mind.target),
  );
  if (teller) tell(teller, npc);
  return teller !== undefined;
}

function mayTurnOn(npc: Npc, attacker: number): boolean {
  const { target, seesTarget, engagedAt } = npc.mind;
  return target === NOBODY || target === attacker || (!seesTarget && !wasWithin(npc, engagedAt, FIXATION));
}

/** It turns on an enemy that attacks it, unless it is busy with another. */
export function comeUnderFire(npc: Npc, attacker: number, from: Vec3): void {
  const { mind } = npc;
  mind.shotAt = npc.world.tick;
  if (attacker === NOBODY || !isEnemy(npc, attacker)) takeClue(npc, from, ALARMED, 'came under attack');
  else if (mayTurnOn(npc, attacker)) engage(npc, attacker, (name) => `was attacked by ${name}`);
  wake(npc);
}
