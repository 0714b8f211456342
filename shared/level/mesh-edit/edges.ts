import { memoize } from '../../base/memoize.ts';
import type { EditMesh, Triangle } from './mesh.ts';

export interface Edge {
  readonly key: number;
  /** Its ends, in the order that its first triangle runs through them. */
  readonly from: number;
  readonly to: number;
  /** Its first triangle, and that triangle's third vertex. */
  readonly triangle: number;
  readonly opposite: number;
  /** No other triangle shares it, so walking ends there. */
  isOpen: boolean;
}

export interface Edges {
  readonly byKey: ReadonlyMap<number, Readonly<Edge>>;
  readonly open: readonly Readonly<Edge>[];
}

const KEY_BASE = 2 ** 26;

/** One number for an edge, whichever way it is named. */
export function edgeKey(a: number, b: number): number {
  return Math.min(a, b) * KEY_BASE + Math.max(a, b);
}

/** The lower vertex index first. */
export function endsOf(key: number): [number, number] {
  return [Math.floor(key / KEY_BASE), key % KEY_BASE];
}

export function edgeKeysOf([a, b, c]: Triangle): number[] {
  return [edgeKey(a, b), edgeKey(b, c), edgeKey(c, a)];
}

/** Moving vertices keeps the list of triangles, so a drag works the edges out once. */
const edgesOfTriangles = memoize(findEdges);

export function edgesOf({ triangles }: Pick<EditMesh, 'triangles'>): Edges {
  return edgesOfTriangles(triangles);
}

function findEdges(triangles: readonly Triangle[]): Edges {
  const byKey = new Map<number, Edge>();
  for (const [triangle, corners] of triangles.entries()) {
    for (let side = 0; side < 3; side++) {
      const from = corners[side];
      const to = corners[(side + 1) % 3];
      if (from === to) continue;
      const key = edgeKey(from, to);
      const shared = byKey.get(key);
      if (shared) shared.isOpen = false;
      else byKey.set(key, { key, from, to, triangle, opposite: corners[(side + 2) % 3], isOpen: true });
    }
  }
  return { byKey, open: [...byKey.values()].filter((edge) => edge.isOpen) };
}
