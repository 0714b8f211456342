import type { Vec3 } from '../../geometry/vec3.ts';
import type { WeaponSpec } from '../npcs/specs.ts';
import type { Part } from '../part.ts';
import type { ProjectileView } from '../player/contract.ts';

export interface Shot {
  /** The id of an NPC, or the player's. */
  readonly shooter: string;
  /** Where the shooter stands, which is where those who are hit turn to. */
  readonly feet: Vec3;
  readonly weapon: WeaponSpec;
  readonly from: Vec3;
  /** Of unit length. */
  readonly aim: Vec3;
  /** The most degrees that it strays. */
  readonly spread: number;
  /** Multiplies its damage and force, and those of its blast. */
  readonly power: number;
  /** For its event. */
  readonly target?: string;
  readonly reason?: string;
}

/** What weapons do once they are fired, the same for NPCs and the player. In its step, projectiles fly. */
export interface Shots extends Part {
  fire(shot: Shot): void;
  projectiles(): ProjectileView[];
}
