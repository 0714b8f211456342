import {
  add,
  cross,
  dot,
  length,
  lerp,
  normalized,
  scale,
  subtract,
  type Vec3,
} from '../../geometry/vec3.ts';
import type { MapFace } from './parse-map.ts';

// In map units.
/** Each face starts as a square this far out, and the other faces' planes cut it down. */
const FAR = 2 ** 22;
const ON_PLANE = 1e-4;
/** Corners are rounded to this, so that one corner reached from three faces is one point. */
const GRID = 2 ** -14;

interface Plane {
  readonly normal: Vec3;
  readonly distance: number;
}

export interface BrushPolygon {
  /** Convex, and counter-clockwise seen from outside. */
  readonly corners: readonly Vec3[];
  readonly texture: string;
}

/** The sides of the solid that the faces enclose. Undefined if they leave it open. */
export function brushPolygons(faces: readonly MapFace[]): BrushPolygon[] | undefined {
  const sides: (Plane & { texture: string })[] = [];
  for (const { points, texture } of faces) {
    const plane = planeThrough(points);
    // Map compilers pass over faces that have no plane or repeat one, so old maps have them.
    if (plane && !sides.some((side) => isSamePlane(side, plane))) sides.push({ ...plane, texture });
  }

  const polygons: BrushPolygon[] = [];
  for (const side of sides) {
    let corners = farSquare(side);
    for (const other of sides) {
      if (other !== side) corners = partBehind(other, corners);
    }
    if (corners.some((corner) => length(corner) > FAR / 2)) return undefined;
    if (corners.length >= 3) polygons.push({ corners: corners.map(snapped), texture: side.texture });
  }
  return polygons;
}

function planeThrough([first, second, third]: MapFace['points']): Plane | undefined {
  const across = cross(subtract(first, second), subtract(third, second));
  if (length(across) < ON_PLANE * ON_PLANE) return undefined;
  const normal = normalized(across);
  return { normal, distance: dot(normal, second) };
}

function isSamePlane(a: Plane, b: Plane): boolean {
  return dot(a.normal, b.normal) > 1 - 1e-12 && Math.abs(a.distance - b.distance) < ON_PLANE;
}

function farSquare({ normal, distance }: Plane): readonly Vec3[] {
  const sideways = cross(Math.abs(normal[2]) < 0.5 ? [0, 0, 1] : [1, 0, 0], normal);
  const right = scale(sideways, FAR / length(sideways));
  const up = cross(normal, right);
  const centre = scale(normal, distance);
  return [add(centre, right), add(centre, up), subtract(centre, right), subtract(centre, up)];
}

function partBehind({ normal, distance }: Plane, corners: readonly Vec3[]): readonly Vec3[] {
  const heights = corners.map((corner) => {
    const height = dot(normal, corner) - distance;
    return Math.abs(height) < ON_PLANE ? 0 : height;
  });
  if (heights.every((height) => height <= 0)) return corners;

  const kept: Vec3[] = [];
  heights.forEach((height, index) => {
    const next = (index + 1) % corners.length;
    if (height <= 0) kept.push(corners[index]);
    if (height * heights[next] < 0)
      kept.push(lerp(corners[index], corners[next], height / (height - heights[next])));
  });
  return kept;
}

function snapped([x, y, z]: Vec3): Vec3 {
  // Adding zero turns −0 into 0.
  const snap = (value: number): number => Math.round(value / GRID) * GRID + 0;
  return [snap(x), snap(y), snap(z)];
}
