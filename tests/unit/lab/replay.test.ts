import { describe, expect, it } from 'vitest';
import { lineageOf } from '#shared/checks/searches/lineage.ts';
import { indexOpenList, PAGE_LENGTH, pageOfOpenList } from '#shared/checks/searches/open-list.ts';
import { expansionsOf, frameAt, scheduleRequests } from '#shared/checks/searches/schedule.ts';
import { distance, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { algorithmsOn } from '#shared/search/graph-choices.ts';
import { Navigator } from '#shared/search/navigator.ts';
import { clustersOf } from '../../../renderer/lab/worker/clusters.ts';
import { compare } from '../../../renderer/lab/worker/compare.ts';
import { block, slab, stageOf } from '../sim/stages.ts';

const from: Vec3 = [-6, 0, -9];
const to: Vec3 = [6, 0, -9];
const navigator = new Navigator(
  await stageOf([slab(30, 30), block([0, 0, -4.5], [0.5, 0.8, 21])], { bake: { tileSize: 24 } }),
);

describe('the open list', () => {
  it.each(['astar', 'dijkstra', 'bidirectional'])(
    'of %s has the pages and the size that a full scan finds',
    (algorithm) => {
      const { trace } = navigator.graph('grid').tracePath(from, to, { algorithm, heuristic: 'euclidean' });
      const keys = trace.g.map((g, visit) => g + trace.h[visit]);
      const index = indexOpenList(trace, keys);
      expect(trace.order.length).toBeGreaterThan(300);
      const steps = [...trace.order.keys(), trace.order.length];
      for (const step of steps) {
        const open = [...keys.keys()].filter(
          (visit) => trace.openedAt[visit] <= step && step < trace.closedAt[visit],
        );
        const best = open.map((visit) => keys[visit]).sort((a, b) => a - b);
        const head = pageOfOpenList(trace, index, step, 0);
        const scrolled = pageOfOpenList(trace, index, step, 5);
        expect(scrolled.map((visit) => keys[visit])).toEqual(best.slice(5, 5 + PAGE_LENGTH));
        expect(scrolled.slice(0, PAGE_LENGTH - 5)).toEqual(head.slice(5));
        expect(index.sizes[step]).toBe(open.length);
        expect(head.map((visit) => keys[visit])).toEqual(best.slice(0, PAGE_LENGTH));
        expect(head.every((visit) => open.includes(visit))).toBe(true);
      }
    },
  );
});

it.each(['mesh', 'grid'] as const)('weighted A* at a weight of 1 is A* on the %s', (graph) => {
  const expanded = (options: object) =>
    navigator.graph(graph).findPath(from, to, { heuristic: 'euclidean', ...options }).expanded;
  expect(expanded({ algorithm: 'weighted', weight: 1 })).toBe(expanded({ algorithm: 'astar' }));
  expect(expanded({ algorithm: 'weighted' })).toBe(expanded({ algorithm: 'astar', weight: 1.5 }));
  expect(expanded({ algorithm: 'weighted' })).not.toBe(expanded({ algorithm: 'astar' }));
});

it('a lineage picks out exactly the way back from each visit', () => {
  const { parents } = navigator.graph().tracePath(from, to, { algorithm: 'bidirectional' }).trace;
  const { firsts, counts } = lineageOf(parents);
  expect(parents.filter((parent) => parent < 0)).toHaveLength(2);
  for (const visit of parents.keys()) {
    const wayBack: number[] = [];
    for (let at = visit; at >= 0; at = parents[at]) wayBack.unshift(at);
    const leadsHere = (other: number) =>
      firsts[other] <= firsts[visit] && firsts[visit] < firsts[other] + counts[other];
    expect([...parents.keys()].filter(leadsHere)).toEqual(wayBack);
  }
});

it('each visit is in one cluster, and inside its ball', () => {
  const { positions, parents } = navigator.graph('grid').tracePath(from, to, { algorithm: 'dijkstra' }).trace;
  const { balls, firsts, nexts } = clustersOf(positions);
  const inside: number[] = [];
  firsts.forEach((first, cluster) => {
    const [x, y, z, radius] = balls.subarray(4 * cluster);
    for (let visit = first; visit >= 0; visit = nexts[visit]) {
      if (distance([x, y, z], pointAt(positions, visit)) <= radius + 1e-4) inside.push(visit);
    }
  });
  expect(inside.sort((a, b) => a - b)).toEqual([...parents.keys()]);
});

describe('a schedule', () => {
  const options = { algorithm: 'dijkstra' };
  const { expanded } = navigator.graph().findPath(from, to, options);

  it('serves the higher priority first, within the budget', () => {
    const schedule = scheduleRequests(
      navigator,
      [{ from, to, options }, undefined, { from, to, options, priority: 1 }],
      20,
    );
    const [low, gap, high] = [0, 1, 2].map((request) => expansionsOf(schedule, request));
    expect([...high.steps]).toEqual(Array.from({ length: expanded }, (_, index) => index + 1));
    expect([low.steps[0], low.steps.length, gap.steps.length]).toEqual([expanded + 1, expanded, 0]);
    expect(schedule.answeredIn).toEqual([schedule.frameEnds.length, undefined, Math.ceil(expanded / 20)]);
    expect(schedule.frameEnds.every((end, index, ends) => end - (ends[index - 1] ?? 0) <= 20)).toBe(true);
    expect(Array.from(low.steps, (step) => frameAt(schedule, step))).toEqual([...low.frames]);
  });

  it('refuses a budget that would never finish', () => {
    expect(() => scheduleRequests(navigator, [{ from, to }], 0)).toThrow('The budget is 0');
  });
});

describe.each(['mesh', 'grid'] as const)('on the %s', (graph) => {
  it.each(algorithmsOn(graph).map(({ id }) => id))(
    '%s has a turn in the queue for each traced expansion, and the next at the head',
    (algorithm) => {
      const [run] = compare(navigator, {
        start: from,
        goal: to,
        agent: navigator.data.meshes[0].agent.id,
        methods: [{ graph, algorithm, heuristic: 'euclidean', priority: 0 }],
        limits: { include: [], exclude: [], partial: false },
        conditions: navigator.conditions.snapshot(),
        budget: 7,
      }).runs;
      const { trace, result, openList, turns } = run;
      expect(result.status).toBe('found');
      expect([trace.order.length, turns?.length]).toEqual([result.expanded, result.expanded]);
      const steps = [0, 1, 2].filter((step) => step < result.expanded);
      for (const step of steps) expect(pageOfOpenList(trace, openList, step, 0)).toContain(trace.order[step]);
    },
  );
});
