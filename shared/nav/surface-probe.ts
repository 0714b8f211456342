import { leftOf, nearestAlong, segmentDistanceSquared } from '../geometry/plan.ts';
import type { NavMesh } from './nav-mesh.ts';
import { NO_POLYGON, polygonSides, type PolygonSides } from './polygon-sides.ts';

/** Metres by which a ray may graze a wall. Paths run along walls and through their corners. */
const GRAZE = 0.002;

/**
 * Moves a point over the mesh as seen from above, on bare numbers and with no allocation.
 * Each method leaves its answer in the fields.
 */
export class SurfaceProbe {
  x = 0;
  z = 0;
  polygon = NO_POLYGON;
  /** After a `cast` that was stopped: how far along it got, from 0 to 1. */
  share = 1;
  /** The unit normal of the wall that stopped it, which points to the open side. */
  normalX = 0;
  normalZ = 0;
  /** The closed polygon beyond that wall, or `NO_POLYGON` at the mesh's edge. */
  beyond = NO_POLYGON;

  private readonly sides: PolygonSides;
  private readonly isOpen: (polygon: number) => boolean;
  private readonly pending: Int32Array;
  private pendingCount = 0;
  /** A polygon is marked with the number of the last query that reached it, so nothing needs clearing. */
  private readonly marks: Float64Array;
  private query = 0;

  constructor(mesh: NavMesh, isOpen: (polygon: number) => boolean) {
    this.sides = polygonSides(mesh);
    this.isOpen = isOpen;
    this.pending = new Int32Array(mesh.polygonCount);
    this.marks = new Float64Array(mesh.polygonCount);
  }

  /** Follows a straight line from a point of `start` until a wall stops it. True if none does. */
  cast(start: number, x: number, z: number, toX: number, toZ: number): boolean {
    const { sideStarts, sideEnds, sideTargets } = this.sides;
    const graze = GRAZE * Math.sqrt((toX - x) * (toX - x) + (toZ - z) * (toZ - z));
    let furthest = -1;
    let wall = -1;
    this.begin(start);
    // Through a vertex there is more than one way on, so every side that the line touches is tried.
    for (let next = 0; next < this.pendingCount; next++) {
      const polygon = this.pending[next];
      let holdsEnd = true;
      for (let side = sideStarts[polygon]; side < sideStarts[polygon + 1]; side++) {
        const ax = sideEnds[4 * side];
        const az = sideEnds[4 * side + 1];
        const bx = sideEnds[4 * side + 2];
        const bz = sideEnds[4 * side + 3];
        const endInside = leftOf(ax, az, bx, bz, toX, toZ);
        const target = sideTargets[side];
        if (endInside > 0) {
          // From a vertex, the line may leave through any polygon round it.
          const isAtStart =
            Math.abs(ax - x) + Math.abs(az - z) <= GRAZE || Math.abs(bx - x) + Math.abs(bz - z) <= GRAZE;
          if (isAtStart && target !== NO_POLYGON && this.isOpen(target)) this.visit(target);
          continue;
        }
        const asideOfA = leftOf(x, z, toX, toZ, ax, az);
        const asideOfB = leftOf(x, z, toX, toZ, bx, bz);
        const isTouched = Math.min(asideOfA, asideOfB) <= graze && Math.max(asideOfA, asideOfB) >= -graze;
        if (isTouched && segmentDistanceSquared(ax, az, bx, bz, toX, toZ) <= GRAZE * GRAZE) {
          const along = nearestAlong(ax, az, bx, bz, toX, toZ);
          return this.reach(polygon, ax + (bx - ax) * along, az + (bz - az) * along);
        }
        holdsEnd = false;
        if (!isTouched) continue;
        const isPortal = target !== NO_POLYGON && this.isOpen(target);
        if (isPortal) this.visit(target);

        const crossing = asideOfA < asideOfB ? Math.min(1, Math.max(0, asideOfA / (asideOfA - asideOfB))) : 0;
        const hitX = ax + (bx - ax) * crossing;
        const hitZ = az + (bz - az) * crossing;
        const share = nearestAlong(x, z, toX, toZ, hitX, hitZ);
        if (isPortal || share <= furthest || asideOfB - asideOfA <= 0) continue;
        furthest = share;
        wall = side;
        this.place(polygon, hitX, hitZ);
      }
      if (holdsEnd) return this.reach(polygon, toX, toZ);
    }
    if (wall < 0) this.place(start, x, z);
    this.share = Math.max(0, furthest);
    this.noteWall(wall);
    return false;
  }

  /** Goes as near to a point as it can, along any wall in the way, and no further than that point is. */
  slide(start: number, x: number, z: number, toX: number, toZ: number): void {
    const { sideStarts, sideEnds, sideTargets } = this.sides;
    const stepSquared = (toX - x) * (toX - x) + (toZ - z) * (toZ - z);
    const reach = Math.sqrt(stepSquared) / 2 + GRAZE;
    let nearest = stepSquared;
    this.place(start, x, z);
    this.begin(start);
    for (let next = 0; next < this.pendingCount; next++) {
      const polygon = this.pending[next];
      if (this.holds(polygon, toX, toZ)) return this.place(polygon, toX, toZ);
      for (let side = sideStarts[polygon]; side < sideStarts[polygon + 1]; side++) {
        const ax = sideEnds[4 * side];
        const az = sideEnds[4 * side + 1];
        const bx = sideEnds[4 * side + 2];
        const bz = sideEnds[4 * side + 3];
        const target = sideTargets[side];
        if (target !== NO_POLYGON) {
          const fromMiddle = segmentDistanceSquared(ax, az, bx, bz, (x + toX) / 2, (z + toZ) / 2);
          if (fromMiddle <= reach * reach && this.isOpen(target)) this.visit(target);
        }
        const along = nearestAlong(ax, az, bx, bz, toX, toZ);
        const sideX = ax + (bx - ax) * along;
        const sideZ = az + (bz - az) * along;
        const missed = (sideX - toX) * (sideX - toX) + (sideZ - toZ) * (sideZ - toZ);
        const moved = (sideX - x) * (sideX - x) + (sideZ - z) * (sideZ - z);
        if (missed >= nearest || moved > stepSquared * (1 + 1e-9)) continue;
        nearest = missed;
        this.place(polygon, sideX, sideZ);
      }
    }
  }

  /** From a point of closed ground, goes to the nearest open ground that adjoins it. False if none does. */
  escape(start: number, x: number, z: number): boolean {
    const { sideStarts, sideEnds, sideTargets } = this.sides;
    let nearest = Infinity;
    this.begin(start);
    for (let next = 0; next < this.pendingCount; next++) {
      const polygon = this.pending[next];
      for (let side = sideStarts[polygon]; side < sideStarts[polygon + 1]; side++) {
        const target = sideTargets[side];
        if (target === NO_POLYGON) continue;
        const [ax, az, bx, bz] = sideEnds.subarray(4 * side, 4 * side + 4);
        const distanceSquared = segmentDistanceSquared(ax, az, bx, bz, x, z);
        if (distanceSquared >= nearest) continue;
        if (this.isOpen(target)) {
          const along = nearestAlong(ax, az, bx, bz, x, z);
          nearest = distanceSquared;
          this.place(target, ax + (bx - ax) * along, az + (bz - az) * along);
        } else this.visit(target);
      }
    }
    return nearest < Infinity;
  }

  /** Strictly, since a polygon with no area has every point of a whole line on its edges. */
  private holds(polygon: number, x: number, z: number): boolean {
    const { sideStarts, sideEnds } = this.sides;
    for (let at = 4 * sideStarts[polygon]; at < 4 * sideStarts[polygon + 1]; at += 4) {
      if (leftOf(sideEnds[at], sideEnds[at + 1], sideEnds[at + 2], sideEnds[at + 3], x, z) <= 0) return false;
    }
    return true;
  }

  private begin(start: number): void {
    this.query++;
    this.pendingCount = 0;
    this.visit(start);
  }

  private visit(polygon: number): void {
    if (this.marks[polygon] === this.query) return;
    this.marks[polygon] = this.query;
    this.pending[this.pendingCount++] = polygon;
  }

  private place(polygon: number, x: number, z: number): void {
    this.polygon = polygon;
    this.x = x;
    this.z = z;
  }

  private reach(polygon: number, x: number, z: number): true {
    this.place(polygon, x, z);
    this.share = 1;
    return true;
  }

  private noteWall(side: number): void {
    const { sideEnds, sideTargets } = this.sides;
    const dx = side < 0 ? 0 : sideEnds[4 * side + 2] - sideEnds[4 * side];
    const dz = side < 0 ? 0 : sideEnds[4 * side + 3] - sideEnds[4 * side + 1];
    const length = Math.sqrt(dx * dx + dz * dz) || 1;
    this.normalX = dz / length;
    this.normalZ = -dx / length;
    this.beyond = side < 0 ? NO_POLYGON : sideTargets[side];
  }
}
