// What a game needs to open and close blockers in a Detour mesh, by setting the flags of polygons.
import { blockersOver, type NavMesh } from '../../nav/nav-mesh.ts';
import { POLYGON_FLAG } from './layout.ts';

export interface BlockerList {
  readonly format: 'navwright-detour-blockers';
  readonly version: 1;
  readonly agent: string;
  /** The flags of a polygon with no closed blocker over it. Any other has 0. */
  readonly openFlags: number;
  /** A polygon under several blockers is listed by each of them. */
  readonly blockers: readonly { readonly id: string; readonly open: boolean; readonly polygons: number[] }[];
}

export function listBlockers(mesh: NavMesh, referenceOfTile: (tile: number) => number): BlockerList {
  const { tileStarts } = mesh;
  const polygonsOf = new Map(mesh.blockerIds.map((id): [string, number[]] => [id, []]));
  for (let tile = 0; tile < tileStarts.length - 1; tile++) {
    for (let polygon = tileStarts[tile]; polygon < tileStarts[tile + 1]; polygon++) {
      const reference = referenceOfTile(tile) + polygon - tileStarts[tile];
      for (const id of blockersOver(mesh, polygon)) polygonsOf.get(id)?.push(reference);
    }
  }
  const open = new Set(mesh.openBlockers);
  return {
    format: 'navwright-detour-blockers',
    version: 1,
    agent: mesh.agent.id,
    openFlags: POLYGON_FLAG.walk,
    blockers: Array.from(polygonsOf, ([id, polygons]) => ({ id, open: open.has(id), polygons })),
  };
}
