import { memoize } from '../../base/memoize.ts';
import { cosDegrees } from '../../geometry/angles.ts';
import { lengthOf } from '../../geometry/plan.ts';
import { distance, raised, type Vec3 } from '../../geometry/vec3.ts';
import { TICK } from '../clock.ts';
import { BEAT } from './agenda.ts';
import { askSquad, disengage, engage, setAlert, SUSPICIOUS, takeClue, tellSquad } from './awareness.ts';
import type { EnemyGrid } from './enemy-grid.ts';
import { NOBODY, THE_PLAYER } from './mind.ts';
import {
  feetOf,
  heightOf,
  isAlive,
  isEnemy,
  nameOf,
  type Npc,
  positionOf,
  statureOf,
  type Troupe,
  wasWithin,
} from './npc.ts';
import type { Senses } from './specs.ts';
import { CHEST, EYES } from './stature.ts';

/** Metres within which it senses someone behind it. */
const ARMS_LENGTH = 1;
/** A look casts rays at this many of the nearest enemies, and at as many of the others in turn. */
const NEAREST_LOOKED_AT = 3;
/** It leaves a target that it sees for one at this share of the distance. */
const MUCH_NEARER = 0.5;
const CROUCHED_VISIBILITY = 0.5;

const edgeOfCone = memoize(({ sightAngle }: Senses) => cosDegrees(sightAngle / 2));
const candidates: number[] = [];

export function eyesOf(npc: Npc): Vec3 {
  return raised(positionOf(npc), heightOf(npc) * EYES);
}

/** The chest of `who`, or else the head, if nothing is between that and its eyes. */
export function visiblePartOf(npc: Npc, who: number): Vec3 | undefined {
  const eyes = eyesOf(npc);
  const feet = feetOf(npc.troupe, who);
  const stature = statureOf(npc.troupe, who);
  const chest = raised(feet, stature * CHEST);
  if (npc.world.sight.isClear(eyes, chest)) return chest;
  const head = raised(feet, stature * EYES);
  return npc.world.sight.isClear(eyes, head) ? head : undefined;
}

/** How far away `who` is, or Infinity outside its view cone. */
export function distanceInView({ world, index, character: { senses } }: Npc, who: number): number {
  const { positions, headings } = world.crowd;
  const source = who === THE_PLAYER && world.player ? world.player.position : positions;
  const at = who === THE_PLAYER ? 0 : 3 * who;
  const x = source[at] - positions[3 * index];
  const y = source[at + 1] - positions[3 * index + 1];
  const z = source[at + 2] - positions[3 * index + 2];
  const squared = x * x + y * y + z * z;
  if (squared >= senses.sightRange * senses.sightRange) return Infinity;
  const away = Math.sqrt(squared);
  const ahead = x * headings[2 * index] + z * headings[2 * index + 1];
  const isInCone = senses.sightAngle >= 360 || ahead >= edgeOfCone(senses) * lengthOf(x, z);
  return isInCone || away < ARMS_LENGTH ? away : Infinity;
}

function nearestSeen(npc: Npc, grid: EnemyGrid, within: number): number {
  candidates.length = 0;
  grid.gather(npc.index, within, candidates);
  if (isEnemy(npc, THE_PLAYER)) candidates.push(THE_PLAYER);
  let count = 0;
  for (const who of candidates) {
    if (distanceInView(npc, who) < within && isEnemy(npc, who)) candidates[count++] = who;
  }
  if (count === 0) return NOBODY;
  candidates.length = count;
  candidates.sort((a, b) => distanceInView(npc, a) - distanceInView(npc, b) || a - b);
  const turn = Math.floor(npc.world.tick / BEAT) * NEAREST_LOOKED_AT;
  for (let rank = 0; rank < Math.min(count, 2 * NEAREST_LOOKED_AT); rank++) {
    const at =
      rank < NEAREST_LOOKED_AT ? rank : NEAREST_LOOKED_AT + ((turn + rank) % (count - NEAREST_LOOKED_AT));
    if (visiblePartOf(npc, candidates[at])) return candidates[at];
  }
  return NOBODY;
}

function see(npc: Npc, who: number): void {
  engage(npc, who, (name) => `saw ${name}`);
  npc.mind.seesTarget = true;
  npc.mind.seenAt = npc.world.tick;
  tellSquad(npc);
}

/** Its alert rises faster the nearer the enemy is, and at 1 it is sure. */
function glimpse(npc: Npc, who: number): void {
  const { mind, troupe } = npc;
  const { reaction, sightRange } = npc.character.senses;
  const feet = feetOf(troupe, who);
  const { crouching } = who === THE_PLAYER ? (npc.world.player ?? {}) : troupe.npcs[who].mind;
  const visibility = crouching ? CROUCHED_VISIBILITY : 1;
  const needed = (reaction * (0.2 + (1.6 * distance(feet, positionOf(npc))) / sightRange)) / visibility;
  const alert = mind.alert + (BEAT * TICK) / needed;
  if (alert >= 1) see(npc, who);
  else if (alert >= SUSPICIOUS) takeClue(npc, feet, alert, `glimpsed ${nameOf(troupe, who)}`);
  else setAlert(npc, alert, '');
}

function whyLost(npc: Npc): string | undefined {
  const { mind, troupe } = npc;
  const name = nameOf(troupe, mind.target);
  if (mind.target !== THE_PLAYER && !isAlive(troupe.npcs[mind.target])) return `${name} is dead`;
  if (mind.target === THE_PLAYER && !npc.world.player && npc.world.body.hasEntered) return `${name} is dead`;
  if (!isEnemy(npc, mind.target)) return `${name} is no longer a threat`;
  const memory = Math.max(npc.character.senses.memory, BEAT * TICK);
  return wasWithin(npc, mind.knownAt, memory) ? undefined : `lost track of ${name}`;
}

function keepWatch(npc: Npc, grid: EnemyGrid): void {
  const { mind } = npc;
  const away = isEnemy(npc, mind.target) ? distanceInView(npc, mind.target) : Infinity;
  mind.seesTarget = away < Infinity && visiblePartOf(npc, mind.target) !== undefined;
  const other = nearestSeen(
    npc,
    grid,
    mind.seesTarget ? away * MUCH_NEARER : npc.character.senses.sightRange,
  );
  if (other !== NOBODY) return see(npc, other);
  if (mind.seesTarget) return see(npc, mind.target);
  const reason = whyLost(npc);
  if (reason && !askSquad(npc)) disengage(npc, reason);
}

/** False only if a look could come to nothing. It reads no mind. */
export function mayNotice({ agenda, world, roster }: Troupe, index: number, grid: EnemyGrid): boolean {
  if (agenda.stirred[index]) return true;
  const range = agenda.sightRanges[index];
  const { player, crowd } = world;
  if (player && Math.abs(player.position[0] - crowd.positions[3 * index]) < range) return true;
  if (!roster.hasEnemies[agenda.sides[index]]) return false;
  candidates.length = 0;
  grid.gather(index, range, candidates);
  return candidates.length > 0;
}

/** One beat's worth of looking, and of calming down. */
export function look(npc: Npc, grid: EnemyGrid): void {
  const { mind, character } = npc;
  if (mind.target !== NOBODY) return keepWatch(npc, grid);
  const seen = nearestSeen(npc, grid, character.senses.sightRange);
  if (seen !== NOBODY) return glimpse(npc, seen);
  if (mind.alert === 0) return;
  setAlert(
    npc,
    Math.max(0, mind.alert - (BEAT * TICK) / character.senses.calming),
    'nothing more has happened',
  );
}
