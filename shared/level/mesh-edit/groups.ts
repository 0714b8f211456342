import { appendTo } from '../../base/append-to.ts';
import { DisjointSets } from '../../geometry/disjoint-sets.ts';
import type { EditMesh } from './mesh.ts';

/** Sorts items into lists, so that any two that have a vertex of the mesh in common are in the same one. */
export function groupByVertices<Item>(
  mesh: EditMesh,
  items: readonly Item[],
  verticesOf: (item: Item) => readonly number[],
): Item[][] {
  const groups = new DisjointSets(mesh.vertices.length);
  for (const item of items) {
    const [first, ...others] = verticesOf(item);
    for (const vertex of others) groups.join(first, vertex);
  }
  const lists = new Map<number, Item[]>();
  for (const item of items) appendTo(lists, groups.rootOf(verticesOf(item)[0]), item);
  return [...lists.values()];
}
