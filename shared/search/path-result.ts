import { distance, type Vec3 } from '../geometry/vec3.ts';

export type PathStatus = 'found' | 'unreachable' | 'off-mesh';

/** What to do at a point of the path: `move` on toward the next token, or `stop`. */
export interface PathToken {
  readonly type: 'move' | 'stop';
  readonly position: Vec3;
}

export interface PathResult {
  readonly status: PathStatus;
  /** Metres along `points`; 0 without a path. */
  readonly length: number;
  /** What the search minimised: metres from portal midpoint to portal midpoint. */
  readonly cost: number;
  /** The snapped start, each corner, and the snapped goal. Empty without a path. */
  readonly points: Vec3[];
  readonly tokens: PathToken[];
  /** How many nodes the search took from its open list. */
  readonly expanded: number;
}

export function noPath(status: Exclude<PathStatus, 'found'>, expanded = 0): PathResult {
  return { status, length: 0, cost: 0, points: [], tokens: [], expanded };
}

export function foundPath(points: Vec3[], cost: number, expanded: number): PathResult {
  const last = points.length - 1;
  const tokens: PathToken[] = [];
  let length = 0;
  for (let index = 0; index < last; index++) {
    length += distance(points[index], points[index + 1]);
    tokens.push({ type: 'move', position: points[index] });
  }
  tokens.push({ type: 'stop', position: points[last] });
  return { status: 'found', length, cost, points, tokens, expanded };
}
