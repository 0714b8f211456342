import { describe, expect, test } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import { graphs } from '#shared/runtime/graphs.ts';
import { loadPack, PackError } from '#shared/runtime/index.ts';
import { slab, stageOf, wallWithDoorway } from '../sim/stages.ts';

const [WEST, EAST] = [
  [-6, 0, 0],
  [6, 0, 0],
] as const;
const near = (point: readonly number[]) => point.map((value) => expect.closeTo(value, 0));

const objects = [
  slab(20, 12),
  wallWithDoorway(12, 3),
  { id: 'door', kind: 'gate', position: [0, 0, 0], size: [0.6, 3, 3] },
  { id: 'box', kind: 'destructible', prefab: 'crate', position: [-5, 0, 4] },
  { id: 'behind-box', kind: 'cover', position: [-6.2, 0, 4], rotation: 90, object: 'box' },
  { id: 'by-wall', kind: 'cover', position: [-1, 0, 4], rotation: 90 },
  { id: 'facing-away', kind: 'cover', position: [-8, 0, 0], rotation: -90 },
  { id: 'beyond-door', kind: 'cover', position: [2, 0, 2], rotation: 90 },
  { id: 'west', kind: 'waypoint', position: [...WEST] },
  { id: 'east', kind: 'waypoint', position: [...EAST] },
  { id: 'round', kind: 'group', waypoints: ['east', 'west'] },
];
const bytes = writePack(await stageOf(objects));

describe('a loaded pack', () => {
  test.each(['mesh', 'grid', 'waypoints'] as const)('follows its blockers on the graph %s', (graph) => {
    const nav = loadPack(bytes, { graphs });
    expect(nav.findPath(WEST, EAST, { graph }).status).toBe('unreachable');
    nav.setBlockerOpen('door', true);
    expect(nav.findPath(WEST, EAST, { graph })).toMatchObject({
      status: 'found',
      length: expect.closeTo(12, 0),
    });
    expect([nav.isBlockerOpen('door'), nav.canReach(WEST, EAST)]).toEqual([true, true]);
    nav.setBlockerOpen('door', false);
    expect(nav.canReach(WEST, EAST)).toBe(false);
    expect(() => nav.setBlockerOpen('dor', true)).toThrow('There is no destructible or gate "dor"');
  });

  test('says what to import for a graph that it was not given', () => {
    expect(() => loadPack(bytes).findPath(WEST, EAST, { graph: 'grid' })).toThrow('navwright/graphs');
  });

  test('answers questions about the ground', () => {
    const nav = loadPack(bytes);
    expect(nav.nearestPoint([-10.5, 0, 0])).toEqual(near([-9.6, 0, 0]));
    expect(nav.nearestPoint([50, 0, 0])).toBeUndefined();
    expect(nav.heightAt([-6, 1, 0])).toBeCloseTo(0, 1);
    expect(nav.raycast(WEST, EAST)).toEqual({
      hit: true,
      position: near([-0.7, 0, 0]),
      normal: near([-1, 0, 0]),
    });
    expect(nav.moveAlongSurface([-1, 0, -4], [1, 0, -3])).toEqual(near([-0.7, 0, -3]));
    const random = seededRandom(1);
    const points = Array.from({ length: 50 }, () => nav.randomPoint(WEST, { random })!);
    expect(Math.max(...points.map(([x]) => x))).toBeLessThan(0);
    expect(new Set(points.map(String)).size).toBe(50);
    expect(nav.waypointsOf('round').map(({ id }) => id)).toEqual(['east', 'west']);
  });

  test('finds the cover that faces a threat, stands and can be reached', () => {
    const nav = loadPack(bytes);
    const cover = (options = {}) => nav.findCover(WEST, [9, 0, 3], options).map(({ id }) => id);
    expect(cover()).toEqual(['behind-box', 'by-wall']);
    expect(cover({ radius: 5 })).toEqual(['behind-box']);
    nav.setBlockerOpen('box', true);
    nav.setBlockerOpen('door', true);
    expect(cover()).toEqual(['by-wall', 'beyond-door']);
  });

  test('steers round a score until it has faded', () => {
    const nav = loadPack(bytes);
    const length = () => nav.findPath([-5, 0, -5], [-5, 0, 2]).length;
    nav.addScore({ position: [-5, 0, -1.5], radius: 2, amount: 20, fade: 10 });
    expect(length()).toBeGreaterThan(7.5);
    nav.update(5);
    expect(nav.scoreAt([-5, 0, -1.5])).toBeCloseTo(11);
    nav.update(5);
    expect(length()).toBeCloseTo(7);
    expect(() => nav.addScore({ position: [NaN, 0, 0], radius: 1, amount: 1 })).toThrow(RangeError);
    expect(() => nav.addScore({ position: [0, 0, 0], radius: 0, amount: 1 })).toThrow(RangeError);
    expect(() => nav.update(NaN)).toThrow(RangeError);
  });

  test('says what is wrong with an argument, rather than answer as if the level were at fault', () => {
    const nav = loadPack(bytes);
    const vector: any = { x: WEST[0], y: WEST[1], z: WEST[2] };
    const ofTwo = [
      'findPath',
      'canReach',
      'raycast',
      'moveAlongSurface',
      'findCover',
      'requestPath',
    ] as const;
    for (const query of ofTwo) {
      expect(() => nav[query](vector, WEST)).toThrow('[x, y, z]');
      expect(() => nav[query](WEST, vector)).toThrow('[x, y, z]');
    }
    for (const query of ['nearestPoint', 'randomPoint', 'heightAt', 'scoreAt'] as const)
      expect(() => nav[query](vector)).toThrow('[x, y, z]');
    expect(nav.canReach(new Float32Array(WEST) as any, WEST)).toBe(true);
    expect(() => nav.update(0, NaN)).toThrow('The budget is NaN');
    expect(() => nav.setBlockerOpen('crate', undefined as any)).toThrow('true or false');
    for (const wrong of ['level.navpack', undefined, Promise.resolve(bytes)])
      expect(() => loadPack(wrong as any)).toThrow('Give the bytes of a pack');
  });

  test('spreads requests over frames, by priority, and drops those that are cancelled', () => {
    const nav = loadPack(bytes, { graphs });
    const options = { graph: 'grid', algorithm: 'dijkstra' } as const;
    const [late, cancelled, urgent] = [0, 0, 1].map((priority) =>
      nav.requestPath(WEST, [-2, 0, 4], { ...options, priority }),
    );
    cancelled.cancel();
    const frames = Array.from({ length: 200 }, () => nav.update(1 / 60, 20));
    expect(frames[0]).toEqual([]);
    expect(frames.flat().map((ticket) => [urgent, late].indexOf(ticket))).toEqual([0, 1]);
    expect(late.result).toEqual(nav.findPath(WEST, [-2, 0, 4], options));
    expect(cancelled.result).toBeUndefined();
  });

  test('takes a new pack with its blockers and requests, and keeps the old one if the new is damaged', async () => {
    const nav = loadPack(bytes);
    nav.setBlockerOpen('door', true);
    const [answered, cancelled, waiting] = [WEST, WEST, [14, 0, 0] as const].map((from) =>
      nav.requestPath(from, EAST),
    );
    nav.update(0, 1);
    expect(() => nav.reload(bytes.subarray(0, 500))).toThrow(PackError);
    nav.reload(writePack(await stageOf([...objects, slab(6, 6, [13, 0, 0])])));
    answered.cancel();
    cancelled.cancel();
    expect(nav.update(0)).toEqual([waiting]);
    expect(waiting.result?.length).toBeCloseTo(8);
    expect(nav.canReach(WEST, [14, 0, 0])).toBe(true);
  });
});
