// The level's own floors, for feet. The navmesh floats a little over them, and makes a ramp of stairs.
import { memoize } from '#shared/base/memoize.ts';
import { clamp } from '#shared/base/values.ts';
import { heightOnTriangle, upnessOf } from '#shared/geometry/soup-index.ts';
import { boundsOfPoints, type TriangleSoup } from '#shared/geometry/soup.ts';

/** A square of the plan. Its quarters are made when a query first comes into them. */
interface Square {
  readonly x: number;
  readonly z: number;
  readonly half: number;
  readonly triangles: number[];
  readonly quarters: (Square | undefined)[];
}

/** The cosine of the steepest slope that a foot stands on. */
const STEEPEST = 0.45;
const FEW_TRIANGLES = 12;
/** And about as many to a cell of the grid. */
const TRIANGLES_A_TURN = 4096;
/** Metres. */
const SMALLEST_HALF = 0.25;

export class Ground {
  /** Sorts the floors into a coarse grid, a part at each turn. The first query takes whatever turns are left. */
  readonly sorting: Generator<void> = this.sortFloors();
  private readonly soup: TriangleSoup;
  private readonly across: number;
  private readonly cells: Square[] = [];
  private corner = [0, 0, 0];
  private side = 1;

  constructor(soup: TriangleSoup) {
    this.soup = soup;
    this.across = Math.ceil(Math.sqrt((soup.indices.length / 3 + 1) / TRIANGLES_A_TURN));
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

  private *sortFloors(): Generator<void> {
    const { soup, across } = this;
    const { min, max } = boundsOfPoints(soup.positions) ?? { min: [0, 0, 0], max: [0, 0, 0] };
    this.corner = [...min];
    this.side = Math.max(max[0] - min[0], max[2] - min[2], SMALLEST_HALF) / across;
    for (let cell = 0; cell < across * across; cell++) {
      const x = min[0] + ((cell % across) + 0.5) * this.side;
      const z = min[2] + (Math.floor(cell / across) + 0.5) * this.side;
      this.cells.push({ x, z, half: this.side / 2, triangles: [], quarters: [] });
    }
    for (let triangle = 0; 3 * triangle < soup.indices.length; triangle++) {
      if (triangle % TRIANGLES_A_TURN === 0) yield;
      if (upnessOf(soup, triangle) > STEEPEST) this.addFloor(triangle);
    }
  }

  private addFloor(triangle: number): void {
    const [firstColumn, lastColumn] = this.spanOf(triangle, 0).map((x) => this.lineAt(x, 0));
    const [firstRow, lastRow] = this.spanOf(triangle, 2).map((z) => this.lineAt(z, 2));
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++)
        this.cells[row * this.across + column].triangles.push(triangle);
    }
  }

  private lineAt(coordinate: number, axis: number): number {
    return clamp(Math.floor((coordinate - this.corner[axis]) / this.side) || 0, 0, this.across - 1);
  }

  private squareAt(x: number, z: number): Square {
    while (!this.sorting.next().done);
    let square = this.cells[this.lineAt(z, 2) * this.across + this.lineAt(x, 0)];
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
    const [least, most] = this.spanOf(triangle, axis);
    return least <= middle + half && most >= middle - half;
  }

  private spanOf(triangle: number, axis: number): [least: number, most: number] {
    const { positions, indices } = this.soup;
    const a = positions[3 * indices[3 * triangle] + axis];
    const b = positions[3 * indices[3 * triangle + 1] + axis];
    const c = positions[3 * indices[3 * triangle + 2] + axis];
    return [Math.min(a, b, c), Math.max(a, b, c)];
  }
}

/** Of a stage's `collision`. Only the places that are asked about are ever indexed finely. */
export const groundOf = memoize((collision: TriangleSoup): Ground => new Ground(collision));
