import type { Kind } from '../level/kind.ts';
import type { FactionSpec } from '../sim/npcs/specs.ts';
import * as common from './common-fields.ts';

export const faction: Kind<FactionSpec> = {
  name: 'faction',
  label: 'Faction',
  plural: 'Factions',
  help: 'A side, which NPCs name by its name or id. It is hostile to every faction that neither of them lists.',
  page: 'factions',
  icon: 'flag',
  fields: {
    color: { ...common.color('#5aa9ff'), help: 'The colour of its NPCs while the level runs.' },
    allies: { type: 'tags', names: 'faction', label: 'Allies', help: 'Factions whose fights it joins.' },
    neutral: { type: 'tags', names: 'faction', label: 'Neutral', help: 'Factions that it leaves alone.' },
  },
  scenario: ({ id, name, color, allies, neutral }) => ({ factions: [{ id, name, color, allies, neutral }] }),
};
