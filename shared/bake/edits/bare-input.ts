import type { Agent } from '../../nav/agent.ts';
import type { BakeInput } from '../bake-input.ts';
import { isFor } from '../nav-edits.ts';

/**
 * What to bake to make an editable mesh. Blockers, areas, cuts and patches are applied to that mesh again, so
 * they must leave neither holes nor outlines in it.
 */
export function bareInput(input: BakeInput, agent: Agent): BakeInput {
  const { solids, settings, links, seeds, patches = [] } = input;
  // A patch may be the only way to some ground, which seed points would prune for good without it.
  const isPatched = patches.some((patch) => isFor(patch, agent.id));
  return { solids, settings, agents: [agent], blockers: [], links, seeds: isPatched ? [] : seeds };
}
