// Snap rounding. Every corner moves to the nearest of a set of well separated points, and every edge is led
// through the points that it passes. Faces that touched then share whole edges, and slivers fold away.
import { firstWhere } from '../../base/first-where.ts';
import { type Outline, planDistance } from '../../geometry/convex.ts';
import { nearestAlong } from '../../geometry/plan.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import type { TileFrame } from './tile-frame.ts';

/** A place seen from above, which faces on all storeys share. */
export interface SnapPoint {
  readonly id: number;
  readonly x: number;
  readonly z: number;
}

export interface SnappedCorner {
  readonly point: SnapPoint;
  readonly y: number;
}

/** Wide enough that a look-up mostly needs one cell. */
const WELDS_PER_CELL = 32;
/** Keeps a point that is exactly one weld from an edge from counting for one side of it only. */
const REACH_SLACK = 1.0001234;

export class SnapPoints {
  private readonly frame: TileFrame;
  private readonly cells = new Map<number, SnapPoint[]>();
  private readonly inOrderOfX: SnapPoint[] = [];

  constructor(outlines: readonly Outline[], frame: TileFrame) {
    this.frame = frame;
    for (const outline of outlines) {
      for (const corner of outline) this.pointFor(corner);
    }
    this.inOrderOfX.sort((a, b) => a.x - b.x);
  }

  get count(): number {
    return this.inOrderOfX.length;
  }

  /** One of the outlines given at the start. Fewer than three corners are left of a sliver. */
  snap(outline: Outline): SnappedCorner[] {
    const points = outline.map((corner) => this.pointFor(corner));
    const ring: SnappedCorner[] = [];
    for (const [corner, from] of outline.entries()) {
      const next = (corner + 1) % outline.length;
      const to = outline[next];
      extend(ring, { point: points[corner], y: from[1] });
      for (const point of this.pointsAlong(from, to, points[corner], points[next])) {
        const share = nearestAlong(from[0], from[2], to[0], to[2], point.x, point.z);
        extend(ring, { point, y: from[1] + (to[1] - from[1]) * share });
      }
    }
    closeRing(ring);
    return ring;
  }

  /** The nearest point within a weld, which is added if there is none. */
  private pointFor(corner: Vec3): SnapPoint {
    const { minX, maxX, minZ, maxZ, weld } = this.frame;
    const x = ontoSeam(corner[0], minX, maxX, weld);
    const z = ontoSeam(corner[2], minZ, maxZ, weld);
    let nearest: SnapPoint | undefined;
    let least = weld * weld;
    for (let row = this.cellOf(z - weld); row <= this.cellOf(z + weld); row++) {
      for (let column = this.cellOf(x - weld); column <= this.cellOf(x + weld); column++) {
        for (const point of this.cells.get(cellKey(column, row)) ?? []) {
          const distanceSquared = (point.x - x) * (point.x - x) + (point.z - z) * (point.z - z);
          if (distanceSquared > least) continue;
          nearest = point;
          least = distanceSquared;
        }
      }
    }
    return nearest ?? this.add(x, z);
  }

  private add(x: number, z: number): SnapPoint {
    const point = { id: this.count, x, z };
    const key = cellKey(this.cellOf(x), this.cellOf(z));
    this.cells.set(key, [...(this.cells.get(key) ?? []), point]);
    this.inOrderOfX.push(point);
    return point;
  }

  private cellOf(coordinate: number): number {
    return Math.floor(coordinate / (WELDS_PER_CELL * this.frame.weld));
  }

  /** Measured from the edge as it was before snapping, so that all edges on one line find the same points. */
  private pointsAlong(from: Vec3, to: Vec3, start: SnapPoint, end: SnapPoint): SnapPoint[] {
    if (start === end) return [];
    const { inOrderOfX } = this;
    const reach = this.frame.weld * REACH_SLACK;
    const length = planDistance(from, to);
    const alongX = (to[0] - from[0]) / length;
    const alongZ = (to[2] - from[2]) / length;
    const along = ({ x, z }: SnapPoint): number => (x - from[0]) * alongX + (z - from[2]) * alongZ;

    const found: SnapPoint[] = [];
    const lastX = Math.max(start.x, end.x) + 2 * reach;
    const firstX = Math.min(start.x, end.x) - 2 * reach;
    let index = firstWhere(inOrderOfX.length, (at) => inOrderOfX[at].x >= firstX);
    for (; index < inOrderOfX.length && inOrderOfX[index].x <= lastX; index++) {
      const point = inOrderOfX[index];
      const aside = (point.x - from[0]) * alongZ - (point.z - from[2]) * alongX;
      if (aside > reach || aside < -reach) continue;
      if (along(point) > along(start) && along(point) < along(end)) found.push(point);
    }
    return found.length > 1 ? found.sort((a, b) => along(a) - along(b)) : found;
  }
}

function cellKey(column: number, row: number): number {
  return (Math.imul(column, 0x9e3779b1) + row) >> 1;
}

function ontoSeam(coordinate: number, low: number, high: number, weld: number): number {
  if (coordinate <= low + weld) return low;
  return coordinate >= high - weld ? high : coordinate;
}

/** Leaves out repeats, and spikes that go out and come straight back. */
function extend(ring: SnappedCorner[], corner: SnappedCorner): void {
  if (ring.at(-2)?.point === corner.point) ring.pop();
  else if (ring.at(-1)?.point !== corner.point) ring.push(corner);
}

/** Does the same where the ring's end meets its start. */
function closeRing(ring: SnappedCorner[]): void {
  while (ring.length >= 3) {
    const last = ring.length - 1;
    if (ring[last].point === ring[0].point || ring[last - 1].point === ring[0].point) ring.pop();
    else if (ring[last].point === ring[1].point) ring.shift();
    else return;
  }
}
