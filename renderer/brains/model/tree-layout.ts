import type { BrainGraph, GraphPoint, TreeNode } from '#shared/sim/npcs/brains/graph.ts';
import { NODE_SIZE } from './boxes.ts';
import { findPart, nodesShownWith, parentOf, partsOf, rootOf, type TreeOwner, withParts } from './parts.ts';

const COLUMN = NODE_SIZE.width + 40;
const ROW = NODE_SIZE.height + 6;

/** From left to right, with children from the top down in the order that they run, and loose nodes below. */
export function tidyTree(graph: BrainGraph, owner: TreeOwner): BrainGraph {
  const places = new Map<string, GraphPoint>();
  const met = new Set<TreeNode>();
  let rows = 0;
  const place = (node: TreeNode | undefined, depth: number): number[] => {
    if (!node || met.has(node)) return [];
    met.add(node);
    const heights = (node.children ?? []).flatMap((id) => place(findPart(graph, 'nodes', id), depth + 1));
    const height = heights.length > 0 ? (Math.min(...heights) + Math.max(...heights)) / 2 : ROW * rows++;
    places.set(node.id, [depth * COLUMN, Math.round(height)]);
    return [height];
  };
  const shown = nodesShownWith(graph, owner);
  const tops = shown.filter(({ id }) => !parentOf(graph, id));
  for (const node of [rootOf(graph, owner), ...tops, ...shown]) place(node, 0);
  const placed = partsOf(graph, 'nodes').map((node) =>
    places.has(node.id) ? { ...node, at: places.get(node.id) } : node,
  );
  return withParts(graph, 'nodes', placed);
}
