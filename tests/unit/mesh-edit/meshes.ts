// Meshes for the tests, and measures of them that share no code with the operations.
import { expect } from 'vitest';
import type { Random } from '#shared/geometry/random.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { EditMesh, Triangle } from '#shared/level/mesh-edit/mesh.ts';

export const SEEDS = Array.from({ length: 25 }, (_, index) => index + 1);

/** A rectangle of quads from `origin`. With `random`, its inner vertices are shaken. */
export function sheet(
  columns: number,
  rows: number,
  size: [number, number],
  origin: Vec3 = [0, 0, 0],
  random?: Random,
): EditMesh {
  const vertices: Vec3[] = [];
  const triangles: Triangle[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const isInner = row > 0 && row < rows && column > 0 && column < columns;
      const shake = (): number => (random && isInner ? 0.3 * (random() - 0.5) : 0);
      const x = ((column + shake()) * size[0]) / columns;
      const z = ((row + shake()) * size[1]) / rows;
      const near = vertices.push([origin[0] + x, origin[1] + shake(), origin[2] + z]) - 1;
      const far = near + columns + 1;
      if (row < rows && column < columns) triangles.push([near, far, near + 1], [near + 1, far, far + 1]);
    }
  }
  return { vertices, triangles };
}

export function wholeNumber(random: Random, least: number, most: number): number {
  return least + Math.floor(random() * (most - least + 1));
}

export function randomSheet(random: Random): EditMesh {
  return sheet(wholeNumber(random, 2, 8), wholeNumber(random, 2, 8), [10, 10], [0, 0, 0], random);
}

export function someOf(random: Random, items: Iterable<number>, share = 0.25): Set<number> {
  return new Set([...items].filter(() => random() < share));
}

/** Seen from above. A triangle that faces down counts against it. */
export function areaOf({ vertices, triangles }: EditMesh): number {
  return triangles.reduce((sum, triangle) => {
    const [a, b, c] = triangle.map((vertex) => vertices[vertex]);
    return sum + ((b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2])) / 2;
  }, 0);
}

function trianglesByEdge({ triangles }: EditMesh): Map<string, number[]> {
  const sharers = new Map<string, number[]>();
  for (const [index, triangle] of triangles.entries()) {
    for (const [side, from] of triangle.entries()) {
      const name = [from, triangle[(side + 1) % 3]].sort((a, b) => a - b).join();
      sharers.set(name, [...(sharers.get(name) ?? []), index]);
    }
  }
  return sharers;
}

/** The length of the edges that only one triangle has. A T-junction adds to it. */
export function perimeterOf(mesh: EditMesh): number {
  const open = [...trianglesByEdge(mesh)].filter(([, sharers]) => sharers.length === 1);
  return open.reduce((sum, [name]) => {
    const [a, b] = name.split(',').map((vertex) => mesh.vertices[Number(vertex)]);
    return sum + Math.hypot(a[0] - b[0], a[2] - b[2]);
  }, 0);
}

/** How many parts shared edges join it into. */
export function islandsOf(mesh: EditMesh): number {
  const leaders = [...mesh.triangles.keys()];
  const leaderOf = (index: number): number =>
    leaders[index] === index ? index : (leaders[index] = leaderOf(leaders[index]));
  for (const [first, ...others] of trianglesByEdge(mesh).values()) {
    for (const other of others) leaders[leaderOf(other)] = leaderOf(first);
  }
  return new Set(leaders.map(leaderOf)).size;
}

/** Each triangle by where its corners are, whatever their numbers. */
export function shapesOf({ vertices, triangles }: EditMesh): string[] {
  return triangles.map((triangle) => triangle.map((vertex) => vertices[vertex]).join(' ')).sort();
}

export function expectEveryVertexUsed({ vertices, triangles }: EditMesh): void {
  expect([...new Set(triangles.flat())].sort((a, b) => a - b)).toEqual([...vertices.keys()]);
}
