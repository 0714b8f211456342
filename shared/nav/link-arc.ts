import { distance, lerp, type Vec3 } from '../geometry/vec3.ts';

/** The traversals that have a shape of their own. Any other name is the user's, and runs straight. */
export const TRAVERSALS = ['jump', 'drop', 'climb', 'ladder', 'vault', 'teleport', 'flight'] as const;

const ARC_SEGMENTS = 16;
const LEAST_HOP_M = 0.3;
const HOP_PER_METRE = 0.15;

/** The way that an agent's feet take along a link. The viewport draws it and the link generator tests it. */
export function linkArc(from: Vec3, to: Vec3, traversal: string): Vec3[] {
  const [low, high] = from[1] < to[1] ? [from, to] : [to, from];
  const rise = high[1] - low[1];
  const run = distance(low, [high[0], low[1], high[2]]);
  switch (traversal) {
    case 'climb':
    case 'ladder':
      return [from, [low[0], high[1], low[2]], to];
    case 'drop':
    case 'jump':
      return parabola(from, to, Math.max(LEAST_HOP_M, HOP_PER_METRE * run));
    case 'vault':
      return parabola(from, to, 1);
    case 'flight':
      return parabola(from, to, Math.max(1, (run + rise) / 4));
    default:
      return [from, to];
  }
}

/** From one point to the other, peaking `hop` above the higher. */
function parabola(from: Vec3, to: Vec3, hop: number): Vec3[] {
  const peak = Math.max(from[1], to[1]) + hop;
  const up = Math.sqrt(peak - from[1]);
  const down = Math.sqrt(peak - to[1]);
  return Array.from({ length: ARC_SEGMENTS + 1 }, (_, step): Vec3 => {
    const share = step / ARC_SEGMENTS;
    const [x, , z] = lerp(from, to, share);
    const fromPeak = share * (up + down) - up;
    return [x, peak - fromPeak * fromPeak, z];
  });
}
