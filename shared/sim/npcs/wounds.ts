import { lengthOf } from '../../geometry/plan.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import type { SimEvent } from '../events.ts';
import { comeUnderFire } from './awareness.ts';
import type { Harm } from './contract.ts';
import { refillPatrol } from './manning.ts';
import { heightOf, isAlive, nameOf, type Npc, positionOf, tickAfter, updateAgenda } from './npc.ts';
import { NOBODY } from './mind.ts';
import type { HitLocation } from './specs.ts';

/** Seconds that a stagger keeps it from firing. */
const STAGGER_TIME = 0.4;
/** The share of its height above which a hit from the side meets an arm. */
const ARMS_ABOVE = 0.65;

interface Wound {
  readonly location: HitLocation;
  /** The unit direction, seen from above, that it is pushed in: along its facing, or across it. */
  readonly pushX: number;
  readonly pushZ: number;
}

function woundAt(npc: Npc, point: Vec3): Wound {
  const { headAbove, legsBelow } = npc.character.hitLocations;
  const [x, y, z] = positionOf(npc);
  const forwardX = npc.world.crowd.headings[2 * npc.index];
  const forwardZ = npc.world.crowd.headings[2 * npc.index + 1];
  const ahead = (point[0] - x) * forwardX + (point[2] - z) * forwardZ;
  const left = (point[0] - x) * forwardZ - (point[2] - z) * forwardX;
  const share = (point[1] - y) / heightOf(npc);
  const isFlank = Math.abs(left) > Math.abs(ahead);
  let location: HitLocation = 'body';
  if (share >= headAbove) location = 'head';
  else if (share < legsBelow) location = 'leg';
  else if (isFlank) location = share > ARMS_ABOVE ? 'arm' : 'side';
  const away = (isFlank ? left : ahead) < 0 ? 1 : -1;
  return {
    location,
    pushX: away * (isFlank ? forwardZ : forwardX),
    pushZ: away * (isFlank ? -forwardX : forwardZ),
  };
}

function hinder(npc: Npc, { location, pushX, pushZ }: Wound): void {
  const { mind } = npc;
  const { stagger, recovery } = npc.character.hitLocations;
  if (location === 'leg') mind.limpsUntil = tickAfter(npc, recovery);
  else if (location === 'arm') mind.shakesUntil = tickAfter(npc, recovery);
  else if (stagger > 0) {
    npc.world.crowd.shove(npc.index, pushX * stagger, pushZ * stagger);
    mind.firesAt = Math.max(mind.firesAt, tickAfter(npc, STAGGER_TIME));
  }
}

/** What a hit and the death that it causes both tell. */
type Blow = Pick<SimEvent, 'source' | 'location' | 'direction'>;

/** Away from where it came from or, without that, from the side that it landed on. */
function directionOf(npc: Npc, from: Vec3 | undefined, wound: Wound | undefined): Vec3 | undefined {
  const [x, , z] = positionOf(npc);
  const away = from ? lengthOf(x - from[0], z - from[2]) : 0;
  if (from && away > 0) return [(x - from[0]) / away, 0, (z - from[2]) / away];
  return wound && [wound.pushX, 0, wound.pushZ];
}

function die(npc: Npc, blow: Blow & Pick<SimEvent, 'actor'>, reason: string): void {
  const { mind, world, troupe } = npc;
  mind.health = 0;
  mind.stateName = 'dead';
  mind.target = NOBODY;
  mind.alert = 0;
  mind.alertLevel = 'calm';
  mind.seesTarget = mind.crouching = mind.dashing = false;
  updateAgenda(npc);
  troupe.cover.release(npc);
  world.crowd.retire(npc.index);
  world.emit({ type: 'died', object: mind.id, ...blow, reason, position: positionOf(npc) });
  world.emit({ type: 'state', object: mind.id, target: mind.stateName, reason });
  refillPatrol(troupe, mind.group, `${nameOf(troupe, npc.index)} died`);
}

/** `attacker` is the source's index, where that is an NPC or the player. */
export function harm(npc: Npc, { amount, source, actor, from, position }: Harm, attacker: number): void {
  if (!isAlive(npc) || !(amount > 0)) return;
  const { mind, world, troupe } = npc;
  const { hitLocations } = npc.character;
  const wound = position && woundAt(npc, position);
  const location = wound?.location;
  const scaled = location ? amount * hitLocations[location] : amount;
  const damage = location === 'head' && hitLocations.headKills ? mind.health : Math.min(mind.health, scaled);
  const place = position ?? positionOf(npc);
  const blow = { source, location, direction: directionOf(npc, from, wound) };
  world.emit({ type: 'hit', object: mind.id, ...blow, reason: location, position: place, amount: damage });
  mind.health -= damage;
  mind.hurtAt = world.tick;
  if (!isAlive(npc)) {
    const killer = attacker === NOBODY ? source : nameOf(troupe, attacker);
    const how = location ? `was hit in the ${location}` : 'was killed';
    return die(npc, { ...blow, actor }, killer === undefined ? how : `${how} by ${killer}`);
  }
  if (wound) hinder(npc, wound);
  comeUnderFire(npc, attacker, from ?? place);
}
