import type { GraphPlan } from './graph-plan.ts';
import type { Markup } from './markup.ts';
import type { NavGrid } from './nav-grid.ts';
import type { NavMesh } from './nav-mesh.ts';
import type { WaypointGraph } from './nav-nodes.ts';

/** The graphs of one agent that a pack holds ready made. Each is unpacked when it is called for. */
export interface StoredGraphs {
  readonly grid?: () => NavGrid;
  readonly waypoints?: () => WaypointGraph;
}

/** What a search needs of a level. */
export interface NavData {
  /** One for each agent. The first is the default. */
  readonly meshes: readonly NavMesh[];
  readonly markup: Markup;
  /** What the grid and the waypoint graph are made from, on first use. Omitted: no volumes, paint or waypoints. */
  readonly graphPlan?: GraphPlan;
  /** One for each mesh. Only data that was read from a pack has them. */
  readonly storedGraphs?: readonly StoredGraphs[];
}

/** The mesh of an agent, or the default one. Throws a `RangeError` that lists the agents there are. */
export function meshOfAgent({ meshes }: Pick<NavData, 'meshes'>, agent?: string): NavMesh {
  const mesh = agent === undefined ? meshes.at(0) : meshes.find((candidate) => candidate.agent.id === agent);
  if (mesh) return mesh;
  const known = meshes.map((candidate) => `"${candidate.agent.id}"`).join(', ');
  throw new RangeError(`There is no agent "${agent}". The agents: ${known}.`);
}
