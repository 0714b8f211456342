// Gathers, for one agent, what its mesh is made from.
import { type Outline, planTriangles } from '../../geometry/convex.ts';
import type { TriangleSoup } from '../../geometry/soup.ts';
import type { Agent } from '../../nav/agent.ts';
import type { BakeGrid } from '../../nav/nav-mesh.ts';
import { checkBakeCost, footprintOf } from '../bake-cost.ts';
import type { BakeInput } from '../bake-input.ts';
import { type BakePatch, type BakeSurface, isFor } from '../nav-edits.ts';
import { DEFAULT_TILE_SIZE, voxelSettings } from '../settings.ts';
import type { BakedTile } from '../tile.ts';
import { areasAndCuts, blockerMarks } from './marks.ts';
import type { MeshSources } from './tile-editor.ts';

/** Lets ground that is exactly a climb away count as within it, however that was rounded. */
const CLIMB_SLACK_M = 0.01;
/** Without voxels a large tile costs little, and every seam cuts the author's faces. */
const SURFACE_TILE_SIZE = 4 * DEFAULT_TILE_SIZE;
const MOST_SURFACE_TILES = 512;
const FURTHEST_SURFACE_TILE = 1_000_000;

export function surfacesFor({ surfaces = [] }: BakeInput, agent: Agent): BakeSurface[] {
  return surfaces.filter((surface) => isFor(surface, agent.id));
}

/** `baked` is empty for an agent that has surfaces. */
export function meshSources(input: BakeInput, agent: Agent, baked: readonly BakedTile[]): MeshSources {
  const voxels = voxelSettings(input.settings, agent);
  const { cellSize, cellHeight } = voxels;
  const surfaces = surfacesFor(input, agent);
  const patches = (input.patches ?? []).filter((patch) => isFor(patch, agent.id)).map(soupOfPatch);
  if (patches.length > 0) checkBakeCost(patches, voxels);

  const surfaceTileSize = input.settings.tileSize ?? SURFACE_TILE_SIZE;
  const tileSize =
    surfaces.length > 0 ? fittingTileSize(surfaces, cellSize, surfaceTileSize) : voxels.tileSize;
  const grid: BakeGrid = { cellSize, cellHeight, tileSize };
  // Baked heights are only good to a cell.
  const step = Math.max(agent.climb, surfaces.length > 0 ? 0 : cellHeight) + CLIMB_SLACK_M;
  const blockers = surfaces.length + patches.length > 0 ? blockerMarks(input, agent) : [];
  return { grid, step, baked, surfaces, patches, marks: [...areasAndCuts(input, agent), ...blockers] };
}

function soupOfPatch(patch: BakePatch): TriangleSoup {
  return soupOfTriangles(planTriangles(patch.points));
}

function soupOfTriangles(triangles: readonly Outline[]): TriangleSoup {
  const corners = triangles.flat();
  return { positions: new Float32Array(corners.flat()), indices: Uint32Array.from(corners.keys()) };
}

/** Doubles the tile size until surfaces of any extent need few enough tiles for Detour's references. */
function fittingTileSize(surfaces: readonly BakeSurface[], cellSize: number, smallest: number): number {
  let area = 0;
  let furthest = 0;
  for (const footprint of surfaces.map(footprintOf)) {
    area += footprint.area;
    furthest = Math.max(furthest, footprint.furthest);
  }
  const leastWidth = Math.max(Math.sqrt(area / MOST_SURFACE_TILES), furthest / FURTHEST_SURFACE_TILE);
  let tileSize = smallest;
  while (tileSize * cellSize < leastWidth) tileSize *= 2;
  return tileSize;
}
