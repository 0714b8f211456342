import { boundsOfPoints } from '../geometry/soup.ts';
import type { Vec3 } from '../geometry/vec3.ts';
import { ERODED_AREA, type Ground, WALKABLE_AREA } from './ground.ts';
import type { HeightBand } from './height-bands.ts';
import type { RecastStages } from './recast-stages.ts';
import type { Regions } from './regions/find-regions.ts';
import { NO_REGION } from './regions/region-map.ts';
import { type SolidColumns, solidColumns } from './solid-columns.ts';
import { BOTTOM, IS_FLOOR, NEXT, NO_SPAN, SPAN_SIZE, TOP } from './span-columns.ts';
import { type Floor, type TileSpace, tileSpaceOf } from './tile-space.ts';
import { type TileStages, VOXEL_KINDS, type VoxelKind } from './tile-stages.ts';
import type { TileJob } from './tile.ts';

/** Keeps heights in cells within 32 bits, however tall a wall is. */
const FURTHEST_CELL = 2 ** 29;

/** Notes what each stage made of a tile, band by band. */
export class StageRecorder {
  private readonly job: TileJob;
  private readonly floors: readonly Floor[];
  private readonly space: TileSpace;
  /** The voxels that have footing and headroom, by column and height. */
  private readonly passed = new Map<string, VoxelKind>();
  private readonly regionTops: number[] = [];
  private readonly regionIds: number[] = [];
  private readonly raw: number[] = [];
  private readonly simplified: number[] = [];

  constructor(job: TileJob, floors: readonly Floor[]) {
    this.job = job;
    this.floors = floors;
    this.space = tileSpaceOf(job);
  }

  addBand(
    { starts, heights, areas }: Ground,
    { labels, numbers }: Regions,
    { contours }: RecastStages,
    { baseCell }: HeightBand,
  ): void {
    // Each band numbers its regions from 1.
    const regionsBefore = this.regionIds.reduce((most, id) => Math.max(most, id), 0);
    this.forEachColumn((column, x, z) => {
      for (let place = starts[column]; place < starts[column + 1]; place++) {
        const y = baseCell + heights[place];
        const region = labels[place] > NO_REGION ? numbers[labels[place]] : NO_REGION;
        this.passed.set(`${column} ${y}`, kindOfPassed(areas[place], region));
        if (region === NO_REGION) continue;
        this.regionTops.push(...this.inWorld(x + 0.5, y, z + 0.5));
        this.regionIds.push(regionsBefore + region);
      }
    });

    for (let index = 0; index < contours.nconts; index++) {
      const contour = contours.get_conts(index);
      this.addRing(this.raw, contour.nrverts, (at) => contour.get_rverts(at), baseCell);
      this.addRing(this.simplified, contour.nverts, (at) => contour.get_verts(at), baseCell);
    }
  }

  finish(): TileStages {
    const { cellSize, tileSize } = this.job.settings;
    const voxels = this.allVoxels();
    const heights = boundsOfPoints(voxels.tops);
    const [minX, , minZ] = this.inWorld(0, 0, 0);
    const [maxX, , maxZ] = this.inWorld(tileSize, 0, tileSize);
    return {
      bounds: { min: [minX, heights?.min[1] ?? 0, minZ], max: [maxX, heights?.max[1] ?? 0, maxZ] },
      cellSize,
      voxels,
      regions: { tops: new Float32Array(this.regionTops), ids: new Uint16Array(this.regionIds) },
      contours: { raw: new Float32Array(this.raw), simplified: new Float32Array(this.simplified) },
    };
  }

  /** Bands leave out what is far from any floor, such as a steep roof, so this rasterizes the whole height. */
  private allVoxels(): TileStages['voxels'] {
    const band = this.wholeHeight();
    const solid = solidColumns(this.job, band);
    const { spans } = solid.columns;
    const tops: number[] = [];
    const kinds: number[] = [];
    this.forEachColumn((column, x, z) => {
      for (let span = solid.columns.lowestOf(column); span !== NO_SPAN; span = spans[span + NEXT]) {
        const y = band.baseCell + spans[span + TOP];
        const kind = this.passed.get(`${column} ${y}`) ?? this.kindOfDropped(solid, span);
        tops.push(...this.inWorld(x + 0.5, y, z + 0.5));
        kinds.push(VOXEL_KINDS.findIndex(({ id }) => id === kind));
      }
    });
    return { tops: new Float32Array(tops), kinds: new Uint8Array(kinds) };
  }

  private wholeHeight(): HeightBand {
    const { triangles, settings } = this.job;
    const bounds = boundsOfPoints(triangles);
    const low = Math.max(-FURTHEST_CELL, (bounds?.min[1] ?? 0) / settings.cellHeight);
    const high = Math.min(FURTHEST_CELL, (bounds?.max[1] ?? 0) / settings.cellHeight);
    const baseCell = Math.floor(low) - 2;
    return { floors: this.floors, baseCell, cellCount: Math.ceil(high) + 2 - baseCell };
  }

  private kindOfDropped({ columns: { spans }, depths }: SolidColumns, span: number): VoxelKind {
    if (depths[span / SPAN_SIZE] > 0) return 'inside';
    if (!spans[span + IS_FLOOR]) return 'steep';
    const above = spans[span + NEXT];
    const headroom = above === NO_SPAN ? Infinity : spans[above + BOTTOM] - spans[span + TOP];
    return headroom < this.job.settings.heightCells ? 'low' : 'ledge';
  }

  /** Recast gives each corner four numbers, the first three in cells without the border. */
  private addRing(
    segments: number[],
    count: number,
    numberAt: (at: number) => number,
    baseCell: number,
  ): void {
    const cornerAt = (corner: number): Vec3 =>
      this.inWorld(numberAt(4 * corner), baseCell + numberAt(4 * corner + 1), numberAt(4 * corner + 2));
    for (let corner = 0; corner < count; corner++) {
      segments.push(...cornerAt(corner), ...cornerAt((corner + 1) % count));
    }
  }

  /** Visits the tile without its border. `x` and `z` count from the tile's own corner. */
  private forEachColumn(visit: (column: number, x: number, z: number) => void): void {
    const { tileSize, borderCells } = this.job.settings;
    for (let z = 0; z < tileSize; z++) {
      for (let x = 0; x < tileSize; x++) visit((z + borderCells) * this.space.side + x + borderCells, x, z);
    }
  }

  private inWorld(x: number, y: number, z: number): Vec3 {
    const { column, row, settings } = this.job;
    const { tileSize, cellSize, cellHeight } = settings;
    return [(column * tileSize + x) * cellSize, y * cellHeight, (row * tileSize + z) * cellSize];
  }
}

function kindOfPassed(area: number, region: number): VoxelKind {
  if (area === ERODED_AREA) return 'near-wall';
  if (region === NO_REGION) return 'island';
  return area === WALKABLE_AREA ? 'walkable' : 'blocker';
}
