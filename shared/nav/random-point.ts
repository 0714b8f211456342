import { clip, planDistance } from '../geometry/convex.ts';
import { leftOf } from '../geometry/plan.ts';
import type { Random } from '../geometry/random.ts';
import { pointAt, type Vec3 } from '../geometry/vec3.ts';
import type { NavMesh } from './nav-mesh.ts';
import type { MeshPoint } from './polygon-locator.ts';
import { surfaceHeight } from './surface-height.ts';

const MOST_TRIES = 200;

/** A triangle of a polygon, with the area of it and of all those before it. */
interface Piece {
  readonly polygon: number;
  readonly corners: readonly Vec3[];
  readonly areaSoFar: number;
}

/** A point of the polygons within `radius` of `centre`, both seen from above. Equal areas are equally likely. */
export function randomPointIn(
  mesh: NavMesh,
  polygons: readonly number[],
  random: Random,
  centre: Vec3,
  radius: number,
): MeshPoint | undefined {
  const pieces = piecesOf(mesh, polygons, centre, radius);
  const area = pieces.at(-1)?.areaSoFar ?? 0;
  for (let tries = 0; area > 0 && tries < MOST_TRIES; tries++) {
    const chosen = random() * area;
    const { polygon, corners } = pieces.find((piece) => piece.areaSoFar > chosen) ?? pieces[0];
    const [a, b, c] = corners;
    const outward = Math.sqrt(random());
    const across = random();
    const [x, z] = [0, 2].map(
      (axis) => a[axis] + outward * (b[axis] - a[axis] + across * (c[axis] - b[axis])),
    );
    const position: Vec3 = [x, surfaceHeight(mesh, polygon, x, z), z];
    if (planDistance(position, centre) <= radius) return { position, polygon };
  }
  return undefined;
}

/** Cut to the square round the circle, or a small circle in a large polygon would hardly ever be hit. */
function piecesOf(mesh: NavMesh, polygons: readonly number[], centre: Vec3, radius: number): Piece[] {
  const square = [0, 2].flatMap((axis) =>
    [-1, 1].map((sign) => (point: Vec3) => radius + sign * (point[axis] - centre[axis])),
  );
  const pieces: Piece[] = [];
  let areaSoFar = 0;
  for (const polygon of polygons) {
    const corners = mesh.corners.subarray(mesh.cornerStarts[polygon], mesh.cornerStarts[polygon + 1]);
    const whole = Array.from(corners, (vertex) => pointAt(mesh.vertices, vertex));
    const outline = radius < Infinity ? clip(whole, square) : whole;
    for (let corner = 2; corner < outline.length; corner++) {
      const [a, b, c] = [outline[0], outline[corner - 1], outline[corner]];
      areaSoFar += Math.abs(leftOf(a[0], a[2], b[0], b[2], c[0], c[2]));
      pieces.push({ polygon, corners: [a, b, c], areaSoFar });
    }
  }
  return pieces;
}
