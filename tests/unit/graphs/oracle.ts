// A plain Dijkstra that shares nothing with the searches but the graph's edges.
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { NodeGraph } from '#shared/search/nodes/node-graph.ts';
import type { PathGraph, SearchOptions } from '#shared/search/path-graph.ts';

export type Step = readonly [to: number, cost: number];

export function cheapestCosts(count: number, sources: readonly Step[], stepsFrom: (node: number) => Step[]) {
  const costs = Array.from({ length: count }, () => Infinity);
  const open = new Set<number>();
  const offer = (node: number, cost: number) => {
    if (cost >= costs[node]) return;
    costs[node] = cost;
    open.add(node);
  };
  for (const [node, cost] of sources) offer(node, cost);
  while (open.size > 0) {
    const node = [...open].reduce((best, other) => (costs[other] < costs[best] ? other : best));
    open.delete(node);
    for (const [next, cost] of stepsFrom(node)) offer(next, costs[node] + cost);
  }
  return costs;
}

/** The edges of a node that cross no standing blocker and go the right way along their link. */
export function openSteps({ edges, book, mesh }: NodeGraph, node: number, standing: readonly string[] = []) {
  const steps: Step[] = [];
  for (let edge = edges.starts[node]; edge < edges.starts[node + 1]; edge++) {
    const { blockers, link, isBackward } = book.rules[edges.rules[edge]];
    if (blockers.some((blocker) => standing.includes(mesh!.blockerIds[blocker]))) continue;
    if (isBackward && !mesh!.links[link!].twoWay) continue;
    steps.push([edges.targets[edge], edges.costs[edge]]);
  }
  return steps;
}

/** With another query between the slices, as a game would make. */
export function findInSlices(graph: PathGraph, from: Vec3, to: Vec3, options: SearchOptions, slice: number) {
  const search = graph.beginSearch(from, to, options);
  for (let turn = 1; ; turn++) {
    const result = search.advance(slice);
    if (search.expanded > turn * slice) throw new Error('A slice went over its budget.');
    if (result) return result;
    if (turn === 2) graph.findPath(to, from, options);
  }
}
