import { describe, expect, it } from 'vitest';
import { planDistance } from '#shared/geometry/convex.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { lerp } from '#shared/geometry/vec3.ts';
import { EMPTY_MARKUP } from '#shared/nav/markup.ts';
import { Navigator } from '#shared/search/navigator.ts';
import { ANSWER_COST, PathQueue, type QueueUpdate } from '#shared/search/path-queue.ts';
import type { PathResult } from '#shared/search/path-result.ts';
import type { Pathfinder } from '#shared/search/pathfinder.ts';
import { bakeMesh } from '../bake/scenes.ts';
import { clutteredYard } from './linked-scenes.ts';
import { randomQueries } from './queries.ts';

const mesh = await bakeMesh(clutteredYard(2));
const queries = randomQueries(mesh, 1, 200);
const SLOW = { algorithm: 'dijkstra' };

function open() {
  // A mesh of its own shares nothing that an earlier search has prepared.
  const navigator = new Navigator({ meshes: [{ ...mesh }], markup: EMPTY_MARKUP });
  return { navigator, conditions: navigator.conditions, queue: new PathQueue(navigator) };
}

const long = queries
  .filter(([from, to]) => open().navigator.graph().findPath(from, to, SLOW).expanded > 100)
  .map(([from, to]) => ({ from, to, options: SLOW }));

/** The points along a path's walks that have no open ground under them. */
function closedPoints(pathfinder: Pathfinder, { tokens }: PathResult) {
  const walked = tokens.flatMap(({ position, link }, index) => {
    const next = link === undefined ? (tokens.at(index + 1)?.position ?? position) : position;
    return Array.from({ length: 40 }, (_, step) => lerp(position, next, step / 40));
  });
  const allOpen = new Uint8Array(mesh.polygonCount);
  return walked.filter((point) => {
    const ground = pathfinder.locator.nearest(point, allOpen);
    const nearest = pathfinder.nearestPoint(point);
    if (!ground || !pathfinder.closed[ground.polygon]) return false;
    return !nearest || planDistance(nearest.position, ground.position) > 0.01;
  });
}

describe('the queue', () => {
  it('keeps to its budget, and answers as findPath does', () => {
    const { navigator, queue } = open();
    const tickets = queries.map(([from, to]) => queue.request({ from, to }));
    const updates: QueueUpdate[] = [];
    while (queue.size > 0) updates.push(queue.update(30));
    for (const { slices } of updates)
      expect(slices.reduce((sum, slice) => sum + slice.expansions, 0)).toBeLessThanOrEqual(30);

    const answers = updates.flatMap((update) => update.answers);
    expect(answers).toEqual(
      queries.map(([from, to], index) => {
        const result = navigator.pathfinder().findPath(from, to);
        return { ticket: tickets[index], result };
      }),
    );
    for (const { ticket, result } of answers) {
      const slices = updates.flatMap((update) => update.slices).filter((slice) => slice.ticket === ticket);
      expect(slices.reduce((sum, slice) => sum + slice.spent, 0)).toBe(result.expanded + ANSWER_COST);
    }
  });

  it('spreads even queries that need no search', () => {
    const { queue } = open();
    for (let count = 0; count < 50; count++) queue.request({ from: [0, 99, 0], to: [0, 99, 0] });
    expect(queue.update(3 * ANSWER_COST).answers).toHaveLength(3);
    expect(queue.update(0)).toEqual({ answers: [], slices: [] });
  });

  it('serves the higher priority first, and never a cancelled request', () => {
    const { queue } = open();
    const [first, second, dropped] = long.slice(0, 3).map((request) => queue.request(request));
    queue.update(10);
    const urgent = queue.request({ ...long[3], priority: 1 });
    expect(queue.cancel(dropped)).toBe(true);
    expect(queue.update(Infinity).answers.map((answer) => answer.ticket)).toEqual([urgent, first, second]);
    expect(queue.cancel(first)).toBe(false);
  });

  it.each(['mesh', 'grid'] as const)('answers on the %s while blockers change at every frame', (graph) => {
    const { navigator, queue, conditions } = open();
    const random = seededRandom(5);
    const pathfinder = navigator.pathfinder();
    const beginnings = long.slice(0, 20).map((request) => {
      queue.request({ ...request, graph });
      let count = 0;
      for (let frame = 0; queue.size > 0; frame++) {
        expect(frame).toBeLessThan(500);
        for (const id of mesh.blockerIds) conditions.setBlockerOpen(id, random() < 0.5);
        const { answers, slices } = queue.update(30);
        count += slices.filter((slice) => slice.first === 0).length;
        for (const { result } of answers) expect(closedPoints(pathfinder, result)).toEqual([]);
      }
      return count;
    });
    expect(beginnings).toContain(1);
    expect(Math.max(...beginnings)).toBeGreaterThan(1);
    expect(Math.max(...beginnings)).toBeLessThanOrEqual(4);
  });

  it('stops after as many answers as are asked for', () => {
    const { queue } = open();
    for (const request of long.slice(0, 3)) queue.request(request);
    expect(queue.update(Infinity, 2).answers).toHaveLength(2);
    expect(queue.size).toBe(1);
  });

  it('goes on if a blocker has changed back, even if that was seen', () => {
    const { navigator, queue, conditions } = open();
    conditions.setBlockerOpen(mesh.blockerIds[0], false);
    queue.request(long[0]);
    queue.update(10);
    for (const isOpen of [true, false]) {
      conditions.setBlockerOpen(mesh.blockerIds[0], isOpen);
      navigator.graph().findPath(long[1].from, long[1].to);
    }
    expect(queue.update(10).slices).toMatchObject([{ first: 10, expansions: 10 }]);
  });

  it('refuses a bad request when it is made', () => {
    const { queue } = open();
    expect(() => queue.request({ ...long[0], options: { algorithm: 'magic' } })).toThrow(/"magic"/);
    expect(() => queue.request({ ...long[0], agent: 'giant' })).toThrow(/"giant"/);
    expect(queue.size).toBe(0);
  });

  it('goes on bit for bit from a snapshot, while every cost changes', () => {
    const play = ({ queue, conditions }: ReturnType<typeof open>, tick: number): QueueUpdate => {
      const random = seededRandom(tick + 1);
      const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
      const [from, to] = pick(queries);
      const options = pick([
        {},
        SLOW,
        { algorithm: 'bidirectional' },
        { partial: true },
        { breakThrough: new Map([[pick(mesh.blockerIds), 1]]) },
      ]);
      if (tick % 3 === 0) queue.request({ from, to, options, priority: pick([0, 0, 1]) });
      const update = queue.update(25);
      conditions.scores.advance(0.1);
      conditions.scores.add({ position: pick(queries)[0], radius: 4, amount: pick([-0.5, 3, 9]), fade: 1 });
      conditions.setLinkSurcharge(pick(mesh.links).id, 9 * random());
      if (random() < 0.1) conditions.setBlockerOpen(pick(mesh.blockerIds), random() < 0.5);
      return update;
    };
    const original = open();
    const states: string[] = [];
    const updates = Array.from({ length: 150 }, (_, tick) => {
      states.push(JSON.stringify([original.queue.snapshot(), original.conditions.snapshot()]));
      return play(original, tick);
    });
    expect(states.filter((state) => state.includes('progress')).length).toBeGreaterThan(50);
    expect(updates.flatMap((update) => update.answers).length).toBeGreaterThan(10);

    for (let start = 0; start < 135; start += 4) {
      const copy = start % 8 === 0 ? open() : original;
      const [queue, conditions] = JSON.parse(states[start]);
      copy.queue.restore(queue);
      copy.conditions.restore(conditions);
      for (let tick = start; tick < start + 15; tick++) expect(play(copy, tick)).toEqual(updates[tick]);
    }
  });
});
