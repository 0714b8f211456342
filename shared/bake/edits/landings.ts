// A baked mesh stops a radius short of the floor's edge, so a patch that is drawn to that edge does not
// reach it. A landing is the strip of ground between the two.
import { facingUp, type Outline, outwardNormal, planDistance } from '../../geometry/convex.ts';
import { grownBox, planBoxesMeet, planBoxOf } from '../../geometry/plan-box.ts';
import { nearestAlong, leftOf } from '../../geometry/plan.ts';
import { add, dot, lerp, scale, type Vec3 } from '../../geometry/vec3.ts';
import { surfaceHeight } from '../../nav/surface-height.ts';
import { gradientOf, type VoxelSettings } from '../settings.ts';
import { canWalkStraight, type Obstacles } from './clear-way.ts';
import type { BakedFace } from './face.ts';

/** What lies round a patch. */
export interface Surroundings extends Obstacles {
  readonly mesh: readonly BakedFace[];
}

/** From a point on a patch's edge to the mesh. Both ends are the same where the mesh is there already. */
interface Crossing {
  readonly from: Vec3;
  readonly to: Vec3;
}

/** Beyond the radius: a cell of ledge, one of rounding, and what a simplified outline strays by. */
const EXTRA_REACH_CELLS = 3.5;
const CELLS_BETWEEN_CROSSINGS = 2;
const FEWEST_STRIPS = 4;
/** How far toward its neighbours a crossing that stands alone is widened. */
const LONE_CROSSING_SHARE = 0.4;
/** A landing overlaps the mesh by this many cells, so that the two share an edge and not just a point. */
const OVERLAP_CELLS = 0.5;
/** Cosines against the edge's outward normal. Mesh behind the edge is some other edge's business. */
const BEHIND_COSINE = -0.5;
const AHEAD_COSINE = 0.15;
/** Crossings whose ends stay this near to a line make one strip. */
const STRAIGHT_M = 0.001;

export function landingReach({ radiusCells, cellSize }: VoxelSettings): number {
  return (radiusCells + EXTRA_REACH_CELLS) * cellSize;
}

/** The triangles that join a patch's outline, of either winding, to the mesh near it. */
export function landingsOf(points: readonly Vec3[], around: Surroundings): Outline[] {
  const outline = facingUp(points) ?? [];
  return outline.flatMap((from, corner) => {
    const to = outline[(corner + 1) % outline.length];
    if (planDistance(from, to) === 0) return [];
    return stripsBetween(crossingsAlong(from, to, narrowedTo([from, to], around)));
  });
}

function narrowedTo(points: readonly Vec3[], around: Surroundings): Surroundings {
  const box = grownBox(planBoxOf(points), landingReach(around.settings));
  return {
    ...around,
    mesh: around.mesh.filter((face) => planBoxesMeet(face.box, box)),
    triangles: around.triangles.filter((triangle) => planBoxesMeet(planBoxOf(triangle), box)),
  };
}

function crossingsAlong(start: Vec3, end: Vec3, around: Surroundings): (Crossing | undefined)[] {
  const { cellSize } = around.settings;
  const outward = outwardNormal(start, end);
  const count = Math.max(
    FEWEST_STRIPS,
    Math.ceil(planDistance(start, end) / (CELLS_BETWEEN_CROSSINGS * cellSize)),
  );
  const crossingAt = (from: Vec3): Crossing | undefined => crossingFrom(from, outward, around);
  const starts = Array.from({ length: count + 1 }, (_, index) => lerp(start, end, index / count));
  const crossings = starts.map(crossingAt);

  // Only the very tip of a pointed patch touches the floor, and one crossing makes no strip.
  return crossings.flatMap((crossing, index) => {
    if (!crossing || crossings[index - 1] || crossings[index + 1]) return [crossing];
    const beside = (other: Vec3 | undefined): Crossing | undefined =>
      other && crossingAt(lerp(crossing.from, other, LONE_CROSSING_SHARE));
    return [beside(starts[index - 1]), crossing, beside(starts[index + 1])];
  });
}

function crossingFrom(from: Vec3, outward: Vec3, around: Surroundings): Crossing | undefined {
  const nearest = nearestMesh(from, outward, around);
  if (!nearest) return undefined;
  if (planDistance(from, nearest) === 0) return { from, to: from };
  const heading = headingOf(from, nearest);
  if (dot(heading, outward) < AHEAD_COSINE) return undefined;
  if (!canWalkStraight(from, nearest, narrowedTo([from], around))) return undefined;
  return { from, to: add(nearest, scale(heading, OVERLAP_CELLS * around.settings.cellSize)) };
}

function nearestMesh(from: Vec3, outward: Vec3, { mesh, settings, step }: Surroundings): Vec3 | undefined {
  const gradient = gradientOf(settings.slope);
  let least = landingReach(settings);
  let nearest: Vec3 | undefined;
  const box = grownBox(planBoxOf([from]), least);
  for (const face of mesh) {
    if (!planBoxesMeet(face.box, box)) continue;
    const [x, , z] = nearestInPlan(face.outline, from);
    const point: Vec3 = [x, surfaceHeight(face.ground.tile, face.ground.polygon, x, z), z];
    const distance = planDistance(from, point);
    if (distance >= least || Math.abs(point[1] - from[1]) > step + gradient * distance) continue;
    if (distance > 0 && dot(headingOf(from, point), outward) < BEHIND_COSINE) continue;
    nearest = point;
    least = distance;
  }
  return nearest;
}

function nearestInPlan(outline: Outline, point: Vec3): Vec3 {
  let nearest: Vec3 | undefined;
  for (const [corner, a] of outline.entries()) {
    const b = outline[(corner + 1) % outline.length];
    if (leftOf(a[0], a[2], b[0], b[2], point[0], point[2]) >= 0) continue;
    const onEdge = lerp(a, b, nearestAlong(a[0], a[2], b[0], b[2], point[0], point[2]));
    if (!nearest || planDistance(onEdge, point) < planDistance(nearest, point)) nearest = onEdge;
  }
  return nearest ?? point;
}

function headingOf(from: Vec3, to: Vec3): Vec3 {
  return scale([to[0] - from[0], 0, to[2] - from[2]], 1 / planDistance(from, to));
}

function stripsBetween(crossings: readonly (Crossing | undefined)[]): Outline[] {
  const strips: [first: Crossing, last: Crossing][] = [];
  for (let index = 1; index < crossings.length; index++) {
    const before = crossings[index - 1];
    const after = crossings[index];
    if (!before || !after || !leadToSameGround(before, after)) continue;
    const strip = strips.at(-1);
    if (strip?.[1] === before && isOnLine(strip[0].to, before.to, after.to)) strip[1] = after;
    else strips.push([before, after]);
  }
  return strips.flatMap(([first, last]) =>
    [facingUp([first.from, first.to, last.to]), facingUp([first.from, last.to, last.from])].filter(
      (triangle) => triangle !== undefined,
    ),
  );
}

/** Crossings that part ways have something between them, such as a post. */
function leadToSameGround(a: Crossing, b: Crossing): boolean {
  const longer = Math.max(planDistance(a.from, a.to), planDistance(b.from, b.to));
  return planDistance(a.to, b.to) <= planDistance(a.from, b.from) + longer;
}

function isOnLine(start: Vec3, middle: Vec3, end: Vec3): boolean {
  const onLine = lerp(start, end, nearestAlong(start[0], start[2], end[0], end[2], middle[0], middle[2]));
  return planDistance(onLine, middle) <= STRAIGHT_M && Math.abs(onLine[1] - middle[1]) <= STRAIGHT_M;
}
