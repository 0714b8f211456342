// Objects that carry the agent across a crossing, whatever obstructs it.
import { gradientOf } from '../../bake/settings.ts';

import { planDistance } from '../../geometry/convex.ts';
import { headingTo, movedAlong, nearestOnSegment } from '../../geometry/outline.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { tidy } from '../figures.ts';
import type { Fix, NewObject } from '../problem.ts';
import { meshMapOf } from '../scene/mesh-map.ts';
import type { NavScene } from '../scene/nav-scene.ts';
import { type Crossing, lineOf } from './crossing.ts';
import type { Obstruction } from './finding.ts';

/** In agent heights. */
const LONGEST_JUMP = 4;
const HIGHEST_CLIMB = 1.5;
const HIGHEST_VAULT = 0.9;

/** What suits one agent may not suit the others, so the object is for this one alone. */
export function addFix({ input, mesh }: NavScene, label: string, object: NewObject): Fix {
  const agents = input.agents.length > 1 ? { agents: [mesh.agent.id] } : {};
  return { type: 'add', label, objects: [{ ...object, ...agents }] };
}

export function bridgingFixes(
  scene: NavScene,
  crossing: Crossing,
  obstructions: readonly Obstruction[],
): Fix[] {
  const [first] = obstructions;
  // The designer put these there to keep the agent out.
  if (first.detail === 'cut' || first.detail === 'area') return [];
  const links = linkFixes(scene, crossing, first);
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

function linkFixes(scene: NavScene, crossing: Crossing, obstruction: Obstruction): Fix[] {
  const map = meshMapOf(scene);
  const { agent, grid } = scene.mesh;
  const from = tidy(map.inset(crossing.exit, grid.cellSize).position);
  const to = tidy(map.inset(crossing.entry, grid.cellSize).position);
  const traversal = traversalFor(obstruction, crossing, agent.height);
  const fixes = [addFix(scene, `Add a ${traversal} link`, { kind: 'link', from, to, traversal })];
  const goesDown = obstruction.cause === 'step-too-high' && from[1] - to[1] > agent.climb;
  if (goesDown) {
    fixes.push(
      addFix(scene, 'Add a one-way drop link', { kind: 'link', from, to, traversal: 'drop', twoWay: false }),
    );
  }
  return fixes;
}

function traversalFor({ cause, detail }: Obstruction, crossing: Crossing, height: number): string {
  const [from, to] = [crossing.exit.position, crossing.entry.position];
  const rise = Math.abs(to[1] - from[1]);
  const peak = lineOf(crossing).reduce((highest, point) => Math.max(highest, point[1]), -Infinity);
  if (crossing.stops.some(({ on }) => on === 'wall' || on === 'slab')) return 'teleport';
  if (cause === 'ceiling-too-low') return 'crawl';
  if (cause === 'gap-too-narrow') return 'squeeze';
  if (cause === 'cells-too-coarse' || detail === 'marked-blocking' || detail === 'facing-down') return 'walk';
  if (cause === 'too-steep') return 'climb';
  if (planDistance(from, to) > LONGEST_JUMP * height) return 'flight';
  if (rise > HIGHEST_CLIMB * height) return 'ladder';
  if (cause === 'no-floor') return 'jump';
  const hurdle = peak - Math.max(from[1], to[1]);
  return hurdle > rise && hurdle <= HIGHEST_VAULT * height ? 'vault' : 'climb';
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
