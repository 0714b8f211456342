import type { Vec3 } from '../geometry/vec3.ts';

export type PathStatus = 'found' | 'partial' | 'unreachable' | 'off-mesh';

/** How to get from a point of the path to the next. */
export interface PathToken {
  /** `move`, `stop` at the goal, `break` before a blocker, or the traversal of the link that starts here. */
  readonly type: string;
  readonly position: Vec3;
  /** `up` or `down` on a climb or a ladder. `take-off` on a flight, and `land` on the token after it. */
  readonly phase?: 'up' | 'down' | 'take-off' | 'land';
  /** The link's id. Only a link's token has one. */
  readonly link?: string;
  /** The link's animation, if it has one. */
  readonly animation?: string;
  /** On a `break`: the blocker to destroy before walking on. */
  readonly blocker?: string;
}

export interface PathResult {
  readonly status: PathStatus;
  /** Metres along `points`; 0 without a path. */
  readonly length: number;
  /** What the search minimised: metres between portal midpoints and link ends, each times its cost, and any surcharges. */
  readonly cost: number;
  /** The snapped start, each corner and link end, and the snapped goal. Empty without a path. */
  readonly points: Vec3[];
  /** One for each point. */
  readonly tokens: PathToken[];
  /** How many nodes the search took from its open list. */
  readonly expanded: number;
}

export function noPath(status: Exclude<PathStatus, 'found' | 'partial'>, expanded = 0): PathResult {
  return { status, length: 0, cost: 0, points: [], tokens: [], expanded };
}
