import { DoubleSide, FrontSide, Ray as ThreeRay, Vector3 } from 'three';
import { passageThrough, type Ray } from '#shared/geometry/primitive-ray.ts';
import type { Primitive } from '#shared/geometry/primitives.ts';
import { add, distance, type Vec3 } from '#shared/geometry/vec3.ts';
import type { Marker } from '#shared/level/kind.ts';
import { useGeometry } from '../../state/geometry.ts';
import { solidLooks } from '../../state/markers.ts';
import { usePreferences } from '../../state/preferences.ts';
import { useSession } from '../../state/session.ts';
import { pointAlong, project, rayThrough } from '../camera/lens.ts';
import { isFaded } from './cutaway.ts';

export interface SurfaceHit {
  readonly point: Vec3;
  readonly normal: Vec3;
  readonly distance: number;
  /** The object that it belongs to; undefined on imported geometry. */
  readonly id?: string;
}

export interface SurfaceQuery {
  readonly ignore?: ReadonlySet<string>;
  /** Faded walls count as if they were whole. */
  readonly includeFaded?: boolean;
  /** What the section has cut away counts too. */
  readonly includeCut?: boolean;
}

const UP: Vec3 = [0, 1, 0];
const DOWN: Vec3 = [0, -1, 0];
/** A surface this close in front of a point does not hide it: it is what the point stands on. */
const CONTACT_M = 0.3;

export function isPrimitive(marker: Marker): marker is Marker & Primitive {
  return marker.shape !== 'pin' && marker.shape !== 'figure';
}

export function sectionHeight(): number {
  return useSession.getState().section ?? Infinity;
}

/** Where a ray first meets a primitive that may be cut by the section. The cut is capped, so it can be hit. */
export function hitPrimitive(primitive: Primitive, ray: Ray, section: number): SurfaceHit | undefined {
  const passage = passageThrough(primitive, ray);
  if (!passage) return undefined;
  let { enter, normal } = passage;
  if (pointAlong(ray, enter)[1] > section) {
    enter = (section - ray.origin[1]) / ray.direction[1];
    normal = UP;
    if (ray.direction[1] >= 0 || enter > passage.exit) return undefined;
  }
  return enter >= 0 ? { point: pointAlong(ray, enter), normal, distance: enter } : undefined;
}

function geometryHits(ray: Ray): SurfaceHit[] {
  const threeRay = new ThreeRay(new Vector3(...ray.origin), new Vector3(...ray.direction));
  const side = usePreferences.getState().showBackFaces ? DoubleSide : FrontSide;
  const hits = useGeometry.getState().files.flatMap(({ loaded }) => {
    const all = loaded?.tree?.raycast(threeRay, side) ?? [];
    return all.filter(({ face }) => face && !loaded?.blocksOnlyVertices[face.a]);
  });
  return hits.map((hit) => ({
    point: hit.point.toArray(),
    normal: hit.face?.normal.toArray() ?? UP,
    distance: hit.distance,
  }));
}

/** The nearest level geometry along a ray, imported or drawn, as far as it can be seen. */
export function pickSurface(ray: Ray, query: SurfaceQuery = {}): SurfaceHit | undefined {
  const section = query.includeCut ? Infinity : sectionHeight();
  let nearest: SurfaceHit | undefined;
  const consider = (hit: SurfaceHit | undefined, id?: string): void => {
    if (!hit || hit.distance >= (nearest?.distance ?? Infinity)) return;
    if (query.includeFaded || !isFaded(hit.point)) nearest = { ...hit, id };
  };

  for (const hit of geometryHits(ray)) {
    if (hit.point[1] <= section) consider(hit);
  }
  for (const { object, markers } of solidLooks()) {
    if (query.ignore?.has(object.id)) continue;
    for (const marker of markers) {
      if (isPrimitive(marker)) consider(hitPrimitive(marker, ray, section), object.id);
    }
  }
  return nearest;
}

/** The first floor at or under a point, looking down from `headroom` above it. */
export function floorUnder(
  point: Vec3,
  headroom: number,
  ignore?: ReadonlySet<string>,
): SurfaceHit | undefined {
  const ray = { origin: add(point, [0, headroom, 0]), direction: DOWN };
  return pickSurface(ray, { ignore, includeFaded: true, includeCut: true });
}

export function isBehindGeometry(point: Vec3, query: SurfaceQuery = {}): boolean {
  const onScreen = project(point);
  if (!onScreen) return false;
  const ray = rayThrough(onScreen);
  const hit = pickSurface(ray, query);
  return hit !== undefined && hit.distance < distance(ray.origin, point) - CONTACT_M;
}
