import type { TriangleSoup } from '../geometry/soup.ts';
import type { NavData } from '../nav/nav-data.ts';
import { type FlockScenario, NO_FLOCKS } from './flocks/specs.ts';
import { type ItemScenario, NO_ITEMS } from './items/specs.ts';
import { NO_NPCS, type NpcScenario } from './npcs/specs.ts';
import { NO_PLAYER_STARTS, type PlayerScenario } from './player/specs.ts';
import { NO_PROPS, type PropScenario } from './props/specs.ts';

/** Who and what is in the level when it starts, with prefabs and defaults applied. Lists of plain JSON. */
export interface Scenario extends NpcScenario, PropScenario, ItemScenario, FlockScenario, PlayerScenario {}

export const EMPTY_SCENARIO: Scenario = {
  ...NO_NPCS,
  ...NO_PROPS,
  ...NO_ITEMS,
  ...NO_FLOCKS,
  ...NO_PLAYER_STARTS,
};

/** All that a simulation sees. A pack holds it, and it is never changed. */
export interface Stage extends NavData {
  readonly scenario: Scenario;
  /** The level's fixed triangles, which stop sight, shots and blasts. */
  readonly collision: TriangleSoup;
}
