import type { PlayerScenario } from '../sim/player/specs.ts';
import { listOf, measure, optional, placed, positive, type ShapesOf, text } from './shapes.ts';

export const PLAYER_SHAPES: {
  readonly [List in keyof PlayerScenario]: ShapesOf<PlayerScenario[List][number]>;
} = {
  playerStarts: {
    ...placed,
    height: optional(measure),
    radius: optional(measure),
    climb: optional(measure),
    slope: optional(measure),
    walkSpeed: measure,
    runSpeed: measure,
    crouchSpeed: measure,
    acceleration: measure,
    friction: measure,
    airControl: measure,
    jumpHeight: measure,
    gravity: measure,
    footsteps: measure,
    health: positive,
    faction: optional(text),
    weapons: listOf(text),
  },
};
