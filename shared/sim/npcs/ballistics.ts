import { cosDegrees, sinDegrees } from '../../geometry/angles.ts';
import { add, cross, dot, length, scale, subtract, type Vec3 } from '../../geometry/vec3.ts';
import { NOBODY, THE_PLAYER } from './mind.ts';
import { npcsAlong } from './nearby.ts';
import { feetOf, isAlive, isEnemy, type Npc, playerAgentOf, statureOf } from './npc.ts';
import { GIRTH, raised, SHOULDERS } from './stature.ts';

/** The share of the spread that seven shots in eight stay within. */
const USUAL_STRAY = 0.75;

export interface BodyHit {
  readonly who: number;
  /** Metres along the shot. */
  readonly distance: number;
}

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
export function firstBodyAlong(shooter: Npc, from: Vec3, direction: Vec3, within: number): BodyHit {
  const { troupe, world } = shooter;
  const { positions } = world.crowd;
  let first: BodyHit = { who: NOBODY, distance: within };
  const test = (who: number, radius: number): void => {
    const [x, y, z] = feetOf(troupe, who);
    const offset: Vec3 = [from[0] - x, from[1] - y, from[2] - z];
    const distance = entryIntoBody(radius * GIRTH, statureOf(troupe, who), offset, direction);
    if (distance < first.distance) first = { who, distance };
  };
  for (const npc of npcsAlong(troupe, from, direction, within, 0)) {
    const { index, agent } = npc;
    const aside =
      (positions[3 * index] - from[0]) * direction[2] - (positions[3 * index + 2] - from[2]) * direction[0];
    if (Math.abs(aside) <= agent.radius && npc !== shooter && isAlive(npc)) test(index, agent.radius);
  }
  if (world.player) test(THE_PLAYER, playerAgentOf(troupe).radius);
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
    !!world.player && !isEnemy(shooter, THE_PLAYER) && endangers(THE_PLAYER, playerAgentOf(troupe).radius)
  );
}

/** A unit direction at most `spread` degrees from `aim`. Shots fall thickest at the middle. */
export function scatter({ world }: Npc, aim: Vec3, spread: number): Vec3 {
  const level = cross(aim, Math.abs(aim[1]) < 0.99 ? [0, 1, 0] : [1, 0, 0]);
  const across = scale(level, 1 / length(level));
  const turn = 360 * world.random();
  const stray = (spread * (world.random() + world.random())) / 2;
  const outward = add(scale(across, cosDegrees(turn)), scale(cross(across, aim), sinDegrees(turn)));
  return add(scale(aim, cosDegrees(stray)), scale(outward, sinDegrees(stray)));
}
