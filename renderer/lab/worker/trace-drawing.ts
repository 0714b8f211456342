// A trace as the GPU takes it. It is uploaded once; replaying and colouring only set uniforms.
import { lineageOf } from '#shared/checks/searches/lineage.ts';
import { distance, pointAt } from '#shared/geometry/vec3.ts';
import type { SearchTrace } from '#shared/search/trace.ts';

/** What a visit can be coloured by, in the order of `aFigures`. */
export const FIGURES = ['order', 'g', 'h', 'frame'] as const;
type Figure = (typeof FIGURES)[number] | 'f';

/** `aSpan` is the steps that it is open for, and `aBranch` the lineage numbers of all that descend from it. */
export const VISIT_LAYOUT = { aTo: 3, aFrom: 3, aSpan: 2, aBranch: 2, aFigures: 4 };
export const STRIDE = 14;
const BRANCH_OFFSET = 8;

export interface TraceDrawing {
  readonly visits: Float32Array;
  /** For each visit, its parent and itself. A root is its own parent. */
  readonly edges: Uint32Array;
  /** For each visit, which expansion it was, from 1; 0 if it was never expanded. */
  readonly expansions: Uint32Array;
  /** For each polygon that was explored, the first visit to be expanded there. */
  readonly firstVisits: ReadonlyMap<number, number>;
  /** Metres: the mean step from a parent to its child. */
  readonly spacing: number;
  /** The least and the greatest among the expanded visits. */
  readonly ranges: Readonly<Record<Figure, readonly [number, number]>>;
}

export function lineageNumberOf({ visits }: TraceDrawing, visit: number): number {
  return visits[STRIDE * visit + BRANCH_OFFSET];
}

export function figuresOf({ visits }: TraceDrawing, visit: number): Float32Array {
  return visits.subarray(STRIDE * (visit + 1) - FIGURES.length, STRIDE * (visit + 1));
}

function rangeOver(order: Uint32Array, valueOf: (visit: number) => number): [number, number] {
  let least = Infinity;
  let greatest = -Infinity;
  for (const visit of order) {
    least = Math.min(least, valueOf(visit));
    greatest = Math.max(greatest, valueOf(visit));
  }
  return order.length > 0 ? [least, greatest] : [0, 0];
}

function spacingOf({ positions, parents }: SearchTrace): number {
  let sum = 0;
  parents.forEach((parent, visit) => {
    if (parent >= 0) sum += distance(pointAt(positions, parent), pointAt(positions, visit));
  });
  return parents.length > 1 ? sum / (parents.length - 1) : 1;
}

/** `frames` has, for each expansion, the frame in which a queue made it. */
export function drawTrace(trace: SearchTrace, frames: Uint32Array | undefined): TraceDrawing {
  const { positions, parents, order, g, h } = trace;
  const expansions = new Uint32Array(parents.length);
  const firstVisits = new Map<number, number>();
  order.forEach((visit, index) => {
    expansions[visit] = index + 1;
    const polygon = trace.polygons[visit];
    if (polygon >= 0 && !firstVisits.has(polygon)) firstVisits.set(polygon, visit);
  });
  const frameOf = (visit: number): number =>
    frames && expansions[visit] ? frames[expansions[visit] - 1] : 0;

  const { firsts, counts } = lineageOf(parents);
  const visits = new Float32Array(STRIDE * parents.length);
  const edges = new Uint32Array(2 * parents.length);
  let at = 0;
  for (let visit = 0; visit < parents.length; visit++) {
    const parent = parents[visit] < 0 ? visit : parents[visit];
    edges[2 * visit] = parent;
    edges[2 * visit + 1] = visit;
    for (let axis = 0; axis < 3; axis++) visits[at++] = positions[3 * visit + axis];
    for (let axis = 0; axis < 3; axis++) visits[at++] = positions[3 * parent + axis];
    visits[at++] = trace.openedAt[visit];
    visits[at++] = trace.closedAt[visit];
    visits[at++] = firsts[visit];
    visits[at++] = firsts[visit] + counts[visit];
    visits[at++] = expansions[visit];
    visits[at++] = g[visit];
    visits[at++] = h[visit];
    visits[at++] = frameOf(visit);
  }

  const ranges = {
    order: rangeOver(order, (visit) => expansions[visit]),
    g: rangeOver(order, (visit) => g[visit]),
    h: rangeOver(order, (visit) => h[visit]),
    f: rangeOver(order, (visit) => g[visit] + h[visit]),
    frame: rangeOver(order, frameOf),
  };
  return { visits, edges, expansions, firstVisits, spacing: spacingOf(trace), ranges };
}
