// The calls into Recast, in tile space: a cell is one unit wide.
import { Raw, type RawModule } from 'recast-navigation';
import { BakeTooLargeError } from './bake-cost.ts';
import type { HeightBand } from './height-bands.ts';
import { fillHeightfield, WALKABLE_AREA } from './recast-spans.ts';
import { solidColumns } from './solid-columns.ts';
import { tileSpaceOf } from './tile-space.ts';
import { MOST_CORNERS, type TileJob } from './tile.ts';

/** Islands of fewer cells are dropped, and regions of fewer than `MERGED_REGION_CELLS` join a neighbour. */
const SMALLEST_ISLAND_CELLS = 64;
/** However coarse the cells, a platform with this much ground is kept: a link may lead to it. */
const ALWAYS_KEPT_M2 = 1;
const MERGED_REGION_CELLS = 400;
const DETAIL_SAMPLE_CELLS = 6;
const NO_EDGE_LIMIT = 0;
const NO_EDGE_SPLITTING = 0;
const MOST_FLOORS_IN_COLUMN = 63;

/** The walkable voxels. The arrays are views of the WASM heap, good until the next call into it. */
export interface VoxelColumns {
  /** One a column: its first span in the low 24 bits, and how many it has in the high 8. */
  readonly cells: Uint32Array;
  /** Four a span, of which the first is its height in cells and the second its region. */
  readonly spans: Uint16Array;
}

export interface RecastPolygons {
  readonly contours: RawModule.rcContourSet;
  readonly mesh: RawModule.rcPolyMesh;
  readonly detail: RawModule.rcPolyMeshDetail;
}

let sharedContext: RawModule.rcContext | undefined;

/** One band on its way from triangles to polygons. It owns WASM memory until `free`. */
export class RecastStages {
  private readonly job: TileJob;
  private readonly context = (sharedContext ??= quietContext());
  private readonly voxels = Raw.Recast.allocCompactHeightfield();
  private readonly contours = Raw.Recast.allocContourSet();
  private readonly mesh = Raw.Recast.allocPolyMesh();
  private readonly detail = Raw.Recast.allocPolyMeshDetail();

  constructor(job: TileJob) {
    this.job = job;
  }

  /** Finds the voxels on which the agent's centre can stand. */
  voxelize(band: HeightBand): void {
    const { context, voxels } = this;
    const { cellSize, cellHeight, heightCells, climbCells, radiusCells } = this.job.settings;
    const { side } = tileSpaceOf(this.job);
    const voxelHeight = cellHeight / cellSize;
    const top = [side, band.cellCount * voxelHeight, side];

    const field = Raw.Recast.allocHeightfield();
    let spans = 0;
    try {
      demand(Raw.Recast.createHeightfield(context, field, side, side, [0, 0, 0], top, 1, voxelHeight));
      spans = fillHeightfield(field, solidColumns(this.job, band).columns);
      demand(spans !== 0);
      Raw.Recast.filterLowHangingWalkableObstacles(context, climbCells, field);
      Raw.Recast.filterLedgeSpans(context, heightCells, climbCells, field);
      Raw.Recast.filterWalkableLowHeightSpans(context, heightCells, field);
      demand(Raw.Recast.buildCompactHeightfield(context, heightCells, climbCells, field, voxels));
    } finally {
      Raw.Recast.freeHeightfield(field);
      Raw.Module._free(spans);
    }
    if (band.cellCount > MOST_FLOORS_IN_COLUMN * heightCells) this.checkFloorCount();
    demand(Raw.Recast.erodeWalkableArea(context, radiusCells, voxels));
  }

  columns(): VoxelColumns {
    const { voxels } = this;
    const heap = Raw.Module.HEAPU8.buffer;
    return {
      cells: new Uint32Array(heap, Raw.Module.getPointer(voxels.get_cells(0)), voxels.width * voxels.height),
      spans: new Uint16Array(heap, Raw.Module.getPointer(voxels.get_spans(0)), 4 * voxels.spanCount),
    };
  }

  isWalkable(span: number): boolean {
    return this.voxels.get_areas(span) !== 0;
  }

  isUnderBlocker(span: number): boolean {
    return this.isWalkable(span) && this.voxels.get_areas(span) !== WALKABLE_AREA;
  }

  setArea(span: number, area: number): void {
    this.voxels.set_areas(span, area);
  }

  /** `outlineError` is how far, in cells, an outline may stray from the voxels. */
  buildPolygons(outlineError: number): RecastPolygons {
    const { context, voxels, contours, mesh, detail } = this;
    const { borderCells, cellSize, cellHeight } = this.job.settings;
    const smallestIsland = Math.min(
      SMALLEST_ISLAND_CELLS,
      Math.floor(ALWAYS_KEPT_M2 / (cellSize * cellSize)),
    );
    demand(Raw.Recast.buildDistanceField(context, voxels));
    demand(Raw.Recast.buildRegions(context, voxels, borderCells, smallestIsland, MERGED_REGION_CELLS));
    demand(
      Raw.Recast.buildContours(context, voxels, outlineError, NO_EDGE_LIMIT, contours, NO_EDGE_SPLITTING),
    );
    demand(Raw.Recast.buildPolyMesh(context, contours, MOST_CORNERS, mesh));
    demand(
      Raw.Recast.buildPolyMeshDetail(
        context,
        mesh,
        voxels,
        DETAIL_SAMPLE_CELLS,
        cellHeight / cellSize,
        detail,
      ),
    );
    return { contours, mesh, detail };
  }

  free(): void {
    Raw.Recast.freePolyMeshDetail(this.detail);
    Raw.Recast.freePolyMesh(this.mesh);
    Raw.Recast.freeContourSet(this.contours);
    Raw.Recast.freeCompactHeightfield(this.voxels);
  }

  private checkFloorCount(): void {
    if (this.columns().cells.every((cell) => cell >>> 24 <= MOST_FLOORS_IN_COLUMN)) return;
    throw new BakeTooLargeError(
      'tileSize',
      `More than ${MOST_FLOORS_IN_COLUMN} floors lie above one another, joined by stairs inside one tile. ` +
        'Lower the tile size until the stairs span several tiles, or divide the level.',
    );
  }
}

/** Without a log or timers, Recast never calls back into JavaScript. */
function quietContext(): RawModule.rcContext {
  const context = new Raw.Module.rcContext();
  context.enableLog(false);
  context.enableTimer(false);
  return context;
}

/** With sound arguments, a stage fails only when memory or its 16-bit indices run out. */
function demand(succeeded: boolean): void {
  if (succeeded) return;
  throw new BakeTooLargeError(
    'tileSize',
    'One tile holds more than Recast can bake at once. Lower the tile size.',
  );
}
