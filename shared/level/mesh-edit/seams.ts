// Open edges that run side by side and face each other, as the two sides of a crack do.
import { planDistance, turnOf } from '../../geometry/convex.ts';
import { nearestAlong } from '../../geometry/plan.ts';
import { distance, lerp, type Vec3 } from '../../geometry/vec3.ts';
import { type Edge, edgesOf } from './edges.ts';
import { type EditMesh, isWithin, type Reach, THINNEST_M } from './mesh.ts';
import { forEachNearPair } from './near-pairs.ts';

export interface FacingEdges {
  readonly edges: readonly [Edge, Edge];
  /** Metres between them where they are furthest apart. */
  readonly gap: number;
  /** The middle of the stretch that they share. */
  readonly middle: Vec3;
}

/** An open edge, turned so that its triangle is on its left. */
interface Shore {
  readonly edge: Edge;
  readonly start: Vec3;
  readonly end: Vec3;
  readonly length: number;
  /** How far its triangle reaches behind it. */
  readonly depth: number;
}

/** About 25° from opposite. */
const LEAST_OPPOSITION = 0.9;

/** How far from `start` (0) to `end` (1) the nearest point lies, seen from above. */
export function shareAlong(start: Vec3, end: Vec3, point: Vec3): number {
  return nearestAlong(start[0], start[2], end[0], end[2], point[0], point[2]);
}

function shoreOf({ vertices }: EditMesh, edge: Edge): Shore {
  const [from, to] = [vertices[edge.from], vertices[edge.to]];
  const turn = turnOf(from, to, vertices[edge.opposite]);
  const length = planDistance(from, to);
  const [start, end] = turn < 0 ? [to, from] : [from, to];
  return { edge, start, end, length, depth: Math.abs(turn) / length };
}

function areOpposed(a: Shore, b: Shore): boolean {
  const product = (axis: number): number => (a.end[axis] - a.start[axis]) * (b.end[axis] - b.start[axis]);
  return product(0) + product(2) < -LEAST_OPPOSITION * a.length * b.length;
}

/** The two sides of a narrow strip of mesh are opposed too, but each lies behind the other. */
function allowedOverlap(a: Shore, b: Shore): number {
  const shareVertex = a.start === b.end || a.end === b.start;
  const shallower = Math.min(a.depth, b.depth) / 2;
  return shareVertex ? Math.min(shallower, THINNEST_M) : shallower;
}

function facing(a: Shore, b: Shore, reach: Reach): FacingEdges | undefined {
  if (a.edge.triangle === b.edge.triangle || !areOpposed(a, b)) return undefined;
  const ends = [b.start, b.end].map((point) => lerp(a.start, a.end, shareAlong(a.start, a.end, point)));
  if (planDistance(ends[0], ends[1]) <= THINNEST_M) return undefined;
  let gap = 0;
  for (const here of ends) {
    const there = lerp(b.start, b.end, shareAlong(b.start, b.end, here));
    const overlap = turnOf(a.start, a.end, there) / a.length;
    if (!isWithin(reach, here, there) || overlap > allowedOverlap(a, b)) return undefined;
    gap = Math.max(gap, distance(here, there));
  }
  return { edges: [a.edge, b.edge], gap, middle: lerp(ends[0], ends[1], 0.5) };
}

export function findFacingEdges(mesh: EditMesh, reach: Reach): FacingEdges[] {
  const shores = edgesOf(mesh)
    .open.map((edge) => shoreOf(mesh, edge))
    .filter((shore) => shore.depth > 0);
  const found: FacingEdges[] = [];
  const lines = shores.map(({ start, end }) => [start, end]);
  forEachNearPair(lines, reach, (first, second) => {
    const pair = facing(shores[first], shores[second], reach);
    if (pair) found.push(pair);
  });
  return found;
}
