import { distance } from '../../geometry/vec3.ts';
import type { GraphWaypoint } from '../../nav/graph-plan.ts';
import { NO_NODE } from '../../nav/nav-nodes.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { meshPointOf, type PlacedNodes } from './node-graph.ts';
import { PointTree } from './point-tree.ts';

/** So many of the nearest are looked at, which keeps a dense field of waypoints quick. */
const MOST_CANDIDATES = 64;
/** After so many, it takes only the nearest in each eighth of the compass that has none yet. */
const FREE_CONNECTIONS = 10;

/** Finds the waypoints that a point connects to. */
export class WaypointSight {
  private readonly nodes: PlacedNodes;
  private readonly ranges = new Map<number, number>();
  private readonly longestRange: number = 0;
  private readonly all: PointTree;
  private readonly automatic: PointTree;

  constructor(nodes: PlacedNodes, waypointNodes: ArrayLike<number>, waypoints: readonly GraphWaypoint[]) {
    this.nodes = nodes;
    for (const [index, { range }] of waypoints.entries()) {
      if (waypointNodes[index] !== NO_NODE) this.ranges.set(waypointNodes[index], range);
      this.longestRange = Math.max(this.longestRange, range);
    }
    const placed = [...this.ranges.keys()];
    const automatic = placed.filter((node) => this.ranges.get(node) !== 0);
    this.all = new PointTree(nodes.positions, placed);
    this.automatic =
      automatic.length === placed.length ? this.all : new PointTree(nodes.positions, automatic);
  }

  /** The waypoints that connect by themselves and pass `canWalkTo`, within their range or within `range`. */
  inRange(from: MeshPoint, range: number, canWalkTo: (node: number, to: MeshPoint) => boolean): number[] {
    const taken: number[] = [];
    let servedEighths = 0;
    for (const node of this.automatic.nearest(from.position, MOST_CANDIDATES, this.longestRange)) {
      const to = meshPointOf(this.nodes, node);
      const dx = to.position[0] - from.position[0];
      const dz = to.position[2] - from.position[2];
      const eighth = 1 << (4 * Number(dx < 0) + 2 * Number(dz < 0) + Number(Math.abs(dx) < Math.abs(dz)));
      if (taken.length >= FREE_CONNECTIONS && servedEighths & eighth) continue;
      const isInRange = distance(from.position, to.position) <= Math.max(range, this.ranges.get(node) ?? 0);
      if (!isInRange || !canWalkTo(node, to)) continue;
      taken.push(node);
      servedEighths |= eighth;
    }
    return taken;
  }

  /** What a query's end or a link's end joins: those in range, and the nearest in sight however far it is. */
  joinedBy(from: MeshPoint, canWalkTo: (to: MeshPoint) => boolean): number[] {
    const joined = this.inRange(from, 0, (_, to) => canWalkTo(to));
    const nearest = this.all
      .nearest(from.position, MOST_CANDIDATES)
      .find((node) => canWalkTo(meshPointOf(this.nodes, node)));
    return nearest === undefined || joined.includes(nearest) ? joined : [nearest, ...joined];
  }
}
