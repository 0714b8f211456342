import type { BakeSolid } from '../../bake/bake-input.ts';
import { cosDegrees } from '../../geometry/angles.ts';
import { seededRandom } from '../../geometry/random.ts';
import { cornersOf, type TriangleSoup } from '../../geometry/soup.ts';
import { type Vec3, lerp } from '../../geometry/vec3.ts';
import { sampleByWeight, sumOf } from './sampling.ts';
import { TriangleCursor } from './triangle-cursor.ts';

const PROBES = 256;
/** Surfaces closer than this share of their height are the same surface, given 32-bit coordinates. */
const COINCIDENT = 1e-5;

/** A point on level ground and the room above it. */
interface Probe {
  readonly point: Vec3;
  /** Infinite under open sky. */
  headroom: number;
}

export interface Ground {
  /** Of every face that is level enough, covered or not. */
  readonly area: number;
  /** Spread evenly over that area. */
  readonly probes: readonly Probe[];
}

/** Samples the faces within `slope` degrees of looking up, or of looking down. */
export function surveyGround(solid: BakeSolid, looking: 'up' | 'down', slope: number): Ground {
  const areas = levelAreas(solid, looking, slope);
  return { area: sumOf(areas), probes: placeProbes(solid, areas) };
}

/** As `surveyGround`, but as though every face had an area of 1, so that no single sheet outweighs the rest. */
export function surveyFaces(solid: BakeSolid, looking: 'up' | 'down', slope: number): Ground {
  const votes = levelAreas(solid, looking, slope).map(Math.sign);
  return { area: sumOf(votes), probes: placeProbes(solid, votes) };
}

function placeProbes(soup: TriangleSoup, weights: Float32Array): Probe[] {
  const random = seededRandom(1);
  const probes = sampleByWeight(weights, PROBES).map((triangle): Probe => {
    const [a, b, c] = cornersOf(soup, triangle);
    return { point: lerp(a, lerp(b, c, random()), Math.sqrt(random())), headroom: Infinity };
  });
  probes.sort((first, second) => first.point[0] - second.point[0]);
  if (probes.length > 0) measureHeadroom(soup, probes);
  return probes;
}

/** The area of each triangle that can be stood on and is level enough; zero for the others. */
export function levelAreas(solid: BakeSolid, looking: 'up' | 'down', slope: number): Float32Array {
  const cursor = new TriangleCursor(solid);
  const leastRise = cosDegrees(slope);
  const sign = looking === 'up' ? 1 : -1;
  const areas = new Float32Array(cursor.count);
  for (let triangle = 0; triangle < cursor.count; triangle++) {
    if (solid.blocksOnly?.[triangle]) continue;
    const { facing, area } = cursor.moveTo(triangle);
    if (sign * facing[1] >= leastRise * area) areas[triangle] = area;
  }
  return areas;
}

/** The area with at least `height` of room above it. */
export function standingArea({ area, probes }: Ground, height: number): number {
  const clear = probes.filter((probe) => probe.headroom >= height);
  return clear.length === 0 ? 0 : (area * clear.length) / probes.length;
}

/** The probes are sorted by x, so each triangle meets only the few in its own strip. */
function measureHeadroom(soup: TriangleSoup, probes: readonly Probe[]): void {
  const { positions, indices } = soup;
  const xs = Float64Array.from(probes, (probe) => probe.point[0]);
  for (let start = 0; start < indices.length; start += 3) {
    const a = 3 * indices[start];
    const b = 3 * indices[start + 1];
    const c = 3 * indices[start + 2];
    const west = Math.min(positions[a], positions[b], positions[c]);
    const east = Math.max(positions[a], positions[b], positions[c]);
    for (let index = firstAtLeast(xs, west); index < xs.length && xs[index] <= east; index++) {
      const probe = probes[index];
      const rise = heightAt(positions, a, b, c, probe.point) - probe.point[1];
      const isAbove = rise > COINCIDENT * (1 + Math.abs(probe.point[1]));
      if (isAbove && rise < probe.headroom) probe.headroom = rise;
    }
  }
}

function firstAtLeast(sorted: Float64Array, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Where the vertical line through the point meets the triangle at offsets a, b and c; NaN if it misses. */
function heightAt(positions: Float32Array, a: number, b: number, c: number, point: Vec3): number {
  const abX = positions[b] - positions[a];
  const abZ = positions[b + 2] - positions[a + 2];
  const acX = positions[c] - positions[a];
  const acZ = positions[c + 2] - positions[a + 2];
  const x = point[0] - positions[a];
  const z = point[2] - positions[a + 2];
  const spread = abX * acZ - abZ * acX;
  const towardB = (x * acZ - z * acX) / spread;
  const towardC = (z * abX - x * abZ) / spread;
  if (!(towardB >= 0 && towardC >= 0 && towardB + towardC <= 1)) return NaN;
  const base = positions[a + 1];
  return base + towardB * (positions[b + 1] - base) + towardC * (positions[c + 1] - base);
}
