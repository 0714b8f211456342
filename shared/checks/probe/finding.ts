import type { Vec3 } from '../../geometry/vec3.ts';
import type { Fix } from '../problem.ts';

export type Cause =
  | 'step-too-high'
  | 'gap-too-narrow'
  | 'ceiling-too-low'
  | 'too-steep'
  | 'no-floor'
  | 'blocked'
  | 'cells-too-coarse';

/** Says more, where a cause covers several things. */
type Detail =
  | 'blocker'
  | 'cut'
  | 'area'
  | 'wall'
  | 'inside-solid'
  | 'marked-blocking'
  | 'one-way'
  | 'pruned'
  | 'facing-down'
  | 'open-seam'
  | 'near-wall'
  | 'near-edge'
  | 'small-island';

/** A dimension line. */
export interface Measure {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly caption: string;
}

export interface Finding {
  /** The spot is walkable, or the two are connected. */
  readonly ok: boolean;
  readonly cause?: Cause;
  readonly detail?: Detail;
  /** Such as "step 0.70 m, this agent climbs 0.40 m". It has no capital and no full stop. */
  readonly message: string;
  readonly position?: Vec3;
  readonly measure?: Measure;
  /** The least obstructed way between two spots. */
  readonly way?: Vec3[];
  /** How many more obstructions lie on that way, past this one. */
  readonly following?: number;
  /** The id of the blocker, cut, area or link at fault. */
  readonly object?: string;
  /** Alternatives, best first. */
  readonly fixes: Fix[];
}

/** One thing that is in the agent's way. */
export interface Obstruction extends Omit<Finding, 'ok' | 'way' | 'following'> {
  readonly cause: Cause;
  readonly position: Vec3;
}
