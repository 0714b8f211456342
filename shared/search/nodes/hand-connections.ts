import type { GraphWaypoint } from '../../nav/graph-plan.ts';
import { NO_NODE, type WaypointGraph } from '../../nav/nav-nodes.ts';

/** What became of a connection that one waypoint's `connections` names. */
export interface HandConnection {
  readonly from: GraphWaypoint;
  readonly to: GraphWaypoint;
  /** Its ends and the bends between them, either way round. Absent if the agent has no way on foot. */
  readonly nodes?: readonly number[];
  readonly hasEndOffMesh: boolean;
}

/** `graph` must have been made from `waypoints`. Two that name each other give two entries. */
export function handConnectionsOf(
  graph: WaypointGraph,
  waypoints: readonly GraphWaypoint[],
): HandConnection[] {
  const chains = chainsOf(graph);
  const indexOfId = new Map(waypoints.map(({ id }, index) => [id, index]));
  return waypoints.flatMap((from, index) =>
    [...new Set(from.connections)].flatMap((id) => {
      const other = indexOfId.get(id);
      if (other === undefined || other === index) return [];
      const [start, end] = [graph.waypointNodes[index], graph.waypointNodes[other]];
      const hasEndOffMesh = start === NO_NODE || end === NO_NODE;
      return { from, to: waypoints[other], nodes: chains.get(pairKey(start, end)), hasEndOffMesh };
    }),
  );
}

/** The same either way round. */
export function pairKey(a: number, b: number): string {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}

/** The walks of one connection follow each other, and only its last ends at a waypoint. */
function chainsOf({ walks, waypointNodes }: WaypointGraph): Map<string, number[]> {
  const isWaypoint = new Set(waypointNodes);
  const chains = new Map<string, number[]>();
  let chain: number[] = [];
  for (let at = 0; at < walks.length; at += 2) {
    const end = walks[at + 1];
    if (chain.length === 0) chain.push(walks[at]);
    chain.push(end);
    if (!isWaypoint.has(end)) continue;
    chains.set(pairKey(chain[0], end), chain);
    chain = [];
  }
  return chains;
}
