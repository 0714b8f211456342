// Links across a crossing. Each says how long it is, so that the designer can judge whether the agent could do it.
import { counted } from '../../base/text.ts';
import { planDistance } from '../../geometry/convex.ts';
import { subdivided } from '../../geometry/outline.ts';
import { distance, type Vec3 } from '../../geometry/vec3.ts';
import type { Agent } from '../../nav/agent.ts';
import { linkArc } from '../../nav/link-arc.ts';
import { tidy } from '../figures.ts';
import type { Fix } from '../problem.ts';
import { meshMapOf } from '../scene/mesh-map.ts';
import type { NavScene } from '../scene/nav-scene.ts';
import { surroundingsOf } from '../scene/surroundings.ts';
import { addFix } from './add-fix.ts';
import { type Crossing, lineOf } from './crossing.ts';
import type { Obstruction } from './finding.ts';
import { nearestStop } from './stops.ts';

/** In agent heights. */
const LONGEST_JUMP = 3;
const HIGHEST_CLIMB = 1.5;
const HIGHEST_VAULT = 0.9;
/** These are drawn through the open, so the designer would not expect a wall on them. */
const IN_THE_OPEN = new Set(['jump', 'drop', 'climb', 'ladder']);

export function linkLabel(kind: string, from: Vec3, to: Vec3): string {
  return `Add a ${kind} link of ${distance(from, to).toFixed(1)} m`;
}

export function linkFixes(scene: NavScene, whole: Crossing, obstructions: readonly Obstruction[]): Fix[] {
  const map = meshMapOf(scene);
  const { agent, grid } = scene.mesh;
  const [first, ...rest] = obstructions;
  const shorter = rest.length > 0 ? toLanding(scene, whole, first, rest[0]) : undefined;
  const crossing = shorter ?? whole;
  const from = tidy(map.inset(crossing.exit, grid.cellSize).position);
  const to = tidy(map.inset(crossing.entry, grid.cellSize).position);
  const excess = excessOf(agent, first, shorter ? 0 : rest.length, distance(from, to));

  const fitting = traversalFor(first, crossing, agent);
  const traversal = meetsSolid(scene, from, to, fitting) ? 'teleport' : fitting;
  const link = { kind: 'link', from, to, traversal };
  const fixes = [addFix(scene, linkLabel(traversal, from, to) + excess, link)];
  const goesDown = first.cause === 'step-too-high' && from[1] - to[1] > agent.climb;
  if (goesDown && traversal !== 'teleport') {
    const label = linkLabel('one-way drop', from, to) + excess;
    fixes.push(addFix(scene, label, { ...link, traversal: 'drop', twoWay: false }));
  }
  return fixes;
}

/** The way can skirt mesh that lies between two obstructions. This ends the crossing there. */
function toLanding(
  scene: NavScene,
  { exit, stops }: Crossing,
  first: Obstruction,
  second: Obstruction,
): Crossing | undefined {
  const { locator, regions } = meshMapOf(scene);
  const { radius, climb } = scene.mesh.agent;
  const end = nearestStop(stops, second.position);
  for (let index = nearestStop(stops, first.position) + 1; index < end; index++) {
    const { on, point } = stops[index];
    const entry = on === 'ground' ? locator.nearest(point) : undefined;
    if (!entry || regions.leads(exit.polygon, entry.polygon)) continue;
    const isLevel = Math.abs(entry.position[1] - point[1]) <= climb;
    const isBeside = planDistance(entry.position, point) <= 2 * radius;
    if (isLevel && isBeside) return { exit, entry, stops: stops.slice(0, index + 1) };
  }
  return undefined;
}

/** The end of a label: why the link is longer than the obstruction that was named, if it is. */
function excessOf(agent: Agent, { measure }: Obstruction, others: number, length: number): string {
  if (others > 0) return `, past ${counted(others, 'more obstruction')}`;
  if (!measure) return '';
  // The mesh always keeps a radius and a little more from either side.
  const expected = distance(measure.from, measure.to) + 4 * agent.radius;
  return length > expected ? ', as the mesh stops well short' : '';
}

function traversalFor({ cause, detail }: Obstruction, crossing: Crossing, { height, climb }: Agent): string {
  const [from, to] = [crossing.exit.position, crossing.entry.position];
  const rise = Math.abs(to[1] - from[1]);
  const peak = lineOf(crossing).reduce((highest, point) => Math.max(highest, point[1]), -Infinity);
  if (crossing.stops.some(({ on }) => on === 'wall' || on === 'slab')) return 'teleport';
  if (cause === 'ceiling-too-low') return 'crawl';
  if (cause === 'gap-too-narrow') return 'squeeze';
  if (cause === 'cells-too-coarse' || detail === 'marked-blocking' || detail === 'facing-down') return 'walk';
  if (cause === 'too-steep' && rise > climb) return 'climb';
  if (planDistance(from, to) > LONGEST_JUMP * height) return 'flight';
  if (rise > HIGHEST_CLIMB * height) return 'ladder';
  if (cause === 'no-floor') return 'jump';
  const hurdle = peak - Math.max(from[1], to[1]);
  if (hurdle > Math.max(rise, climb) && hurdle <= HIGHEST_VAULT * height) return 'vault';
  return rise > climb ? 'climb' : 'jump';
}

/** Only the agent's waist is tested: a link that brushes a corner is still what it is called. */
function meetsSolid(scene: NavScene, from: Vec3, to: Vec3, traversal: string): boolean {
  if (!IN_THE_OPEN.has(traversal)) return false;
  const { solids, agent } = surroundingsOf(scene);
  const radius = agent.height / 40;
  return subdivided(linkArc(from, to, traversal), radius).some(([x, y, z]) => {
    const waist = y + agent.height / 2;
    return solids.nearestWithin({ x, z, radius, bottom: waist - radius, top: waist + radius }) !== undefined;
  });
}
