import { soupOfPrimitives, type Primitive } from '../../geometry/primitives.ts';
import type { TriangleSoup } from '../../geometry/soup.ts';
import type { ReadGeometry } from '../importer.ts';
import { readGridMap, type GridMap } from './read-grid-map.ts';

/** Metres. Too high to step onto, and low enough to see a path over. */
const WALL_HEIGHT = 1;

interface Rectangle {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
}

/** A floor on the open squares and walls on the others. Taken as a navmesh, the floor gives the map's very grid. */
export function readMapGeometry(bytes: Uint8Array, file: string): ReadGeometry {
  const map = readGridMap(bytes, file);
  const walls = soupOfPrimitives(rectanglesOf(map, 0).map(wallOn));
  return {
    parts: [
      { ...floorOn(rectanglesOf(map, 1)), node: 'floor', material: '', role: 'walkable' },
      { ...walls, node: 'walls', material: '', role: 'blocking' },
    ],
  };
}

/** Covers the squares that are open, or those that are not. Each rectangle grows along its row and then down. */
function rectanglesOf({ width, height, isOpen }: GridMap, wanted: number): Rectangle[] {
  const isLeft = isOpen.map((square) => Number(square === wanted));
  const rectangles: Rectangle[] = [];
  for (let first = isLeft.indexOf(1); first >= 0; first = isLeft.indexOf(1, first)) {
    const column = first % width;
    const row = Math.floor(first / width);
    let columns = 1;
    while (column + columns < width && isLeft[first + columns]) columns++;
    let rows = 0;
    for (; row + rows < height; rows++) {
      const squares = isLeft.subarray(first + rows * width, first + rows * width + columns);
      if (squares.includes(0)) break;
      squares.fill(0);
    }
    rectangles.push({ column, row, columns, rows });
  }
  return rectangles;
}

function wallOn({ column, row, columns, rows }: Rectangle): Primitive {
  const position = [column + (columns - 1) / 2, 0, row + (rows - 1) / 2] as const;
  return { shape: 'box', position, size: [columns, WALL_HEIGHT, rows], rotation: 0 };
}

function floorOn(rectangles: readonly Rectangle[]): TriangleSoup {
  const positions = new Float32Array(12 * rectangles.length);
  const indices = new Uint32Array(6 * rectangles.length);
  for (const [index, { column, row, columns, rows }] of rectangles.entries()) {
    const [left, right, near, far] = [column - 0.5, column + columns - 0.5, row - 0.5, row + rows - 0.5];
    positions.set([left, 0, near, left, 0, far, right, 0, far, right, 0, near], 12 * index);
    indices.set(
      [0, 1, 2, 0, 2, 3].map((corner) => 4 * index + corner),
      6 * index,
    );
  }
  return { positions, indices };
}
