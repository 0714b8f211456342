// navwright/sim: a level's NPCs, destructibles and wiring inside a game's loop. No dependencies, WASM, DOM or Node.
export type { Vec3 } from '../geometry/vec3.ts';
export { PackError } from '../pack/pack-error.ts';
export type { SimEvent } from '../sim/events.ts';
export type { PropView as PropState } from '../sim/props/contract.ts';
export type { Scenario } from '../sim/scenario.ts';
export type { BirdState } from './bird-states.ts';
export type { GameInput } from './game-input.ts';
export {
  type GameSimulation,
  loadSimulation,
  type NpcState,
  type PlayerState,
  type SimulationOptions,
} from './game-simulation.ts';
