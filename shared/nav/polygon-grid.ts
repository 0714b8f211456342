import type { Vec3 } from '../geometry/vec3.ts';
import type { PolygonSurface } from './nav-mesh.ts';

/** Keeps cell numbers where adding one still changes them, however far away a point is. */
const FURTHEST_CELL = 0x40000000;

/** Polygons by where they lie, seen from above. Cells are hashed, so empty space costs nothing. */
export class PolygonGrid {
  /** Least x, least z, greatest x and greatest z of each polygon. */
  readonly boxes: Float32Array;
  readonly bucketStarts: Uint32Array;
  /** The polygons of each bucket. A bucket may serve several cells. */
  readonly polygons: Uint32Array;
  private readonly cellsPerMetre: number;
  private readonly bucketMask: number;

  constructor(surface: PolygonSurface, smallestCell: number) {
    const { polygonCount } = surface;
    this.boxes = measureBoxes(surface);
    this.cellsPerMetre = 1 / Math.max(smallestCell, typicalSide(this.boxes));
    const bucketCount = 1 << (32 - Math.clz32(polygonCount));
    this.bucketMask = bucketCount - 1;

    const bucketEnds = new Uint32Array(bucketCount + 1);
    this.distribute(polygonCount, bucketEnds);
    for (let bucket = 1; bucket <= bucketCount; bucket++) bucketEnds[bucket] += bucketEnds[bucket - 1];
    this.polygons = new Uint32Array(bucketEnds[bucketCount]);
    // Filling each bucket from its end leaves the ends as starts.
    this.distribute(polygonCount, bucketEnds, this.polygons);
    this.bucketStarts = bucketEnds;
  }

  cellOf(coordinate: number): number {
    return Math.max(-FURTHEST_CELL, Math.min(FURTHEST_CELL, Math.floor(coordinate * this.cellsPerMetre)));
  }

  bucketOf(column: number, row: number): number {
    return (column + Math.imul(row, 0x9e3779b1)) & this.bucketMask;
  }

  /** From a point to a polygon's box, seen from above. */
  boxDistanceSquared(polygon: number, point: Vec3): number {
    const { boxes } = this;
    const dx = Math.max(0, boxes[4 * polygon] - point[0], point[0] - boxes[4 * polygon + 2]);
    const dz = Math.max(0, boxes[4 * polygon + 1] - point[2], point[2] - boxes[4 * polygon + 3]);
    return dx * dx + dz * dz;
  }

  /** The polygons whose boxes come within a distance of a point, each once. */
  near(point: Vec3, reach: number): number[] {
    const found = new Set<number>();
    const gather = (first: number, end: number): void => {
      for (let entry = first; entry < end; entry++) {
        if (this.boxDistanceSquared(this.polygons[entry], point) <= reach * reach)
          found.add(this.polygons[entry]);
      }
    };
    const cellsAcross = 2 * reach * this.cellsPerMetre;
    if (cellsAcross * cellsAcross > this.bucketMask) {
      gather(0, this.polygons.length);
      return [...found];
    }
    for (let row = this.cellOf(point[2] - reach); row <= this.cellOf(point[2] + reach); row++) {
      for (let column = this.cellOf(point[0] - reach); column <= this.cellOf(point[0] + reach); column++) {
        const bucket = this.bucketOf(column, row);
        gather(this.bucketStarts[bucket], this.bucketStarts[bucket + 1]);
      }
    }
    return [...found];
  }

  /** Counts each bucket's polygons or, given somewhere to put them, puts them there. */
  private distribute(polygonCount: number, buckets: Uint32Array, polygons?: Uint32Array): void {
    const { boxes } = this;
    for (let polygon = 0; polygon < polygonCount; polygon++) {
      const firstColumn = this.cellOf(boxes[4 * polygon]);
      const lastColumn = this.cellOf(boxes[4 * polygon + 2]);
      const lastRow = this.cellOf(boxes[4 * polygon + 3]);
      for (let row = this.cellOf(boxes[4 * polygon + 1]); row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) {
          const bucket = this.bucketOf(column, row);
          if (polygons) polygons[--buckets[bucket]] = polygon;
          else buckets[bucket]++;
        }
      }
    }
  }
}

function measureBoxes({ polygonCount, vertices, cornerStarts, corners }: PolygonSurface): Float32Array {
  const boxes = new Float32Array(4 * polygonCount);
  for (let polygon = 0; polygon < polygonCount; polygon++) {
    let minX = Infinity;
    let minZ = Infinity;
    let maxX = -Infinity;
    let maxZ = -Infinity;
    for (let corner = cornerStarts[polygon]; corner < cornerStarts[polygon + 1]; corner++) {
      const x = vertices[3 * corners[corner]];
      const z = vertices[3 * corners[corner] + 2];
      if (x < minX) minX = x;
      if (x > maxX) maxX = x;
      if (z < minZ) minZ = z;
      if (z > maxZ) maxZ = z;
    }
    boxes[4 * polygon] = minX;
    boxes[4 * polygon + 1] = minZ;
    boxes[4 * polygon + 2] = maxX;
    boxes[4 * polygon + 3] = maxZ;
  }
  return boxes;
}

/** The root mean square of the boxes' longer sides. With cells this wide a polygon averages four at most. */
function typicalSide(boxes: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < boxes.length; at += 4) {
    const side = Math.max(boxes[at + 2] - boxes[at], boxes[at + 3] - boxes[at + 1]);
    sum += side * side;
  }
  return Math.sqrt(sum / Math.max(1, boxes.length / 4));
}
