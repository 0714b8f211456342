// How much room there is beside a point, on the real triangles.
import { rotateByYaw } from '../../geometry/angles.ts';
import { planDistance } from '../../geometry/convex.ts';
import { atHeight, headingTo, movedAlong } from '../../geometry/outline.ts';
import { add, dot, length, lerp, scale, type Vec3 } from '../../geometry/vec3.ts';
import type { Agent } from '../../nav/agent.ts';
import { UNSEEN_M } from '../figures.ts';
import { type Exclusion, SAME_SURFACE_M, type Surroundings } from '../scene/surroundings.ts';

/** Where the usable ground ends. */
export interface Limit {
  readonly type: 'wall' | 'edge';
  /** At the height of the ground. */
  readonly point: Vec3;
  /** Where a hand edit is what ends it. */
  readonly exclusion?: Exclusion;
}

export interface Passage {
  readonly sides: readonly [Limit, Limit];
  readonly width: number;
}

const HEADINGS = Array.from({ length: 24 }, (_, index) => rotateByYaw([1, 0, 0], 15 * index));
/** Two limits face each other when the cosine of the angle between them is below this. */
const OPPOSITE = -0.5;
/** The share of its width that is free all round the middle of a passage. A half would be a full circle. */
const LEAST_ROUNDNESS = 0.44;
const HALVINGS = 7;
const REFINEMENTS = 3;

export function isTooNarrow({ width }: Passage, { radius }: Agent): boolean {
  return width < 2 * radius - UNSEEN_M;
}

/** The limits all round a point on the ground, nearest first. */
export function limitsAround(surroundings: Surroundings, point: Vec3, reach: number): Limit[] {
  const limits = HEADINGS.flatMap((heading) => limitToward(surroundings, point, heading, reach) ?? []);
  return limits.sort((a, b) => planDistance(point, a.point) - planDistance(point, b.point));
}

/** The narrowest passage that a point on the ground is in, if it has a limit on both sides. */
export function passageAt(surroundings: Surroundings, point: Vec3, reach: number): Passage | undefined {
  const centre = offTheBrink(surroundings, point);
  const limits = limitsAround(surroundings, centre, reach);
  let narrowest: Passage | undefined;
  for (const [index, one] of limits.entries()) {
    for (const other of limits.slice(index + 1)) {
      if (dot(headingTo(centre, one.point), headingTo(centre, other.point)) > OPPOSITE) continue;
      const passage: Passage = { sides: [one, other], width: planDistance(one.point, other.point) };
      if (passage.width < (narrowest?.width ?? Infinity) && facesAcross(passage, limits)) narrowest = passage;
    }
  }
  return narrowest && tightened(surroundings, narrowest);
}

/** Two points of one wall, or of two that meet in a corner, have more wall close to the line between them. */
function facesAcross({ sides: [one, other], width }: Passage, limits: readonly Limit[]): boolean {
  const middle = lerp(one.point, other.point, 0.5);
  return limits.every((limit) => planDistance(limit.point, middle) >= LEAST_ROUNDNESS * width);
}

/** From right against a limit, every heading meets it at once. This steps a little toward the open. */
function offTheBrink(surroundings: Surroundings, point: Vec3): Vec3 {
  const reach = 2 * strideOf(surroundings);
  const runs = HEADINGS.map((heading) => {
    const limit = limitToward(surroundings, point, heading, reach);
    return scale(heading, limit ? planDistance(point, limit.point) : reach);
  });
  const open = runs.reduce((sum, run) => add(sum, run));
  if (length(open) < reach) return point;
  const moved = groundFrom(surroundings, movedAlong(point, headingTo([0, 0, 0], open), reach / 2));
  return moved?.isFloor ? moved.point : point;
}

/** Follows the ground in a straight line until the agent could not go on. */
export function limitToward(
  surroundings: Surroundings,
  start: Vec3,
  heading: Vec3,
  reach: number,
): Limit | undefined {
  const stride = strideOf(surroundings);
  let here = start;
  let lastFloor = start;
  for (let walked = 0; walked < reach; walked += stride) {
    const ahead = movedAlong(here, heading, stride);
    const wall = surroundings.obstacleNear(lerp(here, ahead, 0.5), 0.51 * stride);
    if (wall) return { type: 'wall', point: atHeight(wall.point, here[1]) };
    const next = groundFrom(surroundings, ahead);
    if (next?.isFloor) lastFloor = next.point;
    // One stride on something else is a bevel or the nose of a step.
    if (!next || planDistance(lastFloor, next.point) > 1.5 * stride)
      return edgeBetween(surroundings, lastFloor, ahead);
    here = next.point;
  }
  return undefined;
}

function strideOf({ agent }: Surroundings): number {
  return Math.max(agent.radius / 5, agent.height / 40);
}

function groundFrom(surroundings: Surroundings, point: Vec3): { point: Vec3; isFloor: boolean } | undefined {
  const slack = Math.max(surroundings.agent.climb, 2 * strideOf(surroundings)) + SAME_SURFACE_M;
  const surface = surroundings.surfaceAt(point, slack, slack);
  if (!surface || surroundings.exclusionAt(surface.point)) return undefined;
  return { point: surface.point, isFloor: surroundings.footingOf(surface) === 'floor' };
}

function edgeBetween(surroundings: Surroundings, onFloor: Vec3, offFloor: Vec3): Limit {
  let inside = onFloor;
  let outside = atHeight(offFloor, onFloor[1]);
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = lerp(inside, outside, 0.5);
    if (groundFrom(surroundings, middle)?.isFloor) inside = middle;
    else outside = middle;
  }
  return { type: 'edge', point: inside, exclusion: surroundings.exclusionAt(outside) };
}

/** Slides each side along its wall to where the two are closest, which the fan of headings only comes near. */
function tightened(surroundings: Surroundings, passage: Passage): Passage {
  const slid = (side: Limit, toward: Limit): Limit => {
    const reach = Math.min(passage.width / 2, surroundings.agent.radius);
    const wall = side.type === 'wall' && surroundings.obstacleNear(side.point, reach, toward.point);
    return wall ? { type: 'wall', point: atHeight(wall.point, side.point[1]) } : side;
  };
  let [one, other] = passage.sides;
  for (let round = 0; round < REFINEMENTS; round++) {
    one = slid(one, other);
    other = slid(other, one);
  }
  return { sides: [one, other], width: planDistance(one.point, other.point) };
}
