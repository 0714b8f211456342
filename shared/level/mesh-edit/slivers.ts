// Taking out flattened and folded triangles without leaving a crack where they were.
import { planDistance, turnOf } from '../../geometry/convex.ts';
import { edgeKey } from './edges.ts';
import { cornersOf, type EditMesh, isDegenerate, nameOfTriangle, renumbered, type Triangle } from './mesh.ts';
import { removeTriangles, type Renumbering } from './remove.ts';
import { insertIntoEdges } from './split.ts';

/** Dividing a thin neighbour can make another sliver. */
const MOST_PASSES = 8;

/** A sliver's longest edge, and the corner that all but lies on it. */
function spanOf({ vertices }: EditMesh, [a, b, c]: Triangle): { key: number; middle: number } {
  const turns: Triangle[] = [
    [a, b, c],
    [b, c, a],
    [c, a, b],
  ];
  const lengthOf = ([from, to]: Triangle): number => planDistance(vertices[from], vertices[to]);
  const [from, to, middle] = turns.toSorted((first, second) => lengthOf(second) - lengthOf(first))[0];
  return { key: edgeKey(from, to), middle };
}

/** The triangle beyond each sliver is divided at the sliver's middle corner, and so takes over its edges. */
function absorb(mesh: EditMesh, slivers: readonly number[]): Renumbering {
  const insertions = new Map<number, number[]>();
  const gone = new Set<number>();
  const busy = new Set<number>();
  for (const index of slivers) {
    const triangle = mesh.triangles[index];
    // Slivers that touch take turns, as one may be the other's neighbour.
    if (triangle.some((vertex) => busy.has(vertex))) continue;
    for (const vertex of triangle) busy.add(vertex);
    const { key, middle } = spanOf(mesh, triangle);
    insertions.set(key, [middle]);
    gone.add(index);
  }
  // What is left of a sliver once its own edge is divided has a corner twice.
  const divided = insertIntoEdges(mesh, insertions);
  for (const [index, triangle] of divided.triangles.entries()) {
    if (new Set(triangle).size < 3) gone.add(index);
  }
  return removeTriangles(divided, gone);
}

/** Leaves no degenerate triangle at any of the vertices in `near`. */
export function removeSlivers(mesh: EditMesh, near: ReadonlySet<number>): Renumbering {
  let result: Renumbering = { mesh, numberOf: (vertex) => vertex };
  for (let pass = 0; pass <= MOST_PASSES; pass++) {
    const { mesh: before, numberOf } = result;
    const watched = new Set([...near].map(numberOf));
    const isSliver = (triangle: Triangle): boolean =>
      triangle.some((vertex) => watched.has(vertex)) && isDegenerate(before, triangle);
    const slivers = [...before.triangles.keys()].filter((index) => isSliver(before.triangles[index]));
    if (slivers.length === 0) break;
    // Those that no neighbour could take over are dropped, and show as a seam.
    const step = pass < MOST_PASSES ? absorb(before, slivers) : removeTriangles(before, new Set(slivers));
    result = { mesh: step.mesh, numberOf: (vertex) => step.numberOf(numberOf(vertex)) };
  }
  return result;
}

/** Takes out the triangles of `before` that a merge turned over, by moving a corner across the far edge. */
export function removeFolds(before: EditMesh, { mesh, numberOf }: Renumbering): Renumbering {
  const folded = new Set<string>();
  for (const triangle of before.triangles) {
    const moved = renumbered(triangle, numberOf);
    if (moved.includes(-1)) continue;
    const turns = turnOf(...cornersOf(before, triangle)) * turnOf(...cornersOf(mesh, moved));
    if (turns < 0) folded.add(nameOfTriangle(moved));
  }
  if (folded.size === 0) return { mesh, numberOf };
  const folds = [...mesh.triangles.keys()].filter((index) =>
    folded.has(nameOfTriangle(mesh.triangles[index])),
  );
  const step = absorb(mesh, folds);
  return { mesh: step.mesh, numberOf: (vertex) => step.numberOf(numberOf(vertex)) };
}
