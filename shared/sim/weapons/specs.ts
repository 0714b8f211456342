import type { BlastSpec } from '../props/specs.ts';

/** `tap` fires once a pull, `automatic` for as long as it is held, and `charged` when it is let go. */
export const TRIGGERS = ['tap', 'automatic', 'charged'] as const;
type Trigger = (typeof TRIGGERS)[number];

export interface ProjectileSpec {
  /** Metres a second. */
  readonly speed: number;
  /** Metres a second, each second. */
  readonly gravity: number;
}

export type WeaponBlast = Omit<BlastSpec, 'fuse'>;

/** How a weapon fires. With none of it, a weapon is automatic, and each shot is one ray that does not push. */
export interface Firing {
  readonly trigger?: Trigger;
  /** Seconds to a full charge. */
  readonly charge?: number;
  /** How many rays or projectiles a shot is. Each has the whole damage and force. */
  readonly pellets?: number;
  /** The speed that a hit gives what it meets, in metres a second. */
  readonly force?: number;
  /** Its spread in the player's hands. Omitted: see `playerSpreadOf`. */
  readonly playerSpread?: number;
  /** The shots beside the magazine that a player who starts with it has. */
  readonly spare?: number;
  /** Omitted: it hits at once. */
  readonly projectile?: ProjectileSpec;
  /** Where each pellet ends. */
  readonly blast?: WeaponBlast;
}
