import { distance, lengthAlong, type Vec3 } from '../geometry/vec3.ts';
import type { Leg, LinkTaken } from './journey.ts';
import type { PathResult, PathToken } from './path-result.ts';

/** Metres. Points nearer together than this are one. */
export const SAME_PLACE = 1e-4;

export function lineAlong(legs: readonly Leg[]): Pick<PathResult, 'length' | 'points' | 'tokens'> {
  const tokens = tokensOf(legs);
  const points = tokens.map((token) => token.position);
  return { length: lengthAlong(points), points, tokens };
}

/** One token for each point of the path. */
function tokensOf(legs: readonly Leg[]): PathToken[] {
  if (legs.length === 1) {
    // Most paths. A list that is made at its full length leaves less for the collector.
    const points = pointsOf(legs[0]);
    return points.map((position, index) => ({ type: index < points.length - 1 ? 'move' : 'stop', position }));
  }
  const tokens: PathToken[] = [];
  let isLanding = false;
  for (const leg of legs) {
    const points = pointsOf(leg);
    const end = points[points.length - 1];
    // A link that starts where the agent stands needs no move first, unless there is a landing to tell of.
    const isStill = points.length === 2 && distance(points[0], end) < SAME_PLACE;
    const needsMove = !isStill || (isLanding && leg !== legs[legs.length - 1]);
    const first = tokens.length;
    if (needsMove) {
      for (let index = 0; index < points.length - 1; index++)
        tokens.push({ type: 'move', position: points[index] });
    }
    tokens.push(endToken(leg, end));
    if (isLanding) tokens[first] = { ...tokens[first], phase: 'land' };
    isLanding = leg.taken?.link.traversal === 'flight';
  }
  return tokens;
}

function pointsOf({ stretches }: Leg): readonly Vec3[] {
  if (stretches.length === 1) return stretches[0].points;
  const points = [stretches[0].start.position];
  const end = stretches[stretches.length - 1].goal.position;
  for (const point of stretches.flatMap((stretch) => stretch.points)) {
    const isDistinct =
      Math.min(distance(point, points[points.length - 1]), distance(point, end)) >= SAME_PLACE;
    if (isDistinct) points.push(point);
  }
  return [...points, end];
}

function endToken({ taken, breaks }: Leg, position: Vec3): PathToken {
  if (taken) return linkToken(taken, position);
  return breaks === undefined ? { type: 'stop', position } : { type: 'break', position, blocker: breaks };
}

function linkToken(taken: LinkTaken, position: Vec3): PathToken {
  const { id, traversal, animation } = taken.link;
  const phase = phaseOf(taken);
  return { type: traversal, position, ...(phase && { phase }), link: id, ...(animation && { animation }) };
}

function phaseOf({ link, isBackward }: LinkTaken): PathToken['phase'] {
  if (link.traversal === 'flight') return 'take-off';
  if (link.traversal !== 'climb' && link.traversal !== 'ladder') return undefined;
  const rise = link.to[1] - link.from[1];
  return (isBackward ? -rise : rise) < 0 ? 'down' : 'up';
}
