// A cheapest path bends where the ground's cost changes, as light does where it enters water.
import { distance, lerp, type Vec3 } from '../geometry/vec3.ts';
import { crossingAt, portalEndsOf, type Border } from './crossings.ts';
import { LEFT, RIGHT } from './funnel.ts';
import type { Ground } from './ground.ts';
import { costOf, pullStretch, type Stretch } from './stretch.ts';
import { joinRoutes, walkRound } from './taut-path.ts';

export interface CutWalk {
  readonly stretches: Stretch[];
  /** Border `i` lies between stretches `i` and `i + 1`. */
  readonly borders: Border[];
}

/** A border with the routes that lead to it and from it. */
interface Passage {
  readonly before: readonly number[];
  readonly border: Border;
  readonly after: readonly number[];
}

const MOST_ROUNDS = 12;
/** A round that saves a smaller share of the cost is the last. */
const LEAST_SAVING = 1e-4;
const BISECTIONS = 16;
/** A full slide can put a wall in the way, where a shorter one still saves something. */
const STRIDES = [1, 1 / 4];

/** Slides each crossing along its border for as long as that makes the walk cheaper. Changes `walk`. */
export function refract(ground: Ground, walk: CutWalk): Stretch[] {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const cost = costOf(walk.stretches);
    for (let index = 0; index < walk.borders.length; index++) {
      slide(ground, walk, index, passageAt(walk, index));
      const next = nextPassage(ground, passageAt(walk, index));
      if (next) slide(ground, walk, index, next);
    }
    if (cost - costOf(walk.stretches) <= LEAST_SAVING * cost) break;
  }
  return walk.stretches;
}

function passageAt({ stretches, borders }: CutWalk, index: number): Passage {
  return { before: stretches[index].route, border: borders[index], after: stretches[index + 1].route };
}

/** Moves a crossing to the best place on the passage's portal, if that is cheaper than where it is. */
function slide(ground: Ground, { stretches, borders }: CutWalk, index: number, passage: Passage): void {
  const [first, second] = [stretches[index], stretches[index + 1]];
  const { portal, share } = passage.border;
  const best = bestShare(ground, portal, first, second);
  if (Math.abs(best - share) < 1 / (1 << BISECTIONS)) return;
  for (const stride of STRIDES) {
    const border = { portal, share: stride === 1 ? best : share + stride * (best - share) };
    const [near, far] = crossingAt(ground.mesh, border);
    const before = pullStretch(ground, passage.before, first.start, near);
    const after = pullStretch(ground, passage.after, far, second.goal);
    if (before.cost + after.cost >= first.cost + second.cost) continue;
    stretches.splice(index, 2, before, after);
    borders[index] = border;
    return;
  }
}

/** Where on a portal the way from one stretch's last corner to the next one's first costs least. */
function bestShare({ mesh, costs }: Ground, portal: number, first: Stretch, second: Stretch): number {
  const [right, left] = portalEndsOf(mesh, portal);
  const from = first.points[first.points.length - 2];
  const to = second.points[1];
  const rateToward = (corner: Vec3, point: Vec3): number => {
    let along = 0;
    for (let axis = 0; axis < 3; axis++) along += (point[axis] - corner[axis]) * (left[axis] - right[axis]);
    return along === 0 ? 0 : along / distance(point, corner);
  };
  const slopeAt = (share: number): number => {
    const point = lerp(right, left, share);
    return (
      costs[first.start.polygon] * rateToward(from, point) +
      costs[second.start.polygon] * rateToward(to, point)
    );
  };

  // The cost is convex along the portal, so its slope changes sign once at most.
  if (slopeAt(0) >= 0) return 0;
  if (slopeAt(1) <= 0) return 1;
  let [low, high] = [0, 1];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (slopeAt(middle) < 0) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

/** For a crossing at its portal's end: the same point, on the portal with which the border goes on. */
function nextPassage(ground: Ground, { before, border, after }: Passage): Passage | undefined {
  if (border.share > 0 && border.share < 1) return undefined;
  const { mesh, costs } = ground;
  const side = border.share === 0 ? RIGHT : LEFT;
  const [near, far] = crossingAt(mesh, border);
  const detour = walkRound(
    ground,
    mesh.portalEnds[2 * border.portal + side],
    1 - side,
    near.polygon,
    far.polygon,
  );
  if (!detour) return undefined;

  const costsBeyond = detour.map((portal) => costs[mesh.portalTargets[portal]]);
  const step = costsBeyond.findIndex((cost) => cost !== costs[near.polygon]);
  if (costsBeyond.slice(step).some((cost) => cost !== costs[far.polygon])) return undefined;
  return {
    before: joinRoutes(mesh, before, detour.slice(0, step)),
    border: { portal: detour[step], share: 1 - border.share },
    after: joinRoutes(mesh, detour.slice(step + 1), after),
  };
}
