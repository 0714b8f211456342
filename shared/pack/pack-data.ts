import type { NavData } from '../nav/nav-data.ts';
import type { Stage } from '../sim/scenario.ts';

/** Everything that a game gets from a level. What only the simulation needs is read only on request. */
export interface PackData extends NavData, Partial<Pick<Stage, 'scenario' | 'collision'>> {}
