import type { NodeGraph } from '#shared/search/nodes/node-graph.ts';

/** For each of the graph's rules, whether a blocker that stands shuts it. */
export function shutRules({ book, mesh }: NodeGraph, openBlockers: ReadonlySet<string>): boolean[] {
  const stands = (blocker: number): boolean => !openBlockers.has(mesh?.blockerIds[blocker] ?? '');
  return book.rules.map((rule) => rule.blockers.some(stands));
}

/** How many separate pieces the nodes that `counts` lie in. A link joins two, whichever way it leads. */
export function countZones(
  { nodeCount, edges }: NodeGraph,
  isShut: readonly boolean[],
  counts: (node: number) => boolean,
): number {
  const { starts, targets, rules } = edges;
  const isSeen = new Uint8Array(nodeCount);
  let zones = 0;
  for (let seed = 0; seed < nodeCount; seed++) {
    if (isSeen[seed] || !counts(seed)) continue;
    zones++;
    isSeen[seed] = 1;
    const pending = [seed];
    for (const node of pending) {
      for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
        if (isSeen[targets[edge]] || isShut[rules[edge]]) continue;
        isSeen[targets[edge]] = 1;
        pending.push(targets[edge]);
      }
    }
  }
  return zones;
}
