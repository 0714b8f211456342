import { pointAt } from '../geometry/vec3.ts';
import { groundCost, type NavMesh } from '../nav/nav-mesh.ts';
import type { MeshPoint } from '../nav/polygon-locator.ts';
import { listExits, type Exits } from './graph-exits.ts';

/** Costs beyond those of the ground and the links themselves. */
export interface ExtraCosts {
  /** The whole cost of a step across a cell, in either direction. */
  stepCost(cell: number, from: number, to: number): number;
  /** What passing a node costs. Half is paid on the step to it and half on the step from it. */
  readonly tollAt: (node: number) => number;
  /** The polygons across which a step may cost more or less than the ground and its tolls. */
  scoredPolygons(): Iterable<number>;
}

/**
 * What a search runs over. Its cells are the mesh's polygons and, after them, two for each link: forward, then
 * backward. Its nodes lie between cells, in the middle of each pair of portals and at each end of a link, and
 * are joined across each cell by straight lines. Two more nodes stand for the ends of the current query.
 */
export class PortalGraph implements Exits {
  readonly mesh: NavMesh;
  /** With the two ends. */
  readonly nodeCount: number;
  /** Link n's ends are the nodes `firstLinkNode + 2n` and the next. Before them come the portals'. */
  readonly firstLinkNode: number;
  readonly startNode: number;
  readonly goalNode: number;
  /** x, y, z of each node. */
  readonly positions: Float64Array;
  /** The node of each portal, and one of the two portals of each such node. */
  readonly portalNodes: Uint32Array;
  readonly nodePortals: Uint32Array;
  readonly exitStarts: Uint32Array;
  readonly exitNodes: Uint32Array;
  readonly exitTargets: Uint32Array;
  readonly exitTwins: Uint32Array;
  /** For each cell, what a metre across it costs. */
  readonly costs: Float64Array;
  /** The least and the most that a metre of any polygon costs. */
  readonly cheapestGround: number;
  readonly dearestGround: number;
  /** 1 for each cell that the current query cannot enter. */
  closed: Uint8Array;
  /** Absent unless the current query has scores, surcharges or blockers to break. */
  extras: ExtraCosts | undefined = undefined;
  startPolygon = -1;
  goalPolygon = -1;

  constructor(mesh: NavMesh, closed: Uint8Array) {
    const firstLinkNode = mesh.portalTwins.length / 2;
    this.mesh = mesh;
    this.closed = closed;
    this.firstLinkNode = firstLinkNode;
    this.startNode = firstLinkNode + 2 * mesh.links.length;
    this.goalNode = this.startNode + 1;
    this.nodeCount = this.startNode + 2;
    this.positions = new Float64Array(3 * this.nodeCount);

    this.nodePortals = new Uint32Array(firstLinkNode);
    const portalNodes = placePortalNodes(mesh, this.positions, this.nodePortals);
    this.portalNodes = portalNodes;
    for (const [index, { from, to }] of mesh.links.entries()) {
      this.positions.set([...from, ...to], 3 * (firstLinkNode + 2 * index));
    }
    const exits = listExits(mesh, portalNodes);
    this.exitStarts = exits.exitStarts;
    this.exitNodes = exits.exitNodes;
    this.exitTargets = exits.exitTargets;
    this.exitTwins = exits.exitTwins;

    this.costs = cellCosts(mesh);
    const ground = mesh.areas.length > 0 ? this.costs.subarray(0, mesh.polygonCount) : Float64Array.of(1);
    this.cheapestGround = ground.reduce((least, cost) => Math.min(least, cost), Infinity);
    this.dearestGround = ground.reduce((most, cost) => Math.max(most, cost), 0);
  }

  setEnds(start: MeshPoint, goal: MeshPoint): void {
    this.startPolygon = start.polygon;
    this.goalPolygon = goal.polygon;
    for (let axis = 0; axis < 3; axis++) {
      this.positions[3 * this.startNode + axis] = start.position[axis];
      this.positions[3 * this.goalNode + axis] = goal.position[axis];
    }
  }

  /** The cell itself, or for a link's cell the polygon from which it is entered. */
  polygonOf(cell: number): number {
    const { polygonCount, links } = this.mesh;
    if (cell < polygonCount) return cell;
    const link = links[(cell - polygonCount) >> 1];
    return (cell - polygonCount) % 2 === 0 ? link.fromPolygon : link.toPolygon;
  }

  /** Where an exit leads into its target, which must be a polygon. */
  arrivalOf(exit: number): MeshPoint {
    return { position: pointAt(this.positions, this.exitNodes[exit]), polygon: this.exitTargets[exit] };
  }
}

/** Writes the position and a portal of each of the portals' nodes, and returns the node of each portal. */
function placePortalNodes(
  { vertices, portalTwins, portalEnds }: NavMesh,
  positions: Float64Array,
  nodePortals: Uint32Array,
): Uint32Array {
  const portalNodes = new Uint32Array(portalTwins.length);
  let node = 0;
  for (let portal = 0; portal < portalTwins.length; portal++) {
    if (portalTwins[portal] < portal) continue;
    portalNodes[portal] = node;
    portalNodes[portalTwins[portal]] = node;
    nodePortals[node] = portalTwins[portal];
    const right = 3 * portalEnds[2 * portal];
    const left = 3 * portalEnds[2 * portal + 1];
    positions[3 * node] = (vertices[right] + vertices[left]) / 2;
    positions[3 * node + 1] = (vertices[right + 1] + vertices[left + 1]) / 2;
    positions[3 * node + 2] = (vertices[right + 2] + vertices[left + 2]) / 2;
    node++;
  }
  return portalNodes;
}

function cellCosts(mesh: NavMesh): Float64Array {
  const { polygonCount, links } = mesh;
  const costs = new Float64Array(polygonCount + 2 * links.length);
  for (let polygon = 0; polygon < polygonCount; polygon++) costs[polygon] = groundCost(mesh, polygon);
  for (let way = 0; way < 2 * links.length; way++) costs[polygonCount + way] = links[way >> 1].cost;
  return costs;
}

export function nodeDistance(positions: Float64Array, a: number, b: number): number {
  const dx = positions[3 * a] - positions[3 * b];
  const dy = positions[3 * a + 1] - positions[3 * b + 1];
  const dz = positions[3 * a + 2] - positions[3 * b + 2];
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}
