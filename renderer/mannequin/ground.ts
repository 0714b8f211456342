// The level's own floors, for feet. The navmesh floats a little over them, and makes a ramp of stairs.
import { memoize } from '#shared/base/memoize.ts';
import { heightOnTriangle, upnessOf } from '#shared/geometry/soup-index.ts';
import { boundsOfPoints, type TriangleSoup } from '#shared/geometry/soup.ts';

/** A square of the plan. Its quarters are made when a query first comes into them. */
interface Square {
  readonly x: number;
  readonly z: number;
  readonly half: number;
  readonly triangles: readonly number[];
  readonly quarters: (Square | undefined)[];
}

/** The cosine of the steepest slope that a foot stands on. */
const STEEPEST = 0.45;
const FEW_TRIANGLES = 12;
/** Metres. */
const SMALLEST_HALF = 0.25;

export class Ground {
  private readonly soup: TriangleSoup;
  private readonly root: Square;

  constructor(soup: TriangleSoup) {
    const { min, max } = boundsOfPoints(soup.positions) ?? { min: [0, 0, 0], max: [0, 0, 0] };
    const triangles: number[] = [];
    for (let triangle = 0; 3 * triangle < soup.indices.length; triangle++)
      if (upnessOf(soup, triangle) > STEEPEST) triangles.push(triangle);
    const half = Math.max(max[0] - min[0], max[2] - min[2]) / 2;
    this.soup = soup;
    this.root = { x: min[0] + half, z: min[2] + half, half, triangles, quarters: [] };
  }

  /** The highest floor at a place that is within `reach` metres of the height `y`. */
  heightAt(x: number, y: number, z: number, reach: number): number | undefined {
    let highest: number | undefined;
    for (const triangle of this.squareAt(x, z).triangles) {
      const height = heightOnTriangle(this.soup, triangle, x, z);
      if (height !== undefined && Math.abs(height - y) <= reach)
        highest = Math.max(height, highest ?? height);
    }
    return highest;
  }

  private squareAt(x: number, z: number): Square {
    let square = this.root;
    while (square.triangles.length > FEW_TRIANGLES && square.half > SMALLEST_HALF) {
      const [east, south] = [Number(x >= square.x), Number(z >= square.z)];
      square = square.quarters[east + 2 * south] ??= this.quarterOf(square, east, south);
    }
    return square;
  }

  private quarterOf(whole: Square, east: number, south: number): Square {
    const half = whole.half / 2;
    const x = whole.x + (east ? half : -half);
    const z = whole.z + (south ? half : -half);
    const triangles = whole.triangles.filter(
      (triangle) => this.overlaps(triangle, 0, x, half) && this.overlaps(triangle, 2, z, half),
    );
    return { x, z, half, triangles, quarters: [] };
  }

  private overlaps(triangle: number, axis: number, middle: number, half: number): boolean {
    const { positions, indices } = this.soup;
    const a = positions[3 * indices[3 * triangle] + axis];
    const b = positions[3 * indices[3 * triangle + 1] + axis];
    const c = positions[3 * indices[3 * triangle + 2] + axis];
    return Math.min(a, b, c) <= middle + half && Math.max(a, b, c) >= middle - half;
  }
}

/** Of a stage's `collision`. Only the places that are asked about are ever indexed. */
export const groundOf = memoize((collision: TriangleSoup): Ground => new Ground(collision));
