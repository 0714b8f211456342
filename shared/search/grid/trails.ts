import { distance, lerp, pointAt } from '../../geometry/vec3.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import type { PlacedNodes } from '../nodes/node-graph.ts';
import { groundPoint } from '../nodes/straight-walk.ts';

/** A way from a point to a node. Each of its legs lies in one polygon, and so can be walked straight. */
export interface Trail {
  /** From the point on, and without the node. */
  readonly points: MeshPoint[];
  readonly node: number;
}

const NONE = -1;

/** Leads from anywhere on the mesh to a node on the same ground, however narrow the way. */
export class Trails {
  private readonly mesh: NavMesh;
  private readonly positions: ArrayLike<number>;
  /** Each polygon's nodes, as a linked list. */
  private readonly firsts: Int32Array;
  private readonly nexts: Int32Array;
  /** For a polygon without nodes, the portal that leads toward some. */
  private readonly exits: Int32Array;

  constructor(mesh: NavMesh, grounds: Int32Array, { positions, polygons }: PlacedNodes) {
    this.mesh = mesh;
    this.positions = positions;
    this.firsts = new Int32Array(mesh.polygonCount).fill(NONE);
    this.nexts = new Int32Array(polygons.length);
    this.exits = new Int32Array(mesh.polygonCount).fill(NONE);
    const pending: number[] = [];
    for (let node = 0; node < polygons.length; node++) {
      this.nexts[node] = this.firsts[polygons[node]];
      this.firsts[polygons[node]] = node;
      if (this.nexts[node] === NONE) pending.push(polygons[node]);
    }
    for (const polygon of pending) {
      for (let portal = mesh.portalStarts[polygon]; portal < mesh.portalStarts[polygon + 1]; portal++) {
        const next = mesh.portalTargets[portal];
        if (this.leadsToNode(next) || grounds[next] !== grounds[polygon]) continue;
        this.exits[next] = mesh.portalTwins[portal];
        pending.push(next);
      }
    }
  }

  leadsToNode(polygon: number): boolean {
    return this.firsts[polygon] !== NONE || this.exits[polygon] !== NONE;
  }

  from(start: MeshPoint): Trail | undefined {
    if (!this.leadsToNode(start.polygon)) return undefined;
    const points = [start];
    let last = start;
    while (this.firsts[last.polygon] === NONE) {
      last = beyondPortal(this.mesh, this.exits[last.polygon]);
      points.push(last);
    }
    let nearest = NONE;
    let least = Infinity;
    for (let node = this.firsts[last.polygon]; node !== NONE; node = this.nexts[node]) {
      const gap = distance(last.position, pointAt(this.positions, node));
      if (gap >= least) continue;
      least = gap;
      nearest = node;
    }
    return { points, node: nearest };
  }
}

/** The middle of a portal, as a point of the polygon that it leads into. */
export function beyondPortal(mesh: NavMesh, portal: number): MeshPoint {
  const { vertices, portalEnds, portalTargets } = mesh;
  const [x, , z] = lerp(
    pointAt(vertices, portalEnds[2 * portal]),
    pointAt(vertices, portalEnds[2 * portal + 1]),
    0.5,
  );
  return groundPoint(mesh, portalTargets[portal], x, z);
}
