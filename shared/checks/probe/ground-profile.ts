// The real height of the ground along a line, and the places where it rises or falls sharply.
import { gradientOf } from '../../bake/settings.ts';
import { planDistance } from '../../geometry/convex.ts';
import { subdivided } from '../../geometry/outline.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { type Contact, SAME_SURFACE_M, slopeOf, type Surroundings } from '../scene/surroundings.ts';
import type { Ground } from './columns.ts';

/** Ground that is steeper than the agent walks, without a break. */
export interface Incline {
  readonly from: Vec3;
  readonly to: Vec3;
  /** Of its steepest face that is not upright; 0 for a plain step. */
  readonly slope: number;
}

const SAMPLES_IN_HEIGHT = 120;

export function profileOf(surroundings: Surroundings, grounds: readonly Ground[]): Contact[] {
  const spacing = surroundings.agent.height / SAMPLES_IN_HEIGHT;
  return grounds.slice(1).flatMap((ground, index) => {
    const before = grounds[index];
    const top = Math.max(before.top, ground.top) + SAME_SURFACE_M;
    // A crack between two floors shows nothing, rather than the storey below.
    const depth = top - Math.min(before.point[1], ground.point[1]) + surroundings.agent.climb;
    const points = subdivided([before.point, ground.point], spacing).slice(index === 0 ? 0 : 1);
    return points.flatMap(([x, , z]) => surroundings.surfaceAt([x, top, z], 0, depth) ?? []);
  });
}

export function inclinesOf(surroundings: Surroundings, profile: readonly Contact[]): Incline[] {
  const gradient = gradientOf(surroundings.agent.slope);
  const inclines: Incline[] = [];
  let direction = 0;
  for (let sample = 1; sample < profile.length; sample++) {
    const [from, to] = [profile[sample - 1].point, profile[sample].point];
    const rise = to[1] - from[1];
    const isSteepFace = surroundings.footingOf(profile[sample]) === 'steep';
    const isSharp = isSteepFace || Math.abs(rise) > gradient * planDistance(from, to) + SAME_SURFACE_M;
    const continued = isSharp && Math.sign(rise) === direction ? inclines.pop() : undefined;
    direction = isSharp ? Math.sign(rise) : 0;
    if (!isSharp) continue;
    const slope = Math.max(continued?.slope ?? 0, isSteepFace ? slopeOf(profile[sample]) : 0);
    inclines.push({ from: continued?.from ?? from, to, slope });
  }
  return inclines;
}

/** From the lowest to the highest ground within `reach` of a point. */
export function reliefAround(profile: readonly Contact[], point: Vec3, reach: number): number {
  const heights = profile
    .filter((sample) => planDistance(sample.point, point) <= reach)
    .map((sample) => sample.point[1]);
  return Math.max(...heights) - Math.min(...heights);
}
