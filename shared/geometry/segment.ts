import type { TriangleSoup } from './soup.ts';
import type { Vec3 } from './vec3.ts';

/** A share of a segment. What only touches an end is not in the way. */
export const END_MARGIN = 1e-7;
/** Keeps a segment from slipping between two triangles that share an edge. */
const EDGE_SLACK = 1e-9;
/** Stands in for 1 ÷ 0, which would give NaN on a box's face. */
const HUGE = 1e300;
/** Metres. It gives flat boxes a thickness. */
const BOX_SLACK = 1e-6;

/** A straight line between two points, aimed again and again so that casting it makes no garbage. */
export class Segment {
  x = 0;
  y = 0;
  z = 0;
  dx = 0;
  dy = 0;
  dz = 0;
  /** The share of it that still matters. A search for the nearest hit shortens it, and below 0 it meets nothing. */
  reach = 1;
  private perX = 0;
  private perY = 0;
  private perZ = 0;

  aim(from: Vec3, to: Vec3): this {
    this.x = from[0];
    this.y = from[1];
    this.z = from[2];
    this.dx = to[0] - from[0];
    this.dy = to[1] - from[1];
    this.dz = to[2] - from[2];
    this.perX = this.dx === 0 ? HUGE : 1 / this.dx;
    this.perY = this.dy === 0 ? HUGE : 1 / this.dy;
    this.perZ = this.dz === 0 ? HUGE : 1 / this.dz;
    this.reach = 1;
    return this;
  }

  /** The share at which it enters a box (least x, y, z, then greatest), or `Infinity`. */
  entryIntoBox(box: readonly number[]): number {
    const lowX = (box[0] - BOX_SLACK - this.x) * this.perX;
    const highX = (box[3] + BOX_SLACK - this.x) * this.perX;
    const lowY = (box[1] - BOX_SLACK - this.y) * this.perY;
    const highY = (box[4] + BOX_SLACK - this.y) * this.perY;
    const lowZ = (box[2] - BOX_SLACK - this.z) * this.perZ;
    const highZ = (box[5] + BOX_SLACK - this.z) * this.perZ;
    let enter = lowX < highX ? lowX : highX;
    let exit = lowX < highX ? highX : lowX;
    const enterY = lowY < highY ? lowY : highY;
    const exitY = lowY < highY ? highY : lowY;
    const enterZ = lowZ < highZ ? lowZ : highZ;
    const exitZ = lowZ < highZ ? highZ : lowZ;
    if (enterY > enter) enter = enterY;
    if (enterZ > enter) enter = enterZ;
    if (enter < 0) enter = 0;
    if (exitY < exit) exit = exitY;
    if (exitZ < exit) exit = exitZ;
    return enter <= exit ? enter : Infinity;
  }

  /** The share at which it passes through a triangle, from either side, or `Infinity`. */
  crossingOfTriangle({ positions, indices }: TriangleSoup, triangle: number): number {
    const a = 3 * indices[3 * triangle];
    const b = 3 * indices[3 * triangle + 1];
    const c = 3 * indices[3 * triangle + 2];
    const abX = positions[b] - positions[a];
    const abY = positions[b + 1] - positions[a + 1];
    const abZ = positions[b + 2] - positions[a + 2];
    const acX = positions[c] - positions[a];
    const acY = positions[c + 1] - positions[a + 1];
    const acZ = positions[c + 2] - positions[a + 2];
    const acrossX = this.dy * acZ - this.dz * acY;
    const acrossY = this.dz * acX - this.dx * acZ;
    const acrossZ = this.dx * acY - this.dy * acX;
    const volume = abX * acrossX + abY * acrossY + abZ * acrossZ;
    if (volume === 0) return Infinity;

    const startX = this.x - positions[a];
    const startY = this.y - positions[a + 1];
    const startZ = this.z - positions[a + 2];
    const towardB = (startX * acrossX + startY * acrossY + startZ * acrossZ) / volume;
    if (towardB < -EDGE_SLACK || towardB > 1 + EDGE_SLACK) return Infinity;
    const turnX = startY * abZ - startZ * abY;
    const turnY = startZ * abX - startX * abZ;
    const turnZ = startX * abY - startY * abX;
    const towardC = (this.dx * turnX + this.dy * turnY + this.dz * turnZ) / volume;
    if (towardC < -EDGE_SLACK || towardB + towardC > 1 + EDGE_SLACK) return Infinity;
    const share = (acX * turnX + acY * turnY + acZ * turnZ) / volume;
    return share > END_MARGIN && share < 1 - END_MARGIN ? share : Infinity;
  }
}
