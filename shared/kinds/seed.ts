import type { BakeSeed } from '../bake/nav-edits.ts';
import type { Kind, Resolved } from '../level/kind.ts';
import * as common from './common-fields.ts';

export const seed: Kind<Resolved & BakeSeed> = {
  name: 'seed',
  label: 'Seed point',
  plural: 'Seed points',
  help: 'Marks ground that matters. Once there is one, islands that no seed point reaches are pruned.',
  page: 'mesh',
  icon: 'seed',
  placement: 'point',
  fields: { position: common.position, agents: common.agents('The agents whose mesh it prunes.') },
  markers: ({ position }) => [{ shape: 'pin', position, rotation: 0, size: [1, 1, 1], color: '#8ee06a' }],
  navEdits: ({ id, position, agents }) => ({ seeds: [{ id, position, agents }] }),
};
