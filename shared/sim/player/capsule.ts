// How near an upright capsule is to the things that can stop it.
import { clamp } from '../../base/values.ts';
import { add, cross, distance, dot, length, lerp, scale, subtract, type Vec3 } from '../../geometry/vec3.ts';

/** Its position is that of its lowest point. */
export interface Capsule {
  readonly radius: number;
  readonly height: number;
}

/** A triangle, solid from both sides. */
export interface Facet {
  readonly corners: readonly [Vec3, Vec3, Vec3];
  /** Of unit length, by its winding. */
  readonly normal: Vec3;
}

/** Somebody else. */
export interface Bystander extends Capsule {
  readonly feet: Vec3;
}

export type Obstacle = Facet | Bystander;

export interface Contact {
  /** Metres between the two surfaces. Below 0 they overlap. */
  readonly gap: number;
  /** The unit direction in which the gap grows fastest. */
  readonly normal: Vec3;
  /** The height at which the obstacle is nearest. */
  readonly level: number;
  /** How level the obstacle's own face is, from 0 to 1. On an edge that differs from the normal. */
  readonly flatness: number;
}

/** The upright line inside a capsule. */
interface Axis {
  readonly x: number;
  readonly z: number;
  readonly bottom: number;
  readonly top: number;
}

/** Metres. Nearer than this, there is no telling which side is out. */
const PIERCED = 1e-7;

/** Undefined for a triangle with no area. */
export function facetOf(a: Vec3, b: Vec3, c: Vec3): Facet | undefined {
  const across = cross(subtract(b, a), subtract(c, a));
  const size = length(across);
  return size > 1e-12 ? { corners: [a, b, c], normal: scale(across, 1 / size) } : undefined;
}

/** Undefined when the obstacle passes through the capsule's very axis. */
export function contactOf(capsule: Capsule, feet: Vec3, obstacle: Obstacle): Contact | undefined {
  const axis = axisOf(capsule, feet);
  const isFacet = 'corners' in obstacle;
  const point = isFacet
    ? nearestOnFacet(obstacle, axis)
    : nearestOnAxis(axisOf(obstacle, obstacle.feet), axis.bottom);
  const away = subtract(nearestOnAxis(axis, point[1]), point);
  const apart = length(away);
  if (apart < PIERCED) return undefined;
  return {
    gap: apart - capsule.radius - (isFacet ? 0 : obstacle.radius),
    normal: scale(away, 1 / apart),
    level: point[1],
    flatness: isFacet ? Math.abs(obstacle.normal[1]) : 0,
  };
}

function axisOf({ radius, height }: Capsule, [x, y, z]: Vec3): Axis {
  return { x, z, bottom: y + radius, top: y + Math.max(radius, height - radius) };
}

function nearestOnAxis({ x, z, bottom, top }: Axis, height: number): Vec3 {
  return [x, clamp(height, bottom, top), z];
}

/** It is under an end of the axis, or where the axis passes through, or on an edge. */
function nearestOnFacet(facet: Facet, axis: Axis): Vec3 {
  const { corners, normal } = facet;
  const bottom: Vec3 = [axis.x, axis.bottom, axis.z];
  const top: Vec3 = [axis.x, axis.top, axis.z];
  const bottomOver = dot(subtract(bottom, corners[0]), normal);
  const topOver = dot(subtract(top, corners[0]), normal);
  let onPlane: Vec3;
  if (bottomOver * topOver < 0) onPlane = lerp(bottom, top, bottomOver / (bottomOver - topOver));
  else if (Math.abs(bottomOver) <= Math.abs(topOver)) onPlane = add(bottom, scale(normal, -bottomOver));
  else onPlane = add(top, scale(normal, -topOver));
  if (covers(facet, onPlane)) return onPlane;

  let nearest = corners[0];
  let least = Infinity;
  for (let edge = 0; edge < 3; edge++) {
    const point = nearestOnEdge(corners[edge], corners[(edge + 1) % 3], axis);
    const apart = distance(point, nearestOnAxis(axis, point[1]));
    if (apart >= least) continue;
    least = apart;
    nearest = point;
  }
  return nearest;
}

function covers({ corners, normal }: Facet, point: Vec3): boolean {
  return corners.every((corner, index) => {
    const edge = subtract(corners[(index + 1) % 3], corner);
    return dot(cross(edge, subtract(point, corner)), normal) >= 0;
  });
}

function nearestOnEdge(from: Vec3, to: Vec3, axis: Axis): Vec3 {
  const edge = subtract(to, from);
  const runSquared = edge[0] * edge[0] + edge[2] * edge[2];
  const toward = (axis.x - from[0]) * edge[0] + (axis.z - from[2]) * edge[2];
  const shareInPlan = runSquared > 0 ? clamp(toward / runSquared, 0, 1) : 0;
  const onAxis = nearestOnAxis(axis, from[1] + shareInPlan * edge[1]);
  return lerp(from, to, clamp(dot(subtract(onAxis, from), edge) / dot(edge, edge), 0, 1));
}
