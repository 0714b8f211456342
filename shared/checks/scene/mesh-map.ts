import { appendTo } from '../../base/append-to.ts';
import { planDistance } from '../../geometry/convex.ts';
import { headingTo, nearestOnSegment } from '../../geometry/outline.ts';
import { leftOf } from '../../geometry/plan.ts';
import { pointAt, type Vec3 } from '../../geometry/vec3.ts';
import { polygonArea } from '../../nav/mesh-area.ts';
import { closedPolygons, edgeEnd, edgeStart, type NavLink, type NavMesh } from '../../nav/nav-mesh.ts';
import { PolygonGrid } from '../../nav/polygon-grid.ts';
import { type MeshPoint, PolygonLocator } from '../../nav/polygon-locator.ts';
import { surfaceHeight } from '../../nav/surface-height.ts';
import { type NavScene, perScene } from './nav-scene.ts';
import { Regions } from './regions.ts';

/** A link in one direction. */
export interface Hop {
  readonly id: string;
  readonly from: MeshPoint;
  readonly to: MeshPoint;
  readonly traversal: string;
  readonly isOneWay: boolean;
  /** It runs against a one-way link. */
  readonly isWrongWay: boolean;
}

/** A move from one polygon into another. */
export interface Move {
  readonly leaves: Vec3;
  readonly arrives: MeshPoint;
  readonly hop?: Hop;
}

/** A stretch of a polygon's edge with no polygon beyond it. */
export interface Border {
  readonly polygon: number;
  readonly from: Vec3;
  readonly to: Vec3;
  readonly outward: Vec3;
}

const SHORTEST_BORDER_M = 0.01;

/** What the probe, the link generator and the checks ask of a mesh. */
export class MeshMap {
  readonly mesh: NavMesh;
  readonly closed: Uint8Array;
  /** Finds open ground only, as a path query does. */
  readonly locator: PolygonLocator;
  /** Finds the ground under blockers too. */
  readonly openLocator: PolygonLocator;
  readonly hops: readonly Hop[];
  /** With all blockers standing. */
  readonly regions: Regions;
  /** With all blockers gone. */
  readonly openRegions: Regions;
  private readonly grid: PolygonGrid;
  private readonly hopsByPolygon = new Map<number, Hop[]>();

  constructor({ mesh }: Pick<NavScene, 'mesh'>) {
    const noneClosed = new Uint8Array(mesh.polygonCount);
    this.mesh = mesh;
    this.closed = closedPolygons(mesh);
    this.locator = new PolygonLocator(mesh, this.closed);
    this.openLocator = new PolygonLocator(mesh, noneClosed);
    this.grid = new PolygonGrid(mesh, mesh.agent.height);
    this.hops = mesh.links.flatMap(hopsOf);
    for (const hop of this.hops) appendTo(this.hopsByPolygon, hop.from.polygon, hop);
    const joins = this.hops
      .filter((hop) => !hop.isWrongWay)
      .map(({ from, to }) => [from.polygon, to.polygon] as const);
    this.regions = Regions.of(mesh, this.closed, joins);
    this.openRegions = Regions.of(mesh, noneClosed, joins);
  }

  /** The mesh on every storey at a place. */
  pointsAt(x: number, z: number): MeshPoint[] {
    const { grid } = this;
    const bucket = grid.bucketOf(grid.cellOf(x), grid.cellOf(z));
    const points: MeshPoint[] = [];
    for (let entry = grid.bucketStarts[bucket]; entry < grid.bucketStarts[bucket + 1]; entry++) {
      const polygon = grid.polygons[entry];
      if (this.holds(polygon, x, z))
        points.push({ polygon, position: [x, surfaceHeight(this.mesh, polygon, x, z), z] });
    }
    return points;
  }

  /** Those whose boxes come within `reach` of a point, seen from above. */
  polygonsNear([x, , z]: Vec3, reach: number): number[] {
    const { boxes } = this.grid;
    const near: number[] = [];
    for (let at = 0; at < boxes.length; at += 4) {
      const away = Math.max(boxes[at] - x, x - boxes[at + 2], boxes[at + 1] - z, z - boxes[at + 3]);
      if (away <= reach) near.push(at / 4);
    }
    return near;
  }

  /** The mesh at a point, give or take `slack` in height. */
  underfoot([x, y, z]: Vec3, slack: number): MeshPoint | undefined {
    return this.pointsAt(x, z).find(({ position }) => Math.abs(position[1] - y) <= slack);
  }

  /** Through each portal at its nearest point, and along each link, also against its direction. */
  movesFrom({ polygon, position }: MeshPoint): Move[] {
    const { portalStarts, portalTargets } = this.mesh;
    const moves: Move[] = [];
    for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++) {
      const leaves = nearestOnSegment(...this.endsOf(portal), position);
      moves.push({ leaves, arrives: { polygon: portalTargets[portal], position: leaves } });
    }
    for (const hop of this.hopsByPolygon.get(polygon) ?? []) {
      moves.push({ leaves: hop.from.position, arrives: hop.to, hop });
    }
    return moves;
  }

  bordersOf(polygon: number): Border[] {
    const { mesh } = this;
    const borders: Border[] = [];
    for (let edge = 0; edge < mesh.cornerStarts[polygon + 1] - mesh.cornerStarts[polygon]; edge++) {
      const start = pointAt(mesh.vertices, edgeStart(mesh, polygon, edge));
      const end = pointAt(mesh.vertices, edgeEnd(mesh, polygon, edge));
      const [alongX, , alongZ] = headingTo(start, end);
      const stops = [start, ...this.portalEndsOn(polygon, edge, start), end];
      for (let stop = 0; stop < stops.length; stop += 2) {
        const [from, to] = [stops[stop], stops[stop + 1]];
        if (planDistance(from, to) < SHORTEST_BORDER_M) continue;
        borders.push({ polygon, from, to, outward: [-alongZ, 0, alongX] });
      }
    }
    return borders;
  }

  /** The point of a polygon over or under a place. */
  onPolygon(polygon: number, [x, , z]: Vec3): MeshPoint {
    return { polygon, position: [x, surfaceHeight(this.mesh, polygon, x, z), z] };
  }

  /** A point moved up to `metres` toward its polygon's middle, so that rounding leaves it on the mesh. */
  inset({ polygon, position }: MeshPoint, metres: number): MeshPoint {
    const { vertices, cornerStarts, corners } = this.mesh;
    const ring = Array.from(corners.subarray(cornerStarts[polygon], cornerStarts[polygon + 1]));
    const mean = (axis: number): number =>
      ring.reduce((sum, vertex) => sum + vertices[3 * vertex + axis], 0) / ring.length;
    const middle: Vec3 = [mean(0), 0, mean(2)];
    const [x, , z] = headingTo(position, middle);
    const reach = Math.min(metres, planDistance(position, middle));
    return this.onPolygon(polygon, [position[0] + x * reach, 0, position[2] + z * reach]);
  }

  private endsOf(portal: number): [Vec3, Vec3] {
    const { vertices, portalEnds } = this.mesh;
    return [pointAt(vertices, portalEnds[2 * portal]), pointAt(vertices, portalEnds[2 * portal + 1])];
  }

  /** In order along the edge. */
  private portalEndsOn(polygon: number, edge: number, start: Vec3): Vec3[] {
    const { portalStarts, portalEdges } = this.mesh;
    const ends: Vec3[] = [];
    for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++) {
      if (portalEdges[portal] === edge) ends.push(...this.endsOf(portal));
    }
    return ends.sort((a, b) => planDistance(start, a) - planDistance(start, b));
  }

  private holds(polygon: number, x: number, z: number): boolean {
    const { vertices, cornerStarts, corners } = this.mesh;
    let a = 3 * corners[cornerStarts[polygon + 1] - 1];
    for (let corner = cornerStarts[polygon]; corner < cornerStarts[polygon + 1]; corner++) {
      const b = 3 * corners[corner];
      if (leftOf(vertices[a], vertices[a + 2], vertices[b], vertices[b + 2], x, z) < 0) return false;
      a = b;
    }
    return polygonArea(this.mesh, polygon) > 0;
  }
}

export const meshMapOf = perScene((scene) => new MeshMap(scene));

function hopsOf(link: NavLink): Hop[] {
  const from = { position: link.from, polygon: link.fromPolygon };
  const to = { position: link.to, polygon: link.toPolygon };
  const shared = { id: link.id, traversal: link.traversal, isOneWay: !link.twoWay };
  return [
    { ...shared, from, to, isWrongWay: false },
    { ...shared, from: to, to: from, isWrongWay: !link.twoWay },
  ];
}
