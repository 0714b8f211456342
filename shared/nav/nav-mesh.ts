import type { Vec3 } from '../geometry/vec3.ts';
import type { Agent } from './agent.ts';

/** The voxel grid that a mesh was baked on. Tile (0, 0) starts at the world origin. */
export interface BakeGrid {
  /** Metres. */
  readonly cellSize: number;
  /** Metres. */
  readonly cellHeight: number;
  /** Cells along a tile's side. */
  readonly tileSize: number;
}

/**
 * Convex polygons and the ground's height inside them.
 *
 * Every `…Starts` array has one entry an owner and one more: the items of owner `i` are those from
 * `starts[i]` up to, but not including, `starts[i + 1]`.
 */
export interface PolygonSurface {
  readonly polygonCount: number;
  /** x, y, z of polygon corners and of the further vertices of detail triangles. */
  readonly vertices: Float32Array;
  readonly cornerStarts: Uint32Array;
  /** Vertex indices, counter-clockwise seen from above. Edge `i` runs from corner `i` to the next. */
  readonly corners: Uint32Array;
  readonly detailStarts: Uint32Array;
  /** Three vertex indices a triangle. A polygon's triangles cover it and follow the ground. */
  readonly detailTriangles: Uint32Array;
}

/** A portal is a stretch of a polygon's edge that leads into another polygon. They come in pairs. */
export interface Portals {
  readonly portalStarts: Uint32Array;
  /** The polygon that it leads into. */
  readonly portalTargets: Uint32Array;
  /** The portal that leads back. */
  readonly portalTwins: Uint32Array;
  /** The edge that it lies on, counted within its polygon. At a tile seam an edge can have several. */
  readonly portalEdges: Uint32Array;
  /** Two vertex indices a portal: its right end, then its left, for someone walking out through it. */
  readonly portalEnds: Uint32Array;
}

/** Ground with a cost of its own. */
export interface NavArea {
  readonly id: string;
  /** What filters know it by, besides its id. Empty when it has none. */
  readonly name: string;
  /** `#rrggbb`. */
  readonly color: string;
  /** Multiplies the distance walked inside. */
  readonly cost: number;
}

export const NO_AREA = -1;

/** A way between two points of the mesh that is not walked. It is shut while either polygon is closed. */
export interface NavLink {
  readonly id: string;
  readonly from: Vec3;
  readonly to: Vec3;
  readonly fromPolygon: number;
  readonly toPolygon: number;
  readonly traversal: string;
  readonly twoWay: boolean;
  /** Multiplies the straight distance between its ends. */
  readonly cost: number;
  /** Empty for none. */
  readonly animation: string;
}

/** The walkable surface for one agent. Plain data: it can be posted to a worker, and is never changed. */
export interface NavMesh extends PolygonSurface, Portals {
  readonly agent: Agent;
  readonly grid: BakeGrid;

  /** Column and row of each tile that has polygons. */
  readonly tileCoordinates: Int32Array;
  /** The polygons of each tile. */
  readonly tileStarts: Uint32Array;

  /** The level objects that close the ground under them while they stand. */
  readonly blockerIds: readonly string[];
  /** Those of them that are out of the way when the level starts, such as an open gate. */
  readonly openBlockers?: readonly string[];
  readonly blockerStarts: Uint32Array;
  /** For each polygon, the blockers over it, as indices into `blockerIds`. */
  readonly polygonBlockers: Uint32Array;

  readonly areas: readonly NavArea[];
  /** For each polygon, an index into `areas`, or `NO_AREA`. */
  readonly polygonAreas: Int32Array;

  readonly links: readonly NavLink[];

  readonly zoneCount: number;
  /**
   * As the level starts, polygons share a zone when each can be reached from the other, on foot or by
   * links. One-way links can also lead from one zone to another: see `canReach`. `NO_ZONE` where it is closed.
   */
  readonly zones: Int32Array;
}

export const NO_ZONE = -1;

/** What a metre across a polygon costs. */
export function groundCost({ areas, polygonAreas }: NavMesh, polygon: number): number {
  return polygonAreas[polygon] === NO_AREA ? 1 : areas[polygonAreas[polygon]].cost;
}

/** The ids of the blockers over a polygon. */
export function blockersOver(mesh: NavMesh, polygon: number): string[] {
  const indices = mesh.polygonBlockers.subarray(mesh.blockerStarts[polygon], mesh.blockerStarts[polygon + 1]);
  return Array.from(indices, (index) => mesh.blockerIds[index]);
}

export type Blockers = Pick<NavMesh, 'blockerIds' | 'openBlockers' | 'blockerStarts' | 'polygonBlockers'>;

/** 1 for each polygon that is closed when the level starts. */
export function closedPolygons(mesh: Blockers): Uint8Array {
  const { blockerIds, blockerStarts, polygonBlockers } = mesh;
  const open = new Set(mesh.openBlockers);
  const closed = new Uint8Array(blockerStarts.length - 1);
  for (let polygon = 0; polygon < closed.length; polygon++) {
    for (let slot = blockerStarts[polygon]; slot < blockerStarts[polygon + 1]; slot++) {
      if (!open.has(blockerIds[polygonBlockers[slot]])) closed[polygon] = 1;
    }
  }
  return closed;
}

/** The vertex that a polygon's edge starts at. */
export function edgeStart({ cornerStarts, corners }: PolygonSurface, polygon: number, edge: number): number {
  return corners[cornerStarts[polygon] + edge];
}

/** The vertex that a polygon's edge ends at. */
export function edgeEnd({ cornerStarts, corners }: PolygonSurface, polygon: number, edge: number): number {
  const next = cornerStarts[polygon] + edge + 1;
  return corners[next < cornerStarts[polygon + 1] ? next : cornerStarts[polygon]];
}
