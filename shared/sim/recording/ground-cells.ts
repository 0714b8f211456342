import { pointAt, type Vec3 } from '../../geometry/vec3.ts';
import { walkableArea } from '../../nav/mesh-area.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';

const SMALLEST_CELL = 0.5;
const MOST_CELLS = 40_000;
/** Metres. Ground this near in height is the same floor. */
const SAME_FLOOR = 1;
/** More rows than any level has, so that a column and a row make one key. */
const ROWS = 0x400_0000;

/** The walkable ground as squares. Floors above each other have squares of their own. */
export class GroundCells {
  /** Metres along a side. */
  readonly size: number;
  readonly centres: Vec3[] = [];
  /** The rise of each for a metre along x, and along z. */
  readonly slopes: (readonly [x: number, z: number])[] = [];
  private readonly stacks = new Map<number, number[]>();

  constructor(mesh: NavMesh) {
    const fitting = Math.sqrt(walkableArea(mesh) / MOST_CELLS);
    this.size = SMALLEST_CELL * Math.max(1, Math.ceil(fitting / SMALLEST_CELL));
    const corner = (index: number): Vec3 => pointAt(mesh.vertices, mesh.detailTriangles[index]);
    for (let first = 0; first < mesh.detailTriangles.length; first += 3)
      this.addTriangle(corner(first), corner(first + 1), corner(first + 2));
  }

  /** The cell that someone stands on or, at the edge of the mesh, beside. */
  at(point: Vec3): number | undefined {
    let nearest: number | undefined;
    let least = Infinity;
    this.forEachNear(point, 1.5 * this.size, (cell, gapSquared) => {
      if (gapSquared < least && this.isOnFloorOf(cell, point)) [nearest, least] = [cell, gapSquared];
    });
    return nearest;
  }

  isOnFloorOf(cell: number, point: Vec3): boolean {
    return Math.abs(this.centres[cell][1] - point[1]) < SAME_FLOOR + this.size;
  }

  /** Visits the cells within a distance seen from above, on every floor. */
  forEachNear([x, , z]: Vec3, radius: number, visit: (cell: number, gapSquared: number) => void): void {
    this.forEachCentre([x - radius, x + radius], [z - radius, z + radius], (centreX, centreZ, key) => {
      const gapSquared = (centreX - x) * (centreX - x) + (centreZ - z) * (centreZ - z);
      if (gapSquared > radius * radius) return;
      for (const cell of this.stacks.get(key) ?? []) visit(cell, gapSquared);
    });
  }

  private forEachCentre(
    xs: readonly number[],
    zs: readonly number[],
    visit: (x: number, z: number, key: number) => void,
  ): void {
    const { size } = this;
    const [lastColumn, lastRow] = [Math.max(...xs) / size - 0.5, Math.max(...zs) / size - 0.5];
    const firstRow = Math.ceil(Math.min(...zs) / size - 0.5);
    for (let column = Math.ceil(Math.min(...xs) / size - 0.5); column <= lastColumn; column++) {
      for (let row = firstRow; row <= lastRow; row++)
        visit((column + 0.5) * size, (row + 0.5) * size, column * ROWS + row);
    }
  }

  private addTriangle(a: Vec3, b: Vec3, c: Vec3): void {
    const [bx, by, bz] = [b[0] - a[0], b[1] - a[1], b[2] - a[2]];
    const [cx, cy, cz] = [c[0] - a[0], c[1] - a[1], c[2] - a[2]];
    const span = bx * cz - cx * bz;
    if (span === 0) return;
    const slope = [(by * cz - cy * bz) / span, (bx * cy - cx * by) / span] as const;
    this.forEachCentre([a[0], b[0], c[0]], [a[2], b[2], c[2]], (x, z, key) => {
      const towardB = ((x - a[0]) * cz - cx * (z - a[2])) / span;
      const towardC = (bx * (z - a[2]) - (x - a[0]) * bz) / span;
      if (Math.min(towardB, towardC, 1 - towardB - towardC) < -1e-6) return;
      const y = a[1] + towardB * by + towardC * cy;
      const stack = this.stacks.get(key) ?? [];
      if (stack.some((cell) => Math.abs(this.centres[cell][1] - y) < SAME_FLOOR)) return;
      this.stacks.set(key, [...stack, this.centres.length]);
      this.centres.push([x, y, z]);
      this.slopes.push(slope);
    });
  }
}
