// navwright/sim: a level's NPCs, destructibles and wiring inside a game's loop. No dependencies, WASM, DOM or Node.
export type { Vec3 } from '../geometry/vec3.ts';
export { PackError, type PackErrorCode } from '../pack/pack-error.ts';
export type { EventType, SimEvent } from '../sim/events.ts';
export type { ItemsView as ItemsState } from '../sim/items/contract.ts';
export type { PropView as PropState } from '../sim/props/contract.ts';
export type { Scenario } from '../sim/scenario.ts';
export type { PackBytes } from './arguments.ts';
export type { BirdState, NpcState, PlayerState, ProjectileState } from './blended-states.ts';
export type { GameInput } from './game-input.ts';
export {
  type GameSimulation,
  loadSimulation,
  type SightHit,
  type SimulationOptions,
} from './game-simulation.ts';
