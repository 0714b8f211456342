import type { NpcMarkup } from '../../nav/markup.ts';

export type NpcSpec = NpcMarkup;

export interface NpcScenario {
  readonly npcs: readonly NpcSpec[];
}

export const NO_NPCS: NpcScenario = { npcs: [] };
