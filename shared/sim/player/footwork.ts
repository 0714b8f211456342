// Gets a capsule along the ground or through the air: along walls, up and down steps, and off what is too steep.
import { add, dot, length, scale, subtract, type Vec3 } from '../../geometry/vec3.ts';
import type { Contact } from './capsule.ts';
import { contactsAt, deflected, SKIN, type Space, sweep } from './sweep.ts';

export interface Terrain extends Space {
  /** The highest step. */
  readonly climb: number;
  /** The cosine of the steepest slope. */
  readonly leastFlatness: number;
}

export interface Stance {
  readonly feet: Vec3;
  /** The height of what it stands on, which on an edge is above its feet. Undefined in the air. */
  readonly floor: number | undefined;
}

export interface Progress extends Stance {
  /** Of what it ran into, and loses its speed to. */
  readonly walls: readonly Vec3[];
}

const MOST_SLIDES = 8;
const DOWN: Vec3 = [0, -1, 0];
/** Metres. A step of exactly the highest height is still taken, whatever rounding has done to it. */
const STEP_SLACK = 0.01;
/** Under a low ceiling, the full lift would hit the head. */
const LIFTS = [1, 0.5, 0.25];
/** An edge that is met more squarely than this is beside the feet, not under them. */
const LEAST_UNDERFOOT = 0.02;

export function inPlan([x, , z]: Vec3): Vec3 {
  return [x, 0, z];
}

interface Slide {
  readonly end: Vec3;
  readonly walls: Vec3[];
  readonly metFloor: boolean;
}

/** Floors lift it without turning it. A slope that is too steep counts as upright too, so nothing is gained on it. */
function slide(terrain: Terrain, from: Vec3, way: Vec3, isWalking: boolean): Slide {
  const walls: Vec3[] = [];
  const floors: Vec3[] = [];
  let end = from;
  let left = way;
  for (let slides = 0; slides < MOST_SLIDES; slides++) {
    const swept = sweep(terrain, end, deflected(left, [...floors, ...walls]));
    end = swept.end;
    if (!swept.stoppedBy) break;
    left = scale(left, 1 - swept.share);
    const { normal } = swept.stoppedBy;
    const lean = length(inPlan(normal));
    if (normal[1] >= terrain.leastFlatness) {
      floors.push(normal);
      left = [left[0], -dot(inPlan(left), normal) / normal[1], left[2]];
      continue;
    }
    walls.push(normal);
    if (lean > 1e-3 && (isWalking || normal[1] > 0)) walls.push(scale(inPlan(normal), 1 / lean));
  }
  return { end, walls, metFloor: floors.length > 0 };
}

/** The height of what keeps it from sliding down: a floor, a gully, or the edge of a tread no higher than `reach`. */
function floorAt(terrain: Terrain, feet: Vec3, reach: number): number | undefined {
  const { leastFlatness } = terrain;
  const contacts = contactsAt(terrain, feet, 2 * SKIN).sort((a, b) => b.normal[1] - a.normal[1]);
  const bears = ({ normal, flatness, level }: Contact): boolean =>
    normal[1] >= leastFlatness ||
    (flatness >= leastFlatness && normal[1] > LEAST_UNDERFOOT && level <= reach);
  const bearing = contacts.find(bears);
  if (bearing || contacts.length < 2) return bearing?.level;
  const normals = contacts.slice(0, MOST_SLIDES).map(({ normal }) => normal);
  const slip = deflected(DOWN, normals);
  return dot(slip, slip) <= 1 - leastFlatness * leastFlatness ? feet[1] : undefined;
}

/** Where it comes to rest within a depth. Undefined if it meets nothing. */
export function lowered(terrain: Terrain, from: Vec3, depth: number, reach: number): Stance | undefined {
  const { end, stoppedBy } = sweep(terrain, from, [0, -depth, 0]);
  return stoppedBy && { feet: end, floor: floorAt(terrain, end, reach) };
}

export function fly(terrain: Terrain, from: Vec3, way: Vec3): Progress {
  const { end, walls, metFloor } = slide(terrain, from, way, false);
  const mayLand = metFloor || (walls.length > 0 && way[1] < 0);
  const landing = mayLand
    ? lowered(terrain, end, metFloor ? terrain.climb + STEP_SLACK : STEP_SLACK, -Infinity)
    : undefined;
  return landing?.floor === undefined ? { feet: end, floor: undefined, walls } : { ...landing, walls };
}

/** `way` is level, and should be no longer than the capsule is wide. */
export function walk(terrain: Terrain, from: Vec3, floor: number, way: Vec3): Progress {
  const { climb, leastFlatness } = terrain;
  const reach = floor + climb + STEP_SLACK;
  const steepestDrop = (length(way) * Math.sqrt(1 - leastFlatness * leastFlatness)) / leastFlatness;
  const depth = Math.max(climb, steepestDrop) + STEP_SLACK;
  const { end, walls } = slide(terrain, from, way, true);
  const rest = lowered(terrain, end, depth + Math.max(0, end[1] - from[1]), reach);
  const plain = rest?.floor === undefined ? { feet: end, floor: undefined, walls } : { ...rest, walls };
  if (walls.length === 0) return plain;

  const headway = ({ feet }: Stance): number => dot(subtract(feet, from), way);
  for (const share of LIFTS) {
    const stepped = stepUp(terrain, from, floor, way, share * (reach - from[1]));
    if (stepped && headway(stepped) > headway(plain) + 0.01 * dot(way, way)) return stepped;
  }
  return plain;
}

/** Up, across and down. */
function stepUp(terrain: Terrain, from: Vec3, floor: number, way: Vec3, lift: number): Progress | undefined {
  const reach = floor + terrain.climb + STEP_SLACK;
  const top = sweep(terrain, from, [0, lift, 0]).end;
  const { end, walls } = slide(terrain, top, way, true);
  const depth = end[1] - from[1] + terrain.climb + STEP_SLACK;
  const rest = lowered(terrain, end, depth, reach);
  if (!rest) return undefined;
  if (rest.floor !== undefined) return rest.floor <= reach ? { ...rest, walls } : undefined;

  // On the bevel of a kerb there is no footing yet, but there is just beyond.
  const onward = sweep(terrain, end, scale(way, terrain.capsule.radius / length(way))).end;
  const tread = lowered(terrain, onward, depth, reach)?.floor;
  const isKerb = tread !== undefined && tread <= reach && tread >= rest.feet[1];
  return isKerb ? { feet: rest.feet, floor, walls } : undefined;
}

/** Out of whatever it overlaps, if a few nudges can do that. */
export function nudgedFree(space: Space, from: Vec3): Vec3 | undefined {
  let feet = from;
  for (let nudges = 0; nudges < 2 * MOST_SLIDES; nudges++) {
    const deepest = contactsAt(space, feet, 0)
      .sort((a, b) => a.gap - b.gap)
      .at(0);
    if (!deepest) return feet;
    feet = add(feet, scale(deepest.normal, SKIN - deepest.gap));
  }
  return undefined;
}
