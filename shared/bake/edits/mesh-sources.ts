// Gathers, for one agent, what its mesh is made from.
import { type Outline, planTriangles } from '../../geometry/convex.ts';
import type { TriangleSoup } from '../../geometry/soup.ts';
import type { Agent } from '../../nav/agent.ts';
import { checkBakeCost, footprintOf } from '../bake-cost.ts';
import type { BakeInput } from '../bake-input.ts';
import { type BakePatch, type BakeSurface, isFor } from '../nav-edits.ts';
import { voxelSettings } from '../settings.ts';
import { areasAndCuts, blockerMarks } from './marks.ts';
import type { BakedLevel, PatchLandings } from './patch-landings.ts';
import type { MeshSources } from './tile-editor.ts';

/** Lets ground that is exactly a climb away count as within it, however that was rounded. */
const CLIMB_SLACK_M = 0.01;
/** Every seam cuts the author's faces, so tiles are as large as still lets one be remade during a drag. */
const SURFACE_TILE_SIZES = [48, 96, 192, 384];
const TRIANGLES_PER_SURFACE_TILE = 1000;
const MOST_SURFACE_TILES = 512;
const FURTHEST_SURFACE_TILE = 1_000_000;

export function surfacesFor({ surfaces = [] }: BakeInput, agent: Agent): BakeSurface[] {
  return surfaces.filter((surface) => isFor(surface, agent.id));
}

export function bakedSources(
  input: BakeInput,
  agent: Agent,
  level: BakedLevel,
  landings: PatchLandings,
): MeshSources {
  const { cellSize, cellHeight, tileSize } = level.cache.settings;
  // Baked heights are only good to a cell.
  const step = Math.max(agent.climb, cellHeight) + CLIMB_SLACK_M;
  const drawn = patchesFor(input, agent);
  const patches = checkedPatches(input, agent, drawn);
  return {
    grid: { cellSize, cellHeight, tileSize },
    step,
    baked: [...level.plans.values()].flatMap((plan) => plan.baked ?? []),
    surfaces: [],
    // Landings go first, so that they take nothing from any patch.
    patches: [soupOfTriangles(landings.find(drawn, level, step)), patches],
    marks: [...areasAndCuts(input, agent), ...(drawn.length > 0 ? blockerMarks(input, agent) : [])],
  };
}

export function surfaceSources(input: BakeInput, agent: Agent): MeshSources {
  const { cellSize, cellHeight } = voxelSettings(input.settings, agent);
  const surfaces = surfacesFor(input, agent);
  const tileSize = surfaceTileSize(surfaces, cellSize, input.settings.tileSize);
  return {
    grid: { cellSize, cellHeight, tileSize },
    step: agent.climb + CLIMB_SLACK_M,
    baked: [],
    surfaces,
    patches: [checkedPatches(input, agent, patchesFor(input, agent))],
    marks: [...areasAndCuts(input, agent), ...blockerMarks(input, agent)],
  };
}

function patchesFor({ patches = [] }: BakeInput, agent: Agent): BakePatch[] {
  return patches.filter((patch) => isFor(patch, agent.id));
}

/** Patches are held to the limits on the size of a level. */
function checkedPatches(input: BakeInput, agent: Agent, patches: readonly BakePatch[]): TriangleSoup {
  const soup = soupOfTriangles(patches.flatMap((patch) => planTriangles(patch.points)));
  if (patches.length > 0) checkBakeCost([soup], voxelSettings(input.settings, agent));
  return soup;
}

function soupOfTriangles(triangles: readonly Outline[]): TriangleSoup {
  const corners = triangles.flat();
  return { positions: new Float32Array(corners.flat()), indices: Uint32Array.from(corners.keys()) };
}

/** The level's own tile size, or one that suits the faces; doubled while Detour could not number the tiles. */
function surfaceTileSize(
  surfaces: readonly BakeSurface[],
  cellSize: number,
  chosen: number | undefined,
): number {
  const footprints = surfaces.map(footprintOf);
  const area = footprints.reduce((sum, footprint) => sum + footprint.area, 0);
  const furthest = footprints.reduce((most, footprint) => Math.max(most, footprint.furthest), 0);
  const triangleCount = surfaces.reduce((sum, surface) => sum + surface.indices.length / 3, 0);

  const widest = Math.sqrt((area * TRIANGLES_PER_SURFACE_TILE) / triangleCount);
  const suited = SURFACE_TILE_SIZES.findLast((size) => size * cellSize <= widest) ?? SURFACE_TILE_SIZES[0];
  const narrowest = Math.max(Math.sqrt(area / MOST_SURFACE_TILES), furthest / FURTHEST_SURFACE_TILE);
  let tileSize =
    chosen ?? (triangleCount > TRIANGLES_PER_SURFACE_TILE ? suited : Math.max(...SURFACE_TILE_SIZES));
  while (tileSize * cellSize < narrowest) tileSize *= 2;
  return tileSize;
}
