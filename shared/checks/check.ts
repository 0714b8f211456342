import type { BakeSolid } from '../bake/bake-input.ts';
import type { PlacedGeometry } from '../formats/place-geometry.ts';
import type { Agent } from '../nav/agent.ts';
import type { Problem } from './problem.ts';

export interface CheckInput {
  /** In the order of the level's geometry, which fixes refer to. */
  readonly geometry: readonly PlacedGeometry[];
  /** The blockout. */
  readonly otherSolids: readonly BakeSolid[];
  readonly agent: Agent;
  /** Of the finished bake. Omitted while there is none. */
  readonly polygonCount?: number;
}

export type Check = (input: CheckInput) => Problem[];
