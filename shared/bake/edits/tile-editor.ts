import { sameItems } from '../../base/same-items.ts';
import type { TriangleSoup } from '../../geometry/soup.ts';
import type { BakeGrid } from '../../nav/nav-mesh.ts';
import { binTriangles } from '../tile-bins.ts';
import { type BakedTile, tileKey, tilesMeeting } from '../tile.ts';
import { editTile, type TileSources } from './edit-tile.ts';
import type { Mark } from './marks.ts';
import { tileFrame } from './tile-frame.ts';

/** What one agent's mesh is made from. */
export interface MeshSources {
  readonly grid: BakeGrid;
  /** The greatest difference in height across which ground is joined. */
  readonly step: number;
  /** Either these or the surfaces are empty. */
  readonly baked: readonly BakedTile[];
  readonly surfaces: readonly TriangleSoup[];
  readonly patches: readonly TriangleSoup[];
  readonly marks: readonly Mark[];
}

export interface EditedTiles {
  /** In key order. */
  readonly tiles: BakedTile[];
  /** How many of them had to be made anew. */
  readonly editedCount: number;
}

interface KeptTile {
  readonly sources: TileSources;
  readonly tile: BakedTile;
}

/** Applies one agent's edits, and keeps each edited tile for as long as its sources stay the same. */
export class TileEditor {
  private kept = new Map<number, KeptTile>();
  private keptFor = '';

  edit(mesh: MeshSources): EditedTiles {
    const { grid, step } = mesh;
    const measures = [grid.cellSize, grid.tileSize, step].join();
    const previous = measures === this.keptFor ? this.kept : undefined;
    const kept = new Map<number, KeptTile>();
    let editedCount = 0;

    const tiles = [...sortIntoTiles(mesh)]
      .sort(([a], [b]) => a - b)
      .map(([key, sources]) => {
        const isUntouched = sources.patches.length === 0 && sources.marks.length === 0;
        if (sources.baked && isUntouched) return sources.baked;
        let entry = previous?.get(key);
        if (!entry || !haveSameSources(entry.sources, sources)) {
          entry = { sources, tile: editTile(sources, tileFrame(key, grid), step) };
          editedCount++;
        }
        kept.set(key, entry);
        return entry.tile;
      });
    this.kept = kept;
    this.keptFor = measures;
    return { tiles, editedCount };
  }
}

function sortIntoTiles(mesh: MeshSources): Map<number, TileSources> {
  const tiles = new Map<number, TileSources>();
  for (const baked of mesh.baked) {
    tiles.set(tileKey(baked.column, baked.row), { baked, surfaces: [], patches: [], marks: [] });
  }
  for (const list of ['surfaces', 'patches'] as const) {
    for (const soup of mesh[list]) {
      for (const [key, triangles] of binTriangles(soup, { ...mesh.grid, borderCells: 0 })) {
        const sources = tiles.get(key) ?? { surfaces: [], patches: [], marks: [] };
        tiles.set(key, sources);
        appendTriangles(sources[list], soup, triangles);
      }
    }
  }

  const tileWidth = mesh.grid.cellSize * mesh.grid.tileSize;
  for (const mark of mesh.marks) {
    for (const sources of tilesMeeting(tiles, mark.box, tileWidth)) {
      const isMarkedInVoxels = mark.effect === 'blocker' && sources.baked && sources.patches.length === 0;
      if (!isMarkedInVoxels) sources.marks.push(mark);
    }
  }
  return tiles;
}

function appendTriangles(
  target: number[],
  { positions, indices }: TriangleSoup,
  triangles: readonly number[],
): void {
  for (const triangle of triangles) {
    for (let corner = 0; corner < 3; corner++) {
      const at = 3 * indices[3 * triangle + corner];
      target.push(positions[at], positions[at + 1], positions[at + 2]);
    }
  }
}

function haveSameSources(a: TileSources, b: TileSources): boolean {
  const signatures = ({ marks }: TileSources): string[] => marks.map((mark) => mark.signature);
  return (
    a.baked === b.baked &&
    sameItems(a.surfaces, b.surfaces) &&
    sameItems(a.patches, b.patches) &&
    sameItems(signatures(a), signatures(b))
  );
}
