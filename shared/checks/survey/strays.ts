import { holdsVertex } from '../../formats/crop-part.ts';
import { type Bounds, cornersOf, type TriangleSoup } from '../../geometry/soup.ts';
import { type Vec3, distance, pointAt } from '../../geometry/vec3.ts';
import { boundsOfCorners, grown, middleOf, sizeOf } from './boxes.ts';
import { quantile, sampleByWeight, sumOf } from './sampling.ts';
import { TriangleCursor } from './triangle-cursor.ts';

const SAMPLES = 512;
/** Strays are no more than this share of the surface. */
const STRAY_SHARE = 0.1;
/** Geometry belongs to the body while the gap to it is under this many times the body's size. */
const REACH = 4;
const MOST_GROWTH_STEPS = 8;

export interface Strays {
  /** One byte a triangle: 1 where it reaches outside `keep`. */
  readonly isStray: Uint8Array;
  readonly count: number;
  /** Holds the body of the geometry, with room for it to grow. */
  readonly keep: Bounds;
  readonly farthestVertex: number;
  /** From the middle of the body to that vertex. */
  readonly distance: number;
}

/** Finds a little geometry far from all the rest. */
export function findStrays(soup: TriangleSoup): Strays | undefined {
  const weights = compactAreas(soup);
  const corners = sampleByWeight(weights, SAMPLES).flatMap((triangle) => cornersOf(soup, triangle));
  if (corners.length === 0) return undefined;
  const cornerAt = (share: number): Vec3 => {
    const along = (axis: number): number[] => corners.map((corner) => corner[axis]);
    return [quantile(along(0), share), quantile(along(1), share), quantile(along(2), share)];
  };

  const whole = boundsOfCorners(soup);
  let body: Bounds = { min: cornerAt(STRAY_SHARE), max: cornerAt(1 - STRAY_SHARE) };
  for (let step = 0; step < MOST_GROWTH_STEPS; step++) {
    const size = Math.max(...sizeOf(body));
    const keep = grown(body, REACH * size);
    const extremes = Float32Array.of(...whole.min, ...whole.max);
    if (holdsVertex(keep, extremes, 0) && holdsVertex(keep, extremes, 1)) return undefined;
    body = boundsOfCorners(soup, keep);
    // What lies near the edge of `keep` would make the body larger, so none of it does.
    if (Math.max(...sizeOf(body)) <= size) return straysOutside(keep, soup, weights);
  }
  return undefined;
}

/** Area that a spike cannot inflate: one vertex dragged far away leaves the shortest edge as it was. */
function compactAreas(soup: TriangleSoup): Float32Array {
  const cursor = new TriangleCursor(soup);
  const weights = new Float32Array(cursor.count);
  for (let triangle = 0; triangle < cursor.count; triangle++) {
    const { area, shortestEdge } = cursor.moveTo(triangle);
    weights[triangle] = Math.min(area, 8 * shortestEdge * shortestEdge);
  }
  return weights;
}

function straysOutside(keep: Bounds, soup: TriangleSoup, weights: Float32Array): Strays | undefined {
  const { positions, indices } = soup;
  const middle = middleOf(keep);
  const isStray = new Uint8Array(weights.length);
  let farthest = { farthestVertex: 0, distance: 0 };
  for (let index = 0; index < indices.length; index++) {
    const vertex = indices[index];
    if (holdsVertex(keep, positions, vertex)) continue;
    isStray[Math.floor(index / 3)] = 1;
    const away = distance(pointAt(positions, vertex), middle);
    if (away > farthest.distance) farthest = { farthestVertex: vertex, distance: away };
  }
  const count = sumOf(isStray);
  const weight = sumOf(weights.filter((_, triangle) => isStray[triangle] === 1));
  // Whatever holds most of the triangles is the level, however large the thing beside it.
  const isMinor = count <= weights.length / 2 && weight <= STRAY_SHARE * sumOf(weights);
  return count > 0 && isMinor ? { isStray, count, keep, ...farthest } : undefined;
}
