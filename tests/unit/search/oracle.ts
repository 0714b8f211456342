// Slow, plain answers to compare the search with. Nothing here uses shared/search or the zones.
import { seededRandom } from '#shared/geometry/random.ts';
import { distance, lerp, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { blockersOver, NO_AREA, type NavLink, type NavMesh } from '#shared/nav/nav-mesh.ts';
import type { MeshPoint } from '#shared/nav/polygon-locator.ts';

export interface Rules {
  readonly blockersOpen?: boolean;
  /** The ids of the blockers that are open. */
  readonly open?: ReadonlySet<string>;
  readonly surcharges?: ReadonlyMap<string, number>;
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
}

/** A way out of a polygon: walk to `via`, pay `toll`, and be at `position` in `polygon`. */
interface Step extends MeshPoint {
  readonly key: string;
  readonly via: Vec3;
  readonly toll: number;
}

export function passes({ include = [], exclude = [] }: Rules, words: readonly string[]): boolean {
  if (words.some((word) => exclude.includes(word))) return false;
  return include.length === 0 || words.some((word) => include.includes(word));
}

export function isOpen(mesh: NavMesh, polygon: number, rules: Rules): boolean {
  if (!rules.blockersOpen && blockersOver(mesh, polygon).some((id) => !rules.open?.has(id))) return false;
  const area = mesh.polygonAreas[polygon];
  return area === NO_AREA || passes(rules, [mesh.areas[area].id, mesh.areas[area].name]);
}

export function groundCost(mesh: NavMesh, polygon: number): number {
  const area = mesh.polygonAreas[polygon];
  return area === NO_AREA ? 1 : mesh.areas[area].cost;
}

function linkSteps(link: NavLink, polygon: number, rules: Rules): Step[] {
  const { id, from, to, fromPolygon, toPolygon } = link;
  const toll = link.cost * distance(from, to) + (rules.surcharges?.get(id) ?? 0);
  const steps: Step[] = [];
  if (fromPolygon === polygon)
    steps.push({ key: `${id}>`, via: from, toll, position: to, polygon: toPolygon });
  if (toPolygon === polygon && link.twoWay)
    steps.push({ key: `${id}<`, via: to, toll, position: from, polygon: fromPolygon });
  return steps;
}

function stepsFrom(mesh: NavMesh, polygon: number, rules: Rules): Step[] {
  const steps = mesh.links
    .filter((link) => link.fromPolygon === polygon || link.toPolygon === polygon)
    .filter((link) => passes(rules, [link.id, link.traversal]))
    .flatMap((link) => linkSteps(link, polygon, rules));
  for (let portal = mesh.portalStarts[polygon]; portal < mesh.portalStarts[polygon + 1]; portal++) {
    const [right, left] = [0, 1].map((side) => pointAt(mesh.vertices, mesh.portalEnds[2 * portal + side]));
    const via = lerp(right, left, 0.5);
    steps.push({ key: `${portal}`, via, toll: 0, position: via, polygon: mesh.portalTargets[portal] });
  }
  return steps.filter((step) => isOpen(mesh, step.polygon, rules));
}

export function floodFill(mesh: NavMesh, sources: readonly number[], rules: Rules = {}): Set<number> {
  const reached = new Set(sources.filter((polygon) => isOpen(mesh, polygon, rules)));
  for (const polygon of reached) {
    for (const step of stepsFrom(mesh, polygon, rules)) reached.add(step.polygon);
  }
  return reached;
}

/** Dijkstra over portal midpoints and link ends, with a list for a heap. Infinity without a route. */
export function cheapestCost(mesh: NavMesh, start: MeshPoint, goal: MeshPoint, rules: Rules = {}): number {
  const costs = new Map<string, number>();
  const open = [{ ...start, key: 'start', cost: 0 }];
  let cheapest = Infinity;
  while (open.length > 0) {
    const least = open.reduce((best, entry, index) => (entry.cost < open[best].cost ? index : best), 0);
    const [{ position, polygon, key, cost }] = open.splice(least, 1);
    if (cost >= cheapest) break;
    if (cost > (costs.get(key) ?? 0)) continue;
    const costTo = (point: Vec3): number => cost + groundCost(mesh, polygon) * distance(position, point);
    if (polygon === goal.polygon) cheapest = Math.min(cheapest, costTo(goal.position));
    for (const step of stepsFrom(mesh, polygon, rules)) {
      const nextCost = costTo(step.via) + step.toll;
      if (nextCost >= (costs.get(step.key) ?? Infinity)) continue;
      costs.set(step.key, nextCost);
      open.push({ ...step, cost: nextCost });
    }
  }
  return cheapest;
}

/** No filter, and then a few made of the mesh's own words. */
export function randomFilters({ areas, links }: NavMesh, seed: number, count: number): Rules[] {
  const random = seededRandom(seed);
  const words = [
    ...areas.flatMap(({ id, name }) => [id, name]),
    ...links.flatMap(({ id, traversal }) => [id, traversal]),
  ];
  const some = (share: number): string[] => [...new Set(words)].filter(() => random() < share);
  const filters = Array.from({ length: count - 1 }, (_, index) => ({
    include: index % 2 === 0 ? [] : some(0.5),
    exclude: some(0.2),
  }));
  return [{}, ...filters];
}
