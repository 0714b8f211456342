import { describe, expect, it } from 'vitest';
import { type SuggestedLink, suggestLinks } from '#shared/checks/links/suggest-links.ts';
import type { NewObject } from '#shared/checks/problem.ts';
import { type Abilities, DEFAULT_ABILITIES } from '#shared/level/abilities.ts';
import { planDistance } from '#shared/geometry/convex.ts';
import { distance } from '#shared/geometry/vec3.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { block, connects, EAST, levelOf, placementOf, sceneOfLevel, slab, WEST } from './levels.ts';

const asObject = ({ from, to, traversal, twoWay }: SuggestedLink): NewObject => ({
  kind: 'link',
  from,
  to,
  traversal,
  twoWay,
});
const islands = (gap: number, rise = 0): NewObject[] => [
  slab(6, 6, [-3 - gap / 2, 0, 0]),
  slab(6, 6, [3 + gap / 2, rise, 0]),
];

async function suggested(
  objects: readonly NewObject[],
  abilities: Partial<Abilities> = {},
): Promise<SuggestedLink[]> {
  return suggestLinks(await sceneOfLevel(levelOf(objects)), { ...DEFAULT_ABILITIES, ...abilities });
}

describe.each([0, 1, 2, 4])('placed by seed %i', (seed) => {
  it('joins two islands by one jump, and then suggests nothing more', async () => {
    const { between, point, object } = placementOf(seed);
    const rise = between(-1, 1);
    const objects = islands(between(0.5, 1.8), rise).map(object);
    const links = await suggested(objects);
    expect(links).toMatchObject([{ traversal: 'jump', twoWay: true, gain: Infinity }]);
    expect(planDistance(links[0].from, links[0].to)).toBeLessThan(DEFAULT_ABILITIES.jumpDistance + 0.01);

    const scene = await sceneOfLevel(levelOf([...objects, ...links.map(asObject)]));
    expect(connects(scene, point([4, rise, 0]), point(WEST))).toBe(true);
    expect(suggestLinks(scene, DEFAULT_ABILITIES)).toEqual([]);
  });

  it('drops one way from a ledge that is too high to jump up', async () => {
    const { between, object } = placementOf(seed);
    const height = between(1.6, 3.8);
    const objects = [slab(14, 14), block([0, 0, 0], [4, height, 4])].map(object);
    const links = await suggested(objects, { spacing: 8 });
    expect(links).toMatchObject([{ traversal: 'drop', twoWay: false, gain: Infinity }]);
    expect(links[0].from[1] - links[0].to[1]).toBeCloseTo(height, 0);
    expect(await suggested(objects, { dropHeight: height - 0.3 })).toEqual([]);
  });

  it('jumps only where the body gets through', async () => {
    const { between, point, object } = placementOf(seed);
    const z = between(-1, 1);
    const screens = [-1, 1].map((side) => block([0, -2, z + side * 5], [0.1, 8, 8.4]));
    const [link] = await suggested([...islands(1.5), ...screens].map(object));
    expect(planDistance(link.from, point([0, 0, z])) + planDistance(link.to, point([0, 0, z]))).toBeLessThan(
      3.8,
    );
    // A beam at head height, and a rail that only the feet would catch.
    expect(await suggested([...islands(1.5), block([0, 2, 0], [0.1, 3, 12])].map(object))).toEqual([]);
    expect(await suggested([...islands(1.5), block([0, 0, 0], [0.1, 0.65, 12])].map(object))).toEqual([]);
  });
});

it('keeps to the distance that the agent jumps', async () => {
  expect(await suggested(islands(3.5))).toEqual([]);
  expect(await suggested(islands(3.5), { jumpDistance: 5 })).toHaveLength(1);
});

it('only jumps up for an agent that dare not drop as far', async () => {
  const [link] = await suggested(islands(1, 1), { dropHeight: 0 });
  expect(link).toMatchObject({ traversal: 'jump', twoWay: false });
  expect(link.to[1]).toBeGreaterThan(link.from[1]);
});

it('uses a small block as a stepping stone, but does not visit one for its own sake', async () => {
  const stone = slab(2.4, 2.4);
  expect(await suggested([slab(6, 6, [-5.2, 0, 0]), stone])).toEqual([]);
  const objects = [...islands(4.4), stone];
  const links = await suggested(objects);
  expect(links).toHaveLength(2);
  expect(connects(await sceneOfLevel(levelOf([...objects, ...links.map(asObject)])), WEST, EAST)).toBe(true);
});

it('lists shortcuts by what they save, and each saves about that', async () => {
  const objects = [slab(4, 40, [-2.5, 0, 0]), slab(4, 40, [2.5, 0, 0]), slab(9, 3, [0, 0, -21.5])];
  const links = await suggested(objects);
  expect(links.length).toBeGreaterThan(1);
  expect(links.length).toBeLessThan(5);
  expect(links[0].from[2]).toBeGreaterThan(15);
  for (const [index, link] of links.entries()) {
    const { mesh } = await sceneOfLevel(levelOf([...objects, ...links.slice(0, index).map(asObject)]));
    const saved = new Pathfinder(mesh).findPath(link.from, link.to).length - distance(link.from, link.to);
    expect(Math.abs(link.gain / saved - 1)).toBeLessThan(0.2);
    expect(link.gain).toBeLessThanOrEqual(links[Math.max(0, index - 1)].gain);
  }
});
