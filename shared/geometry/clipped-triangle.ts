import { leftOf, nearestAlong } from './plan.ts';
import type { TriangleSoup } from './soup.ts';
import type { Vec3 } from './vec3.ts';

/** A triangle gains at most one corner from each face of a box. */
const MOST_CORNERS = 9;

/** One triangle at a time, cut down to the part of interest. It is reused, so that queries make no garbage. */
export class ClippedTriangle {
  /** None once all of it is cut away. */
  cornerCount = 0;
  private corners = new Float64Array(3 * MOST_CORNERS);
  private spare = new Float64Array(3 * MOST_CORNERS);

  load({ positions, indices }: TriangleSoup, triangle: number): this {
    for (let corner = 0; corner < 3; corner++) {
      const vertex = 3 * indices[3 * triangle + corner];
      for (let axis = 0; axis < 3; axis++) this.corners[3 * corner + axis] = positions[vertex + axis];
    }
    this.cornerCount = 3;
    return this;
  }

  keepBetween(axis: number, least: number, most: number): this {
    this.keepSide(axis, least, 1);
    this.keepSide(axis, most, -1);
    return this;
  }

  lowest(): number {
    let lowest = Infinity;
    for (let at = 1; at < 3 * this.cornerCount; at += 3) lowest = Math.min(lowest, this.corners[at]);
    return lowest;
  }

  highest(): number {
    let highest = -Infinity;
    for (let at = 1; at < 3 * this.cornerCount; at += 3) highest = Math.max(highest, this.corners[at]);
    return highest;
  }

  /** The mean of its corners, which lies inside it. */
  middle(): Vec3 {
    const sum: [number, number, number] = [0, 0, 0];
    for (let at = 0; at < 3 * this.cornerCount; at++) sum[at % 3] += this.corners[at] / this.cornerCount;
    return sum;
  }

  /** Its point that is nearest as seen from above. */
  nearestInPlan(x: number, z: number): Vec3 {
    const { corners, cornerCount } = this;
    let nearest: Vec3 = [x, 0, z];
    let least = Infinity;
    let turns = 0;
    for (let corner = 0; corner < cornerCount; corner++) {
      const a = 3 * corner;
      const b = 3 * ((corner + 1) % cornerCount);
      turns += Math.sign(leftOf(corners[a], corners[a + 2], corners[b], corners[b + 2], x, z));
      const along = nearestAlong(corners[a], corners[a + 2], corners[b], corners[b + 2], x, z);
      const edgeX = corners[a] + (corners[b] - corners[a]) * along;
      const edgeZ = corners[a + 2] + (corners[b + 2] - corners[a + 2]) * along;
      const squared = (edgeX - x) ** 2 + (edgeZ - z) ** 2;
      if (squared >= least) continue;
      least = squared;
      nearest = [edgeX, corners[a + 1] + (corners[b + 1] - corners[a + 1]) * along, edgeZ];
    }
    const surroundsPoint = Math.abs(turns) === cornerCount;
    return surroundsPoint ? [x, nearest[1], z] : nearest;
  }

  private keepSide(axis: number, limit: number, sign: number): void {
    const { corners, spare, cornerCount } = this;
    let written = 0;
    for (let corner = 0; corner < cornerCount; corner++) {
      const a = 3 * corner;
      const b = corner + 1 < cornerCount ? a + 3 : 0;
      const depthA = sign * (corners[a + axis] - limit);
      const depthB = sign * (corners[b + axis] - limit);
      if (depthA >= 0) {
        for (let part = 0; part < 3; part++) spare[written++] = corners[a + part];
      }
      if (depthA * depthB >= 0) continue;
      const share = depthA / (depthA - depthB);
      for (let part = 0; part < 3; part++) {
        spare[written++] = corners[a + part] + (corners[b + part] - corners[a + part]) * share;
      }
    }
    this.corners = spare;
    this.spare = corners;
    this.cornerCount = written / 3;
  }
}
