import type { Vec3 } from '../../geometry/vec3.ts';
import { DEFAULT_AGENT } from '../../nav/agent.ts';
import type { NavData } from '../../nav/nav-data.ts';

/** Metres, and degrees for the slope. */
interface Measures {
  readonly height: number;
  readonly radius: number;
  readonly climb: number;
  readonly slope: number;
}

/** Metres, seconds and hit points. */
interface Abilities {
  readonly walkSpeed: number;
  readonly runSpeed: number;
  readonly crouchSpeed: number;
  readonly acceleration: number;
  readonly friction: number;
  /** The share of its acceleration that it has in the air. */
  readonly airControl: number;
  readonly jumpHeight: number;
  readonly gravity: number;
  /** How far its footsteps are heard at a walk. */
  readonly footsteps: number;
  readonly health: number;
  /** Omitted: hostile to every faction. */
  readonly faction?: string;
  /** The ids of the weapons that it starts with. */
  readonly weapons: readonly string[];
}

/** A measure that is omitted is that of the first agent. */
export interface PlayerStartSpec extends Abilities, Partial<Measures> {
  readonly id: string;
  readonly name: string;
  readonly position: Vec3;
  readonly rotation: number;
}

export interface PlayerScenario {
  /** The first counts. */
  readonly playerStarts: readonly PlayerStartSpec[];
}

export const NO_PLAYER_STARTS: PlayerScenario = { playerStarts: [] };

export type BodySettings = Abilities & Measures;

export const USUAL_ABILITIES: Abilities = {
  walkSpeed: 3.5,
  runSpeed: 6,
  crouchSpeed: 1.6,
  acceleration: 40,
  friction: 30,
  airControl: 0.2,
  jumpHeight: 1,
  gravity: 20,
  footsteps: 5,
  health: 100,
  weapons: [],
};

/** Of the agent's radius. A bake rounds to cells, and the player should still fit wherever NPCs walk. */
const SLIMNESS = 0.8;
export const LEAST_RADIUS = 0.05;
export const STEEPEST_SLOPE = 85;

export function bodySettingsOf({
  scenario,
  meshes,
}: Pick<NavData, 'meshes'> & { scenario: PlayerScenario }): BodySettings {
  const start = scenario.playerStarts.at(0);
  const agent = meshes.at(0)?.agent ?? DEFAULT_AGENT;
  const height = Math.max(start?.height ?? agent.height, 2 * LEAST_RADIUS);
  return {
    ...(start ?? USUAL_ABILITIES),
    height,
    radius: Math.min(Math.max(start?.radius ?? SLIMNESS * agent.radius, LEAST_RADIUS), height / 2),
    climb: start?.climb ?? agent.climb,
    slope: Math.min(start?.slope ?? agent.slope, STEEPEST_SLOPE),
  };
}
