import { leftOf, nearestAlong } from '../geometry/plan.ts';
import { distance, type Vec3 } from '../geometry/vec3.ts';
import type { NavMesh } from './nav-mesh.ts';
import { PolygonGrid } from './polygon-grid.ts';
import { surfaceHeight } from './surface-height.ts';

export interface MeshPoint {
  readonly position: Vec3;
  readonly polygon: number;
}

/** Squared metres: a point this near the ground can get no nearer, but for rounding. */
const ON_GROUND = 1e-20;

/** Finds the nearest open ground within one agent height of a point. */
export class PolygonLocator {
  private readonly mesh: NavMesh;
  private readonly closed: () => Uint8Array;
  private readonly grid: PolygonGrid;
  /** The best point so far, and after it its squared distance. */
  private readonly best = new Float64Array(4);
  private bestPolygon = -1;
  /** What the current search may not return: these polygons, and ground further above or below than this. */
  private skipped: Uint8Array;
  private mostRise = Infinity;

  /** `closed` has 1 for each polygon that is closed. Where that changes, give a function that tells. */
  constructor(mesh: NavMesh, closed: Uint8Array | (() => Uint8Array)) {
    this.mesh = mesh;
    this.closed = typeof closed === 'function' ? closed : () => closed;
    this.skipped = this.closed();
    this.grid = new PolygonGrid(mesh, mesh.agent.height);
  }

  /** `closed` stands in for the constructor's, for this one search. */
  nearest(point: Vec3, closed = this.closed()): MeshPoint | undefined {
    this.skipped = closed;
    this.mostRise = Infinity;
    return this.search(point);
  }

  /**
   * As `nearest`, but for a point that stands on a floor. The mesh stops a radius short of a ledge, so the
   * nearest ground to a point on its brink can be the ground below.
   */
  nearestOnFloor(point: Vec3): MeshPoint | undefined {
    const { agent, grid } = this.mesh;
    this.skipped = this.closed();
    this.mostRise = agent.climb + grid.cellHeight;
    const level = this.search(point);
    const widestMargin = 2 * (agent.radius + grid.cellSize) + this.mostRise;
    return level && distance(level.position, point) <= widestMargin ? level : this.nearest(point);
  }

  /** As `nearest`, however far away the ground is. It looks at every polygon's box. */
  nearestAnywhere(point: Vec3, closed: Uint8Array): MeshPoint | undefined {
    if (!Number.isFinite(point[0] + point[1] + point[2])) return undefined;
    this.mostRise = Infinity;
    this.best[3] = Infinity;
    this.bestPolygon = -1;
    for (let polygon = 0; polygon < this.mesh.polygonCount; polygon++) {
      if (!closed[polygon] && this.grid.boxDistanceSquared(polygon, point) <= this.best[3])
        this.consider(polygon, point, polygonHolds(this.mesh, polygon, point));
    }
    return this.found();
  }

  /** The polygons, open or closed, whose boxes come within a distance of a point, seen from above. */
  polygonsNear(point: Vec3, reach: number): number[] {
    return this.grid.near(point, reach);
  }

  private found(): MeshPoint | undefined {
    const { best, bestPolygon } = this;
    return bestPolygon < 0 ? undefined : { position: [best[0], best[1], best[2]], polygon: bestPolygon };
  }

  private search(point: Vec3): MeshPoint | undefined {
    const { grid, best } = this;
    const { height, climb } = this.mesh.agent;
    const x = point[0];
    const z = point[2];
    if (!Number.isFinite(x + point[1] + z)) return undefined;
    best[3] = height * height;
    this.bestPolygon = -1;

    const homeColumn = grid.cellOf(x);
    const homeRow = grid.cellOf(z);
    this.searchCell(homeColumn, homeRow, point);
    const isUnderfoot = this.bestPolygon >= 0 && best[0] === x && best[2] === z && best[3] <= climb * climb;
    if (!isUnderfoot) {
      const reach = Math.sqrt(best[3]);
      for (let row = grid.cellOf(z - reach); row <= grid.cellOf(z + reach); row++) {
        for (let column = grid.cellOf(x - reach); column <= grid.cellOf(x + reach); column++) {
          if (column !== homeColumn || row !== homeRow) this.searchCell(column, row, point);
        }
      }
    }
    return this.found();
  }

  private searchCell(column: number, row: number, point: Vec3): void {
    const { grid, best, skipped } = this;
    const { bucketStarts, polygons, boxes } = grid;
    const bucket = grid.bucketOf(column, row);
    const first = bucketStarts[bucket];
    const end = bucketStarts[bucket + 1];
    const x = point[0];
    const z = point[2];
    // Polygons that hold the point come first: a hit among them rules out nearly all the rest.
    for (let entry = first; entry < end; entry++) {
      const polygon = polygons[entry];
      const box = 4 * polygon;
      const isInBox = x >= boxes[box] && x <= boxes[box + 2] && z >= boxes[box + 1] && z <= boxes[box + 3];
      if (!isInBox || skipped[polygon] || !polygonHolds(this.mesh, polygon, point)) continue;
      this.consider(polygon, point, true);
      if (best[3] < ON_GROUND) return;
    }
    for (let entry = first; entry < end; entry++) {
      const polygon = polygons[entry];
      if (skipped[polygon] || grid.boxDistanceSquared(polygon, point) > best[3]) continue;
      if (!polygonHolds(this.mesh, polygon, point)) this.consider(polygon, point, false);
    }
  }

  /** Takes the polygon's point that is nearest as seen from above, so that a slope never slides it. */
  private consider(polygon: number, point: Vec3, isHeld: boolean): void {
    const { vertices, cornerStarts, corners } = this.mesh;
    const { best } = this;
    const x = point[0];
    const z = point[2];
    let nearestX = x;
    let nearestZ = z;
    let planDistance = 0;

    if (!isHeld) {
      // Every edge is tried: where corners lie in line, rounding decides which edges the point is outside of.
      planDistance = Infinity;
      let a = 3 * corners[cornerStarts[polygon + 1] - 1];
      for (let corner = cornerStarts[polygon]; corner < cornerStarts[polygon + 1]; corner++) {
        const b = 3 * corners[corner];
        const along = nearestAlong(vertices[a], vertices[a + 2], vertices[b], vertices[b + 2], x, z);
        const edgeX = vertices[a] + (vertices[b] - vertices[a]) * along;
        const edgeZ = vertices[a + 2] + (vertices[b + 2] - vertices[a + 2]) * along;
        const edgeDistance = (edgeX - x) * (edgeX - x) + (edgeZ - z) * (edgeZ - z);
        if (edgeDistance < planDistance) {
          planDistance = edgeDistance;
          nearestX = edgeX;
          nearestZ = edgeZ;
        }
        a = b;
      }
    }
    if (planDistance > best[3]) return;

    const height = surfaceHeight(this.mesh, polygon, nearestX, nearestZ);
    const rise = Math.abs(height - point[1]);
    const distanceSquared = planDistance + rise * rise;
    if (distanceSquared > best[3] || rise > this.mostRise) return;
    best[0] = nearestX;
    best[1] = height;
    best[2] = nearestZ;
    best[3] = distanceSquared;
    this.bestPolygon = polygon;
  }
}

/** Strictly: a polygon with no area has a point on the line of every edge, and yet does not hold it. */
export function polygonHolds(
  { vertices, cornerStarts, corners }: NavMesh,
  polygon: number,
  point: Vec3,
): boolean {
  let a = 3 * corners[cornerStarts[polygon + 1] - 1];
  for (let corner = cornerStarts[polygon]; corner < cornerStarts[polygon + 1]; corner++) {
    const b = 3 * corners[corner];
    if (leftOf(vertices[a], vertices[a + 2], vertices[b], vertices[b + 2], point[0], point[2]) <= 0)
      return false;
    a = b;
  }
  return true;
}
