import { expect, test } from 'vitest';
import { distance } from '#shared/geometry/vec3.ts';
import { TICK } from '#shared/sim/clock.ts';
import { slab, stageOf } from '../stages.ts';
import { Walk } from './walkers.ts';

const islands = (rise: number, traversal: string, zs = [0]) =>
  stageOf([
    slab(12, 12, [-7, 0, 0]),
    slab(12, 12, [7, rise, 0]),
    zs.map((z) => ({ id: `link${z}`, kind: 'link', from: [-1.6, 0, z], to: [1.6, rise, z], traversal })),
  ]);

test.each([
  { traversal: 'jump', rise: 0, least: 0.5, most: 0.8, peak: 0.4 },
  { traversal: 'drop', rise: -3, least: 1, most: 1.3, peak: 0.4 },
  { traversal: 'ladder', rise: 3, least: 5, most: 5.6, peak: 2.9 },
  { traversal: 'teleport', rise: 0, least: 0, most: 0.06, peak: -0.1 },
  { traversal: 'swing', rise: 0, least: 1.5, most: 1.8, peak: -0.1 },
])('a $traversal is crossed along its arc, at its pace', async ({ traversal, rise, least, most, peak }) => {
  const walk = new Walk(await islands(rise, traversal));
  walk.send([-6, 0, 2], [6, rise, 2]);
  let seconds = 0;
  for (let tick = 0; tick < 300; tick++) {
    walk.step();
    if (walk.crowd.statusOf(0) === 'on-link') seconds += TICK;
  }
  expect(seconds).toBeGreaterThanOrEqual(least);
  expect(seconds).toBeLessThan(most);
  expect(Math.max(...walk.tracks[0].map(([, y]) => y))).toBeGreaterThan(peak);
  expect(walk.eventsOf('link')).toMatchObject([{ object: 'w0', target: 'link0', reason: traversal }]);
  expect(distance(walk.placeOf(0), [6, rise, 2])).toBeLessThan(0.15);
});

test('a squad spreads over several links, which cost no more afterwards', async () => {
  const walk = new Walk(await islands(3, 'ladder', [-3, 0, 3]));
  for (let index = 0; index < 9; index++)
    walk.send([-8 - Math.floor(index / 3), 0, (index % 3) - 1], [10, 3, 0]);
  expect(walk.finish(60)).toBeLessThan(30);
  const taken = walk.eventsOf('link').map(({ target }) => target);
  for (const link of ['link-3', 'link0', 'link3'])
    expect(taken.filter((id) => id === link).length).toBeGreaterThanOrEqual(2);
  expect(walk.simulation.navigator.conditions.linkSurcharges.size).toBe(0);
});

test.each(['ladder', 'jump', 'teleport'])('two crowds take turns on one %s', async (traversal) => {
  const walk = new Walk(await islands(3, traversal));
  for (let index = 0; index < 8; index++) {
    walk.send([-6, 0, 1.3 * index - 4.5], [10, 3, 1.3 * index - 4.5]);
    walk.send([6, 3, 1.3 * index - 4.5], [-10, 0, 1.3 * index - 4.5]);
  }
  expect(walk.finish(120)).toBeLessThan(120);
  expect(walk.eventsOf('link')).toHaveLength(16);
  expect(walk.eventsOf('stuck')).toEqual([]);
});

test('those who stand on both ends of a link do not bar it', async () => {
  const walk = new Walk(await islands(0, 'jump'));
  walk.add([-1.6, 0, 0]);
  walk.add([1.6, 0, 0]);
  walk.send([-6, 0, 0], [6, 0, 0]);
  expect(walk.finish(30)).toBeLessThan(15);
});

test('on a link, a new move waits for the landing, and one that is retired lands at once', async () => {
  const walk = new Walk(await islands(3, 'ladder', [-3, 3]));
  for (const z of [-3, 3]) walk.send([-3, 0, z], [6, 3, z]);
  walk.run(2);
  walk.crowd.move(0, { goal: [-6, 0, -3], speed: 2 });
  walk.crowd.retire(1);
  expect(distance(walk.placeOf(1), [1.6, 3, 3])).toBeLessThan(0.15);
  expect(walk.crowd.statusOf(0)).toBe('on-link');
  expect(walk.finish(30)).toBeLessThan(30);
  expect(walk.eventsOf('link').filter(({ object }) => object === 'w0')).toHaveLength(2);
  expect(walk.simulation.navigator.conditions.linkSurcharges.size).toBe(0);
});
