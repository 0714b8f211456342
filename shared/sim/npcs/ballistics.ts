import { sinDegrees } from '../../geometry/angles.ts';
import { add, distance, dot, length, raised, scale, subtract, type Vec3 } from '../../geometry/vec3.ts';
import type { BodyHit } from './contract.ts';
import { NOBODY, THE_PLAYER } from './mind.ts';
import { npcsAlong, npcsNear } from './nearby.ts';
import { feetOf, isAlive, isEnemy, type Npc, playerSizeOf, statureOf, type Troupe } from './npc.ts';
import { GIRTH, SHOULDERS } from './stature.ts';

/** The share of the spread that seven shots in eight stay within. */
const USUAL_STRAY = 0.75;

/** How far along a ray it enters a sphere; Infinity if it does not. `offset` is from the centre to the origin. */
function entryInto(radius: number, [x, y, z]: Vec3, [dx, dy, dz]: Vec3): number {
  const squared = dx * dx + dy * dy + dz * dz;
  const toward = -(x * dx + y * dy + z * dz);
  const discriminant = toward * toward - squared * (x * x + y * y + z * z - radius * radius);
  if (toward <= 0 || discriminant < 0) return Infinity;
  return Math.max(0, (toward - Math.sqrt(discriminant)) / squared);
}

/** The same for an upright capsule. `offset` is from its foot. */
function entryIntoCapsule(radius: number, height: number, [x, y, z]: Vec3, direction: Vec3): number {
  const top = Math.max(radius, height - radius);
  const side = entryInto(radius, [x, 0, z], [direction[0], 0, direction[2]]);
  const rise = y + side * direction[1];
  if (rise >= radius && rise <= top) return side;
  return Math.min(
    entryInto(radius, [x, y - radius, z], direction),
    entryInto(radius, [x, y - top, z], direction),
  );
}

/** A capsule up to the shoulders, and a ball for the head. */
function entryIntoBody(radius: number, height: number, offset: Vec3, direction: Vec3): number {
  const headRadius = (height * (1 - SHOULDERS)) / 2;
  return Math.min(
    entryIntoCapsule(radius, height * SHOULDERS, offset, direction),
    entryInto(headRadius, raised(offset, headRadius - height), direction),
  );
}

/** The first living body that a shot meets within a distance. `direction` is of unit length. */
export function firstBodyAlong(
  troupe: Troupe,
  shooter: number,
  from: Vec3,
  direction: Vec3,
  within: number,
): BodyHit {
  const { world } = troupe;
  const { positions } = world.crowd;
  let first: BodyHit = { who: NOBODY, distance: within };
  const test = (who: number, radius: number): void => {
    const [x, y, z] = feetOf(troupe, who);
    const offset: Vec3 = [from[0] - x, from[1] - y, from[2] - z];
    const entry = entryIntoBody(radius * GIRTH, statureOf(troupe, who), offset, direction);
    if (entry < first.distance) first = { who, distance: entry };
  };
  for (const npc of npcsAlong(troupe, from, direction, within, 0)) {
    const { index, agent } = npc;
    const aside =
      (positions[3 * index] - from[0]) * direction[2] - (positions[3 * index + 2] - from[2]) * direction[0];
    if (Math.abs(aside) <= agent.radius && index !== shooter && isAlive(npc)) test(index, agent.radius);
  }
  if (world.player && shooter !== THE_PLAYER) test(THE_PLAYER, playerSizeOf(troupe).radius);
  return first;
}

/** Whether someone who is no enemy is short of the mark, where most shots would stray. */
export function isFriendInTheWay(shooter: Npc, from: Vec3, aim: Vec3, away: number, spread: number): boolean {
  const { troupe, world } = shooter;
  const { positions } = world.crowd;
  const widening = sinDegrees(Math.min(90, spread * USUAL_STRAY));
  const endangers = (who: number, radius: number): boolean => {
    const feet = feetOf(troupe, who);
    const stature = statureOf(troupe, who);
    const along = dot(subtract(raised(feet, stature / 2), from), aim);
    if (along <= 0 || along >= away) return false;
    const [x, y, z] = subtract(add(from, scale(aim, along)), feet);
    return length([x, Math.max(0, y - stature, -y), z]) < radius * GIRTH + along * widening;
  };
  for (const npc of npcsAlong(troupe, from, aim, away, away * widening)) {
    const { index, agent } = npc;
    const aside = (positions[3 * index] - from[0]) * aim[2] - (positions[3 * index + 2] - from[2]) * aim[0];
    if (Math.abs(aside) > agent.radius + away * widening || npc === shooter) continue;
    if (isAlive(npc) && !isEnemy(shooter, index) && endangers(index, agent.radius)) return true;
  }
  return (
    !!world.player && !isEnemy(shooter, THE_PLAYER) && endangers(THE_PLAYER, playerSizeOf(troupe).radius)
  );
}

/** Whether a blast at a point would reach the shooter, or anyone who is no enemy. */
export function isFriendInBlast(shooter: Npc, centre: Vec3, radius: number): boolean {
  const { troupe, world } = shooter;
  const people = npcsNear(troupe, centre, radius).map(({ index }) => index);
  if (world.player) people.push(THE_PLAYER);
  return people.some((who) => !isEnemy(shooter, who) && distance(feetOf(troupe, who), centre) < radius);
}
