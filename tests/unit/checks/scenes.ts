import { findProblems } from '#shared/checks/index.ts';
import type { Problem } from '#shared/checks/problem.ts';
import type { ImportedGeometry } from '#shared/formats/imported-geometry.ts';
import { placeGeometry } from '#shared/formats/place-geometry.ts';
import { type Matrix, rotationAbout } from '#shared/geometry/matrix.ts';
import { mergeSoups, transformedSoup } from '#shared/geometry/soup-edits.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { GeometrySource } from '#shared/level/geometry-source.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';

export type Settings = Partial<GeometrySource>;

/** From Y up to Z up. */
export const LIE_DOWN = rotationAbout('x', 90);

export function polygon(...corners: Vec3[]): TriangleSoup {
  const indices = corners.slice(2).flatMap((_, index) => [0, index + 1, index + 2]);
  return { positions: Float32Array.from(corners.flat()), indices: Uint32Array.from(indices) };
}

/** A rectangle that looks up. */
export function sheet(width: number, depth: number, [x, y, z]: Vec3 = [0, 0, 0]): TriangleSoup {
  return polygon([x, y, z], [x, y, z + depth], [x + width, y, z + depth], [x + width, y, z]);
}

export function turnedOver({ positions, indices }: TriangleSoup): TriangleSoup {
  return { positions, indices: indices.toReversed() };
}

export function box([x, y, z]: Vec3, [width, height, depth]: Vec3): TriangleSoup {
  const ring = [
    [x, z],
    [x, z + depth],
    [x + width, z + depth],
    [x + width, z],
  ];
  const walls = ring.map(([fromX, fromZ], index) => {
    const [toX, toZ] = ring[(index + 1) % 4];
    return polygon([fromX, y, fromZ], [toX, y, toZ], [toX, y + height, toZ], [fromX, y + height, fromZ]);
  });
  return mergeSoups([
    ...walls,
    sheet(width, depth, [x, y + height, z]),
    turnedOver(sheet(width, depth, [x, y, z])),
  ]);
}

/** Houses with a doorstep, 20 m apart, on a slab. */
export function village(side = 3): TriangleSoup {
  const houses = Array.from({ length: side * side }, (_, index) => {
    const [x, z] = [20 * (index % side) + 5, 20 * Math.floor(index / side) + 5];
    return mergeSoups([box([x, 0, z], [6, 4, 5]), box([x, 0, z + 5], [1, 0.2, 0.4])]);
  });
  return mergeSoups([box([0, -0.5, 0], [20 * side, 0.5, 20 * side]), ...houses]);
}

export function imported(soup: TriangleSoup, matrix?: Matrix): ImportedGeometry {
  const moved = matrix ? transformedSoup(soup, matrix) : soup;
  const parts = [{ ...moved, node: 'All', material: '', role: 'walkable' } as const];
  return { parts, up: 'y', images: [], dependencies: [], entities: [], liquids: [] };
}

export function problemsOf(
  file: ImportedGeometry,
  settings: Settings = {},
  rest: Partial<Parameters<typeof findProblems>[0]> = {},
): Problem[] {
  const geometry = [...(rest.geometry ?? []), placeGeometry(file, { file: '/level/a.obj', ...settings })];
  return findProblems({ otherSolids: [], agent: DEFAULT_AGENT, ...rest, geometry });
}
