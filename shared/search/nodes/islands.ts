import { appendTo } from '../../base/append-to.ts';
import type { NodeGraph } from './node-graph.ts';

/** Sets of nodes that are connected over one ground, so that each is open or shut as a whole. */
export interface Islands {
  readonly count: number;
  readonly ofNodes: Int32Array;
}

/** `belongTogether` can cut them smaller. */
export function labelIslands(
  { nodeCount, edges, polygons, book }: NodeGraph,
  belongTogether?: (a: number, b: number) => boolean,
): Islands {
  const { starts, targets, rules } = edges;
  const { grounds } = book;
  const ofNodes = new Int32Array(nodeCount).fill(-1);
  const pending = new Int32Array(nodeCount);
  let count = 0;
  for (let seed = 0; seed < nodeCount; seed++) {
    if (ofNodes[seed] >= 0) continue;
    const ground = grounds[polygons[seed]];
    ofNodes[seed] = count;
    pending[0] = seed;
    for (let pendingCount = 1; pendingCount > 0;) {
      const node = pending[--pendingCount];
      for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
        const next = targets[edge];
        if (ofNodes[next] >= 0 || rules[edge] !== ground || grounds[polygons[next]] !== ground) continue;
        if (belongTogether && !belongTogether(node, next)) continue;
        ofNodes[next] = count;
        pending[pendingCount++] = next;
      }
    }
    count++;
  }
  return { count, ofNodes };
}

/** The edges that lead from one island to another under one rule. */
export interface Border {
  readonly from: number;
  readonly to: number;
  readonly rule: number;
  /** The node that each edge leaves, and then the edge. */
  readonly crossings: number[];
}

/** For each island that has any, the borders that lead out of it. */
export function bordersOf({ nodeCount, edges }: NodeGraph, { ofNodes }: Islands): Map<number, Border[]> {
  const { starts, targets, rules } = edges;
  const known = new Map<string, Border>();
  const borders = new Map<number, Border[]>();
  let border: Border | undefined;
  for (let node = 0; node < nodeCount; node++) {
    const from = ofNodes[node];
    for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
      const to = ofNodes[targets[edge]];
      if (to === from) continue;
      const rule = rules[edge];
      if (border?.from !== from || border.to !== to || border.rule !== rule) {
        const key = `${from} ${to} ${rule}`;
        border = known.get(key) ?? { from, to, rule, crossings: [] };
        if (border.crossings.length === 0) {
          known.set(key, border);
          appendTo(borders, from, border);
        }
      }
      border.crossings.push(node, edge);
    }
  }
  return borders;
}
