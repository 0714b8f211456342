// Triangles give only the skin of a solid. Counting the skins above a floor tells whether it is inside one.
import type { HeightBand } from './height-bands.ts';
import { Rasterizer } from './rasterizer.ts';
import { Scratch } from './scratch.ts';
import { IS_FLOOR, NEXT, NO_SPAN, SPAN_SIZE, SpanColumns, TOP } from './span-columns.ts';
import { type Floor, inTileSpace, tileSpaceOf } from './tile-space.ts';
import type { TileJob } from './tile.ts';

export interface SolidColumns {
  readonly columns: SpanColumns;
  /** For each span, at its offset over `SPAN_SIZE`: above 0 if its top is inside a solid, and so is no floor. */
  readonly depths: Int32Array;
}

/** The spans of the last call, whose memory the next one takes over. */
let lastSpans: Int32Array | undefined;

const depthScratch = new Scratch(Int32Array);

/** The result is good until the next call. */
export function solidColumns(job: TileJob, band: HeightBand): SolidColumns {
  const { side } = tileSpaceOf(job);
  const { climbCells, cellHeight } = job.settings;
  const points = inTileSpace(job, band.baseCell);
  const isFloor = floorFlags(band.floors, job.blocksOnly.length);
  const columns = new SpanColumns(side * side, climbCells, lastSpans);
  new Rasterizer(columns, side, band.cellCount).addTriangles(points, isFloor);
  lastSpans = columns.spans;

  const counter = new SkinCounter(columns, side, points);
  // Nobody gets in under a wall that ends within a step of the ground.
  counter.addSealedTriangles(job.sealedFrom, cellHeight, band.baseCell + climbCells);
  counter.bury();
  return { columns, depths: counter.depths };
}

function floorFlags(floors: readonly Floor[], triangleCount: number): Uint8Array {
  const isFloor = new Uint8Array(triangleCount);
  for (let index = 0; index < floors.length; index++) isFloor[floors[index].triangle] = 1;
  return isFloor;
}

/** Counts, at the centre of each column, the solids that each span's top is inside. */
class SkinCounter {
  private readonly columns: SpanColumns;
  private readonly side: number;
  private readonly points: Float64Array;
  /** Faces above that look up, less those that look down. */
  readonly depths: Int32Array;

  constructor(columns: SpanColumns, side: number, points: Float64Array) {
    this.columns = columns;
    this.side = side;
    this.points = points;
    this.depths = depthScratch.take(columns.mostSpans);
  }

  addSealedTriangles(sealedFrom: Float32Array, cellHeight: number, cellsBelow: number): void {
    for (let triangle = 0; triangle < sealedFrom.length; triangle++) {
      if (sealedFrom[triangle] < Infinity)
        this.addTriangle(triangle, sealedFrom[triangle] / cellHeight - cellsBelow);
    }
  }

  /** It counts for the spans whose tops are at `lowest` or above. */
  private addTriangle(triangle: number, lowest: number): void {
    const { points, side } = this;
    let a = 9 * triangle;
    let b = a + 3;
    let c = a + 6;
    const abX = points[b] - points[a];
    const abY = points[b + 1] - points[a + 1];
    const abZ = points[b + 2] - points[a + 2];
    const acX = points[c] - points[a];
    const acY = points[c + 1] - points[a + 1];
    const acZ = points[c + 2] - points[a + 2];
    const facing = abZ * acX - abX * acZ;
    if (facing === 0) return;
    const risePerX = (abZ * acY - abY * acZ) / facing;
    const risePerZ = (abY * acX - abX * acY) / facing;
    const count = facing > 0 ? 1 : -1;

    if (points[a + 2] > points[b + 2]) [a, b] = [b, a];
    if (points[b + 2] > points[c + 2]) [b, c] = [c, b];
    if (points[a + 2] > points[b + 2]) [a, b] = [b, a];

    // Every range is open at its far end, so a centre on a shared edge belongs to exactly one triangle.
    const rowEnd = Math.min(side, firstCentreFrom(points[c + 2]));
    for (let row = Math.max(0, firstCentreFrom(points[a + 2])); row < rowEnd; row++) {
      const z = row + 0.5;
      const onLongEdge = this.xOnEdge(a, c, z);
      const onShortEdge = z < points[b + 2] ? this.xOnEdge(a, b, z) : this.xOnEdge(b, c, z);
      const end = Math.min(side, firstCentreFrom(Math.max(onLongEdge, onShortEdge)));
      const heightAtZero = points[a + 1] + risePerZ * (z - points[a + 2]) + risePerX * (0.5 - points[a]);
      for (let x = Math.max(0, firstCentreFrom(Math.min(onLongEdge, onShortEdge))); x < end; x++) {
        this.addCrossing(row * side + x, lowest, heightAtZero + risePerX * x, count);
      }
    }
  }

  bury(): void {
    const { depths } = this;
    const { spans } = this.columns;
    for (let index = 0; index < depths.length; index++) {
      if (depths[index] > 0) spans[index * SPAN_SIZE + IS_FLOOR] = 0;
    }
  }

  private xOnEdge(from: number, to: number, z: number): number {
    const { points } = this;
    const share = (z - points[from + 2]) / (points[to + 2] - points[from + 2]);
    return points[from] + (points[to] - points[from]) * share;
  }

  private addCrossing(column: number, lowest: number, height: number, count: number): void {
    const { spans } = this.columns;
    for (let span = this.columns.lowestOf(column); span !== NO_SPAN; span = spans[span + NEXT]) {
      const top = spans[span + TOP];
      // There is at least a cell of air over a span, and the middle of that is clear of every face.
      if (top + 0.5 >= height) return;
      if (top >= lowest) this.depths[span / SPAN_SIZE] += count;
    }
  }
}

/** The first cell whose centre is not before a coordinate. */
function firstCentreFrom(coordinate: number): number {
  return Math.ceil(coordinate - 0.5) | 0;
}
