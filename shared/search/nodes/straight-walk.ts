import { distance, type Vec3 } from '../../geometry/vec3.ts';
import { groundCost, type NavMesh } from '../../nav/nav-mesh.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { surfaceHeight } from '../../nav/surface-height.ts';

/** Metres. A line that passes a portal's end this closely goes through it. */
const GRAZE = 1e-4;

/** The polygons under a straight line, in order, and the share of its length at which each begins. */
export interface Crossing {
  readonly polygons: readonly number[];
  readonly shares: readonly number[];
}

/**
 * Tells whether a straight line stays on the mesh. It spreads through every portal that the line touches, where a
 * ray would pick one, because lines between cell centres run through corners and along edges all the time.
 */
export class StraightWalker {
  private readonly mesh: NavMesh;
  /** The polygons that have been reached. For each: how far along the line, and from which entry of this list. */
  private readonly reached: Int32Array;
  private readonly entered: Float64Array;
  private readonly cameFrom: Int32Array;
  private readonly marks: Float64Array;
  private mark = 0;
  private length = 0;

  constructor(mesh: NavMesh) {
    this.mesh = mesh;
    this.reached = new Int32Array(mesh.polygonCount);
    this.entered = new Float64Array(mesh.polygonCount);
    this.cameFrom = new Int32Array(mesh.polygonCount);
    this.marks = new Float64Array(mesh.polygonCount);
  }

  canWalk(from: MeshPoint, to: MeshPoint, mayEnter?: (polygon: number) => boolean): boolean {
    return from.polygon === to.polygon || this.spread(from, to, mayEnter) >= 0;
  }

  cross(from: MeshPoint, to: MeshPoint, mayEnter?: (polygon: number) => boolean): Crossing | undefined {
    const polygons: number[] = [];
    const shares: number[] = [];
    for (let entry = this.spread(from, to, mayEnter); entry >= 0; entry = this.cameFrom[entry]) {
      polygons.push(this.reached[entry]);
      shares.push(this.length > 0 ? Math.min(1, this.entered[entry] / this.length) : 0);
    }
    return polygons.length > 0 ? { polygons: polygons.reverse(), shares: shares.reverse() } : undefined;
  }

  /** The line's length, with each part times the cost of its ground. */
  costOf(from: MeshPoint, to: MeshPoint, { polygons, shares }: Crossing): number {
    let rate = 0;
    for (const [index, polygon] of polygons.entries()) {
      rate += groundCost(this.mesh, polygon) * ((shares.at(index + 1) ?? 1) - shares[index]);
    }
    return rate * distance(from.position, to.position);
  }

  /** Points on the ground between two ends that can be walked between, at most `spacing` apart. */
  pointsBetween(from: MeshPoint, to: MeshPoint, spacing: number): MeshPoint[] {
    const crossing = this.cross(from, to);
    if (!crossing) return [];
    const count = Math.ceil(this.length / spacing);
    const points: MeshPoint[] = [];
    let span = 0;
    for (let index = 1; index < count; index++) {
      const share = index / count;
      while ((crossing.shares.at(span + 1) ?? 1) < share) span++;
      const polygon = crossing.polygons[span];
      const x = from.position[0] + share * (to.position[0] - from.position[0]);
      const z = from.position[2] + share * (to.position[2] - from.position[2]);
      points.push(groundPoint(this.mesh, polygon, x, z));
    }
    return points;
  }

  /** The entry of `reached` that holds the far end's polygon, or −1. */
  private spread(from: MeshPoint, to: MeshPoint, mayEnter?: (polygon: number) => boolean): number {
    const { vertices, portalStarts, portalEnds, portalTargets } = this.mesh;
    const { reached, entered, marks } = this;
    const startX = from.position[0];
    const startZ = from.position[2];
    const dx = to.position[0] - startX;
    const dz = to.position[2] - startZ;
    const length = Math.sqrt(dx * dx + dz * dz);
    const aheadX = length > 0 ? dx / length : 1;
    const aheadZ = length > 0 ? dz / length : 0;
    const mark = ++this.mark;
    this.length = length;
    reached[0] = from.polygon;
    entered[0] = 0;
    this.cameFrom[0] = -1;
    marks[from.polygon] = mark;

    let count = 1;
    for (let entry = 0; entry < count; entry++) {
      const polygon = reached[entry];
      if (polygon === to.polygon) return entry;
      for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++) {
        const next = portalTargets[portal];
        if (marks[next] === mark) continue;
        const ax = vertices[3 * portalEnds[2 * portal]] - startX;
        const az = vertices[3 * portalEnds[2 * portal] + 2] - startZ;
        const bx = vertices[3 * portalEnds[2 * portal + 1]] - startX;
        const bz = vertices[3 * portalEnds[2 * portal + 1] + 2] - startZ;
        const asideA = ax * aheadZ - az * aheadX;
        const asideB = bx * aheadZ - bz * aheadX;
        if (Math.min(asideA, asideB) > GRAZE || Math.max(asideA, asideB) < -GRAZE) continue;

        let alongA = ax * aheadX + az * aheadZ;
        let alongB = bx * aheadX + bz * aheadZ;
        const runsAlong = Math.abs(asideA) <= GRAZE && Math.abs(asideB) <= GRAZE;
        if (!runsAlong) {
          alongA += (alongB - alongA) * Math.min(1, Math.max(0, asideA / (asideA - asideB)));
          alongB = alongA;
        }
        const along = Math.max(entered[entry], Math.min(alongA, alongB));
        if (along > Math.min(length, Math.max(alongA, alongB)) + GRAZE) continue;
        if (mayEnter && !mayEnter(next)) continue;
        marks[next] = mark;
        reached[count] = next;
        entered[count] = along;
        this.cameFrom[count++] = entry;
      }
    }
    return -1;
  }
}

/** Its height is rounded as the mesh's own are, so that a level floor has one height throughout. */
export function groundPoint(mesh: NavMesh, polygon: number, x: number, z: number): MeshPoint {
  const position: Vec3 = [x, Math.fround(surfaceHeight(mesh, polygon, x, z)), z];
  return { position, polygon };
}
