import { Ray as ThreeRay, Vector3 } from 'three';
import type { Ray } from '#shared/geometry/primitive-ray.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { isShown } from '#shared/level/level.ts';
import type { EditMesh } from '#shared/level/mesh-edit/mesh.ts';
import { currentLevel } from '../state/document.ts';
import { sectionHeight, type SurfaceHit } from '../viewport/picking/surfaces.ts';
import { meshesOf } from './state.ts';

export interface TriangleHit {
  readonly triangle: number;
  readonly point: Vec3;
  readonly distance: number;
}

/** A navmesh floats about this far over the floor that it was made from. */
const HOVER_M = 0.5;

/** The nearest triangle along a ray, from either side, that the section has not cut away. */
export function hitTriangle({ vertices, triangles }: EditMesh, ray: Ray): TriangleHit | undefined {
  const threeRay = new ThreeRay(new Vector3(...ray.origin), new Vector3(...ray.direction));
  const [a, b, c, met] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  const section = sectionHeight();
  let nearest: TriangleHit | undefined;
  for (const [triangle, corners] of triangles.entries()) {
    a.fromArray(vertices[corners[0]]);
    b.fromArray(vertices[corners[1]]);
    c.fromArray(vertices[corners[2]]);
    if (!threeRay.intersectTriangle(a, b, c, false, met) || met.y > section) continue;
    const distance = met.distanceTo(threeRay.origin);
    if (distance < (nearest?.distance ?? Infinity)) nearest = { triangle, point: met.toArray(), distance };
  }
  return nearest;
}

/** Where a ray meets an editable mesh that has no floor under it. `behind` is the geometry along that ray. */
export function meshOverGap(ray: Ray, behind: SurfaceHit | undefined): Vec3 | undefined {
  const level = currentLevel();
  const shown = meshesOf(level).filter((mesh) => isShown(level, mesh));
  const hits = shown.flatMap((mesh) => hitTriangle(mesh, ray) ?? []);
  const hit = hits.sort((a, b) => a.distance - b.distance).at(0);
  if (!hit || !behind) return hit?.point;
  return hit.distance < behind.distance && hit.point[1] > behind.point[1] + HOVER_M ? hit.point : undefined;
}
