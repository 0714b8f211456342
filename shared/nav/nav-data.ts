import type { Markup } from './markup.ts';
import type { NavMesh } from './nav-mesh.ts';

/** What a search needs of a level. */
export interface NavData {
  /** One for each agent. The first is the default. */
  readonly meshes: readonly NavMesh[];
  readonly markup: Markup;
}

/** The mesh of an agent, or the default one. Throws a `RangeError` that lists the agents there are. */
export function meshOfAgent({ meshes }: Pick<NavData, 'meshes'>, agent?: string): NavMesh {
  const mesh = agent === undefined ? meshes.at(0) : meshes.find((candidate) => candidate.agent.id === agent);
  if (mesh) return mesh;
  const known = meshes.map((candidate) => `"${candidate.agent.id}"`).join(', ');
  throw new RangeError(`There is no agent "${agent}". The agents: ${known}.`);
}
