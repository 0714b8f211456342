// The benchmark level: a seeded walled town on rolling ground. 20 blocks a side is 500 m and about
// 260,000 triangles; 63 is ten times that.
import type { BakeInput } from '#shared/bake/bake-input.ts';
import type { Random } from '#shared/geometry/random.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import { pointAt } from '#shared/geometry/vec3.ts';

type Ring = readonly (readonly [x: number, z: number])[];

export const TOWN_BLOCK = 25;
const GROUND_QUAD = 2;
const FOUNDATION_DEPTH = 1;
/** Centre and size of each wall of a yard. */
const YARD_WALLS = [
  [12.5, 4, 17, 0.5],
  [4, 12.5, 0.5, 17],
  [21, 12.5, 0.5, 17],
  [7.5, 21, 7, 0.5],
  [17.5, 21, 7, 0.5],
  [10, 12, 12, 0.5],
];
const HOUSE_PLOTS = [
  [8, 8],
  [17, 8],
  [8, 17],
  [17, 17],
];

export function town(blocks = 20, seed = 7): TriangleSoup {
  const builder = new TownBuilder(townRandom(seed));
  builder.addGround(Math.ceil((blocks * TOWN_BLOCK) / GROUND_QUAD));
  for (let row = 0; row < blocks; row++) {
    for (let column = 0; column < blocks; column++) builder.addBlock(column, row);
  }
  return { positions: new Float32Array(builder.positions), indices: new Uint32Array(builder.indices) };
}

/** At RecastDemo's default settings, so that figures compare with those of other Recast tools. */
export function townInput(soup: TriangleSoup): BakeInput {
  return {
    solids: [soup],
    blockers: [],
    agents: [{ id: 'demo', radius: 0.6, height: 2, climb: 0.9, slope: 45 }],
    settings: { cellSize: 0.3, cellHeight: 0.2, tileSize: 64 },
  };
}

export function groundHeight(x: number, z: number): number {
  return 0.6 * Math.sin(x / 37) * Math.cos(z / 29);
}

/** Its own generator, so that the town stays the same whatever becomes of the product's. */
function townRandom(seed: number): Random {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d);
    return ((mixed ^ (mixed >>> 13)) >>> 0) / 2 ** 32;
  };
}

class TownBuilder {
  readonly positions: number[] = [];
  readonly indices: number[] = [];
  private readonly random: Random;

  constructor(random: Random) {
    this.random = random;
  }

  addGround(quads: number): void {
    for (let row = 0; row <= quads; row++) {
      for (let column = 0; column <= quads; column++) {
        const [x, z] = [column * GROUND_QUAD, row * GROUND_QUAD];
        const near = this.positions.push(x, groundHeight(x, z), z) / 3 - 1;
        const far = near + quads + 1;
        if (row < quads && column < quads) this.indices.push(near, far, near + 1, near + 1, far, far + 1);
      }
    }
  }

  addBlock(column: number, row: number): void {
    const { random } = this;
    const [x, z] = [column * TOWN_BLOCK, row * TOWN_BLOCK];
    const use = random();
    if (use < 0.3) {
      for (const [u, v, width, depth] of YARD_WALLS)
        this.addPrism(rectangle(x + u, z + v, width, depth), 4, 2);
    } else if (use < 0.92) {
      for (const [u, v] of HOUSE_PLOTS) if (random() < 0.85) this.addHouse(x + u, z + v);
    }
    for (let tree = 0; tree < 3; tree++)
      this.addPrism(circle(x + 1 + random() * 23, z + 1 + random() * 23, 0.4), 4, 2, 1);

    // Every fifth street is a district wall with few gates, which makes long detours.
    const isWalled = (street: number): boolean => street > 0 && random() < (street % 5 ? 0.22 : 0.85);
    if (isWalled(column)) this.addPrism(rectangle(x, z + 12.5, 0.5, 25.5), 3.5, 2);
    if (isWalled(row)) this.addPrism(rectangle(x + 12.5, z, 25.5, 0.5), 3.5, 2);
  }

  private addHouse(x: number, z: number): void {
    const { random } = this;
    const walls = rectangle(x, z, 5 + random() * 4, 5 + random() * 4, (random() - 0.5) / 2);
    this.addPrism(walls, 5 + random() * 7, 6, random() < 0.7 ? 6 : 0);
  }

  private addPrism(ring: Ring, height: number, storeys: number, roofRise = 0): void {
    const { positions, indices } = this;
    const sides = ring.length;
    const first = positions.length / 3;
    for (let storey = 0; storey <= storeys; storey++) {
      const y = ((height + FOUNDATION_DEPTH) * storey) / storeys - FOUNDATION_DEPTH;
      for (const [x, z] of ring) positions.push(x, y, z);
    }
    const centre = (axis: number): number => ring.reduce((sum, point) => sum + point[axis] / sides, 0);
    positions.push(centre(0), height + roofRise, centre(1));

    const eaves = first + storeys * sides;
    for (let side = 0; side < sides; side++) {
      const next = (side + 1) % sides;
      for (let low = first; low < eaves; low += sides) {
        indices.push(
          low + side,
          low + sides + side,
          low + next,
          low + next,
          low + sides + side,
          low + sides + next,
        );
      }
      indices.push(eaves + side, eaves + sides, eaves + next);
    }
  }
}

function rectangle(x: number, z: number, width: number, depth: number, angle = 0): Ring {
  const [cos, sin] = [Math.cos(angle) / 2, Math.sin(angle) / 2];
  const corners = [
    [-width, -depth],
    [width, -depth],
    [width, depth],
    [-width, depth],
  ];
  return corners.map(([u, v]) => [x + u * cos - v * sin, z + u * sin + v * cos]);
}

function circle(x: number, z: number, radius: number): Ring {
  const angles = Array.from({ length: 12 }, (_, side) => (side * Math.PI) / 6);
  return angles.map((angle) => [x + radius * Math.cos(angle), z + radius * Math.sin(angle)]);
}

export function objOf({ positions, indices }: TriangleSoup): string {
  const lines: string[] = [];
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const coordinates = pointAt(positions, vertex).map((value) => value.toFixed(4));
    lines.push(`v ${coordinates.join(' ')}\n`);
  }
  for (let start = 0; start < indices.length; start += 3) {
    lines.push(`f ${indices[start] + 1} ${indices[start + 1] + 1} ${indices[start + 2] + 1}\n`);
  }
  return lines.join('');
}
