import { edgeEnd, edgeStart, NO_AREA, type NavMesh } from '../../nav/nav-mesh.ts';
import { openingsOf } from '../../nav/polygon-sides.ts';

export const NONE = -1;

/**
 * Each polygon as a counter-clockwise ring of sides. Edges are split at the ends of portals, so that a side is
 * either a whole portal or all wall. A side also stands for the polygon's corner at which it starts.
 */
export class Rings {
  readonly starts: Int32Array;
  /** The vertex at which each side starts, and its x and z. */
  readonly vertices: Int32Array;
  readonly places: Float32Array;
  readonly next: Int32Array;
  readonly previous: Int32Array;
  readonly polygons: Int32Array;
  /** `NONE` for a wall. */
  readonly portals: Int32Array;
  readonly twins: Int32Array;
  /** Polygons of one group open and close together. Those of group 0 never close. */
  readonly groups: Int32Array;
  readonly canClose: boolean;
  /** 1 for each side through which one comes into another group, and one that can close. */
  readonly isGate: Uint8Array;

  constructor(mesh: NavMesh) {
    const vertices: number[] = [];
    const portals: number[] = [];
    this.starts = new Int32Array(mesh.polygonCount + 1);
    for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
      addRing(mesh, polygon, vertices, portals);
      this.starts[polygon + 1] = vertices.length;
    }
    const count = vertices.length;
    this.vertices = new Int32Array(vertices);
    this.portals = new Int32Array(portals);
    this.places = new Float32Array(2 * count);
    this.next = new Int32Array(count);
    this.previous = new Int32Array(count);
    this.polygons = new Int32Array(count);
    this.groups = groupPolygons(mesh);
    this.canClose = this.groups.some((group) => group !== 0);

    const portalSides = new Int32Array(mesh.portalTwins.length).fill(NONE);
    for (let side = 0, polygon = 0; side < count; side++) {
      while (side >= this.starts[polygon + 1]) polygon++;
      const next = side + 1 < this.starts[polygon + 1] ? side + 1 : this.starts[polygon];
      this.next[side] = next;
      this.previous[next] = side;
      this.polygons[side] = polygon;
      this.places[2 * side] = mesh.vertices[3 * vertices[side]];
      this.places[2 * side + 1] = mesh.vertices[3 * vertices[side] + 2];
      if (portals[side] !== NONE) portalSides[portals[side]] = side;
    }
    this.twins = this.portals.map((portal) =>
      portal === NONE ? NONE : portalSides[mesh.portalTwins[portal]],
    );
    this.isGate = new Uint8Array(count);
    if (this.canClose) this.markGates();
  }

  /** The next side counter-clockwise that starts at the same place; `NONE` if a wall comes first. */
  turn(side: number): number {
    return this.twins[this.previous[side]];
  }

  private markGates(): void {
    const { twins, polygons, groups } = this;
    for (let side = 0; side < twins.length; side++) {
      const group = groups[polygons[side]];
      if (twins[side] !== NONE)
        this.isGate[side] = Number(group !== 0 && group !== groups[polygons[twins[side]]]);
    }
  }
}

function addRing(mesh: NavMesh, polygon: number, starts: number[], portals: number[]): void {
  const { vertices, cornerStarts, portalEnds } = mesh;
  let reached = edgeStart(mesh, polygon, 0);
  const addSide = (end: number, portal: number): void => {
    if (vertices[3 * end] === vertices[3 * reached] && vertices[3 * end + 2] === vertices[3 * reached + 2])
      return;
    starts.push(reached);
    portals.push(portal);
    reached = end;
  };
  for (let edge = 0; edge < cornerStarts[polygon + 1] - cornerStarts[polygon]; edge++) {
    for (const { portal } of openingsOf(mesh, polygon, edge)) {
      addSide(portalEnds[2 * portal], NONE);
      addSide(portalEnds[2 * portal + 1], portal);
    }
    addSide(edgeEnd(mesh, polygon, edge), NONE);
  }
}

function groupPolygons({ polygonAreas, blockerStarts, polygonBlockers }: NavMesh): Int32Array {
  const groups = new Map<string, number>();
  return polygonAreas.map((area, polygon) => {
    if (area === NO_AREA && blockerStarts[polygon] === blockerStarts[polygon + 1]) return 0;
    const key = `${area} ${polygonBlockers.subarray(blockerStarts[polygon], blockerStarts[polygon + 1]).join()}`;
    const group = groups.get(key) ?? groups.size + 1;
    groups.set(key, group);
    return group;
  });
}
