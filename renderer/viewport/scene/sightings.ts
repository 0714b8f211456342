// Which figures are in view, and how large.
import { type Camera, Frustum, Matrix4, Sphere } from 'three';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { isFirstPerson } from '../../first-person/store.ts';
import { FIGURE_LEAST_PX } from '../marker-sizes.ts';
import { sectionHeight } from '../picking/surfaces.ts';

export interface Viewpoint {
  readonly camera: Camera;
  /** Of the viewport, in pixels. */
  readonly height: number;
  /** A figure grows rather than look smaller than this. */
  readonly leastPixels: number;
  /** Those above this height are cut away. */
  readonly section: number;
  readonly seesThroughWalls: boolean;
}

export interface Sighting<Figure> {
  readonly figure: Figure;
  /** How tall it is on screen, and what it is drawn larger by. */
  readonly pixels: number;
  readonly growth: number;
}

export function viewpointOf(camera: Camera, height: number): Viewpoint {
  const isInside = isFirstPerson();
  const section = isInside ? Infinity : sectionHeight();
  return {
    camera,
    height,
    leastPixels: isInside ? 0 : FIGURE_LEAST_PX,
    section,
    seesThroughWalls: !isInside,
  };
}

export function sightingsOf<Figure>(
  figures: readonly Figure[],
  standOf: (figure: Figure) => [feet: Vec3, height: number],
  viewpoint: Viewpoint,
): Sighting<Figure>[] {
  const { camera, height, leastPixels, section } = viewpoint;
  const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  const frustum = new Frustum().setFromProjectionMatrix(toClip);
  const pixelsAMetre = (camera.projectionMatrix.elements[5] * height) / 2;
  const m = toClip.elements;
  const reach = new Sphere();
  const seen: Sighting<Figure>[] = [];
  for (const figure of figures) {
    const [[x, y, z], stature] = standOf(figure);
    const depth = Math.max(0.01, m[3] * x + m[7] * y + m[11] * z + m[15]);
    const pixels = (stature * pixelsAMetre) / depth;
    const growth = Math.max(1, leastPixels / pixels);
    reach.center.set(x, y, z);
    reach.radius = 1.2 * stature * growth;
    if (y <= section && frustum.intersectsSphere(reach)) seen.push({ figure, pixels, growth });
  }
  return seen;
}
