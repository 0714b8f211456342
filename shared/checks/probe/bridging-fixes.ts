// Objects that carry the agent across a crossing, whatever obstructs it.
import { gradientOf } from '../../bake/settings.ts';

import { planDistance } from '../../geometry/convex.ts';
import { headingTo, movedAlong, nearestOnSegment } from '../../geometry/outline.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { tidy } from '../figures.ts';
import type { Fix } from '../problem.ts';
import type { NavScene } from '../scene/nav-scene.ts';
import { addFix } from './add-fix.ts';
import { type Crossing, lineOf } from './crossing.ts';
import type { Obstruction } from './finding.ts';
import { linkFixes } from './link-fixes.ts';

export function bridgingFixes(
  scene: NavScene,
  crossing: Crossing,
  obstructions: readonly Obstruction[],
): Fix[] {
  const [first] = obstructions;
  // The designer put these there to keep the agent out.
  if (first.detail === 'cut' || first.detail === 'area') return [];
  const links = linkFixes(scene, crossing, obstructions);
  const patches = obstructions.every(canBePatched) ? patchFixes(scene, crossing) : [];
  const isJump = first.cause === 'no-floor' && !first.detail;
  return isJump ? [...links, ...patches] : [...patches, ...links];
}

/** A patch would have the agent walk through whatever else is in the way. */
function canBePatched({ cause, detail }: Obstruction): boolean {
  return (
    cause === 'no-floor' ||
    cause === 'cells-too-coarse' ||
    cause === 'gap-too-narrow' ||
    detail === 'marked-blocking'
  );
}

/** A strip from one side to the other, where the way is straight and not too steep. */
function patchFixes(scene: NavScene, crossing: Crossing): Fix[] {
  const { agent, grid } = scene.mesh;
  const [from, to] = [crossing.exit.position, crossing.entry.position];
  const strays = (point: Vec3): boolean =>
    planDistance(point, nearestOnSegment(from, to, point)) > agent.radius + grid.cellSize;
  const run = planDistance(from, to);
  if (lineOf(crossing).some(strays) || Math.abs(to[1] - from[1]) > gradientOf(agent.slope) * run) return [];

  const heading = headingTo(from, to);
  const across: Vec3 = [heading[2], 0, -heading[0]];
  const halfWidth = Math.max(agent.radius / 2, 2 * grid.cellSize);
  const overlap = 2 * grid.cellSize;
  const [start, end] = [movedAlong(from, heading, -overlap), movedAlong(to, heading, overlap)];
  const points = [
    movedAlong(start, across, -halfWidth),
    movedAlong(end, across, -halfWidth),
    movedAlong(end, across, halfWidth),
    movedAlong(start, across, halfWidth),
  ];
  return [addFix(scene, 'Add a patch', { kind: 'patch', points: points.map(tidy) })];
}
