import type { TriangleSoup } from '../../geometry/soup.ts';

/** Measures one triangle after another without allocating. */
export class TriangleCursor {
  readonly count: number;
  /** The normal, as long as the triangle's area. */
  readonly facing = new Float64Array(3);
  area = 0;
  shortestEdge = 0;
  private readonly soup: TriangleSoup;

  constructor(soup: TriangleSoup) {
    this.soup = soup;
    this.count = soup.indices.length / 3;
  }

  moveTo(triangle: number): this {
    const { positions, indices } = this.soup;
    const a = 3 * indices[3 * triangle];
    const b = 3 * indices[3 * triangle + 1];
    const c = 3 * indices[3 * triangle + 2];
    const abX = positions[b] - positions[a];
    const abY = positions[b + 1] - positions[a + 1];
    const abZ = positions[b + 2] - positions[a + 2];
    const acX = positions[c] - positions[a];
    const acY = positions[c + 1] - positions[a + 1];
    const acZ = positions[c + 2] - positions[a + 2];

    const { facing } = this;
    facing[0] = (abY * acZ - abZ * acY) / 2;
    facing[1] = (abZ * acX - abX * acZ) / 2;
    facing[2] = (abX * acY - abY * acX) / 2;
    this.area = Math.sqrt(squared(facing[0], facing[1], facing[2]));
    const third = squared(acX - abX, acY - abY, acZ - abZ);
    this.shortestEdge = Math.sqrt(Math.min(squared(abX, abY, abZ), squared(acX, acY, acZ), third));
    return this;
  }
}

function squared(x: number, y: number, z: number): number {
  return x * x + y * y + z * z;
}
