// Where a path that heeds scores might turn.
import { planDistance } from '../geometry/convex.ts';
import { distance, type Vec3 } from '../geometry/vec3.ts';
import type { Score } from './score-layer.ts';

const SINE_60 = Math.sqrt(3) / 2;
/** A quarter of twelve directions. */
const QUARTER = [
  [1, 0],
  [SINE_60, 0.5],
  [0.5, SINE_60],
];
/** In radii. The sides of the outer ring just clear the score; a mild one is cheaper to cut through. */
const RINGS = [1.04, 0.6];
/** Metres by which a corner is moved into the open, where lines to it do not graze its vertex. */
export const CORNER_MARGIN = 0.01;

/** A line between two of them is tried only if it is no longer than their two reaches together. */
export interface TurningPoint {
  readonly position: Vec3;
  readonly reach: number;
}

export function ringsRound({ position: [x, y, z], radius }: Score): TurningPoint[] {
  const positions: Vec3[] = [];
  for (const ring of RINGS) {
    for (const [cosine, sine] of QUARTER) {
      const a = ring * radius * cosine;
      const b = ring * radius * sine;
      positions.push([x + a, y, z + b], [x - b, y, z + a], [x - a, y, z - b], [x + b, y, z - a]);
    }
  }
  return positions.map((position) => ({ position, reach: 2 * radius }));
}

/** Each corner of a line, moved a little to the outside of its turn. It reaches as far as its neighbours. */
export function besideCorners(line: readonly Vec3[]): TurningPoint[] {
  return line.slice(1, -1).map((corner, index) => {
    let x = 0;
    let z = 0;
    let reach = 0;
    for (const neighbour of [line[index], line[index + 2]]) {
      const run = planDistance(corner, neighbour) || 1;
      x += (corner[0] - neighbour[0]) / run;
      z += (corner[2] - neighbour[2]) / run;
      reach = Math.max(reach, distance(corner, neighbour));
    }
    const scale = CORNER_MARGIN / (Math.sqrt(x * x + z * z) || 1);
    return { position: [corner[0] + scale * x, corner[1], corner[2] + scale * z], reach };
  });
}
