// Gathers, for one agent, what its mesh is made from.
import { type Outline, planTriangles } from '../../geometry/convex.ts';
import type { TriangleSoup } from '../../geometry/soup.ts';
import type { Agent } from '../../nav/agent.ts';
import { checkBakeCost, footprintOf } from '../bake-cost.ts';
import type { BakeInput } from '../bake-input.ts';
import { type BakePatch, type BakeSurface, isFor } from '../nav-edits.ts';
import { DEFAULT_TILE_SIZE, voxelSettings } from '../settings.ts';
import { areasAndCuts, blockerMarks } from './marks.ts';
import type { BakedLevel, PatchLandings } from './patch-landings.ts';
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
  const tileSize = fittingTileSize(surfaces, cellSize, input.settings.tileSize ?? SURFACE_TILE_SIZE);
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
