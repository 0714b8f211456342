import { describe, expect, it } from 'vitest';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { bakeMesh, randomYard } from '../../bake/scenes.ts';
import { linkedYard, randomAreas } from '../linked-scenes.ts';
import { isOpen, passes, randomFilters, type Rules } from '../oracle.ts';
import { randomQueries } from '../queries.ts';
import { BruteForce } from './brute-force.ts';

const SEEDS = Array.from({ length: Number(process.env.EXACT_SEEDS ?? 2) }, (_, index) => index + 1);

/** Returns how many of the queries had a path. */
function expectShortest(
  pathfinder: Pathfinder,
  mesh: NavMesh,
  seed: number,
  count: number,
  rules: Rules = {},
): number {
  const links = mesh.links.filter(({ id, traversal }) => passes(rules, [id, traversal]));
  const oracle = new BruteForce(mesh, (polygon) => isOpen(mesh, polygon, rules), links);
  let found = 0;
  for (const [from, to] of randomQueries(mesh, seed, count)) {
    const [start, goal] = [from, to].map((end) => pathfinder.nearestPoint(end, rules));
    if (!start || !goal) continue;
    const { status, cost } = pathfinder.findPath(from, to, { ...rules, algorithm: 'exact' });
    const expected = oracle.shortest(start, goal);
    const query = JSON.stringify([from, to, rules]);
    expect(status, query).toBe(expected === Infinity ? 'unreachable' : 'found');
    if (status !== 'found') continue;
    expect(Math.abs(cost - expected), `${query} ${cost} ${expected}`).toBeLessThan(0.003);
    found++;
  }
  return found;
}

describe.each(SEEDS)('against a brute-force visibility graph, seed %d', (seed) => {
  it('in a yard with a deck and crates', async () => {
    const mesh = await bakeMesh(randomYard(seed));
    expect(expectShortest(new Pathfinder(mesh), mesh, seed, 100)).toBeGreaterThan(50);
  });

  it('with links, areas and filters', async () => {
    const mesh = await bakeMesh({ ...linkedYard(seed), areas: randomAreas(seed) });
    const pathfinder = new Pathfinder(mesh);
    for (const rules of [{}, ...randomFilters(mesh, seed, 2)])
      expect(expectShortest(pathfinder, mesh, seed, 50, rules)).toBeGreaterThan(0);
  });
});
