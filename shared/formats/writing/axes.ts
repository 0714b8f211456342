import { wrapDegrees } from '../../geometry/angles.ts';
import type { TriangleSoup } from '../../geometry/soup.ts';
import { pointAt, type Vec3 } from '../../geometry/vec3.ts';
import { reversedInGroups } from './mirror-mesh.ts';

/** Another tool's axes and unit, such that the export lies on the level as that tool imports it. */
export interface Axes {
  readonly id: string;
  readonly label: string;
  readonly up: 'y' | 'z';
  readonly isLeftHanded: boolean;
  readonly unitsPerMetre: number;
  /** A point or a direction, still in metres. */
  readonly turn: (vector: Vec3) => Vec3;
}

export const OWN_AXES: Axes = {
  id: 'navwright',
  label: 'three.js, Godot, glTF',
  up: 'y',
  isLeftHanded: false,
  unitsPerMetre: 1,
  turn: (vector) => vector,
};

const MIRRORED = {
  up: 'y',
  isLeftHanded: true,
  unitsPerMetre: 1,
  turn: ([x, y, z]: Vec3): Vec3 => [-x, y, z],
} as const;

export const AXES: readonly Axes[] = [
  OWN_AXES,
  { id: 'babylon', label: 'Babylon.js', ...MIRRORED },
  {
    id: 'blender',
    label: 'Blender',
    up: 'z',
    isLeftHanded: false,
    unitsPerMetre: 1,
    turn: ([x, y, z]) => [x, -z, y],
  },
  { id: 'unity', label: 'Unity', ...MIRRORED },
  {
    id: 'unreal',
    label: 'Unreal',
    up: 'z',
    isLeftHanded: true,
    unitsPerMetre: 100,
    turn: ([x, y, z]) => [-x, -z, y],
  },
];

export function axesOf(id: string | undefined): Axes {
  const axes = AXES.find((candidate) => candidate.id === (id ?? OWN_AXES.id));
  if (axes) return axes;
  throw new RangeError(`There are no axes "${id}". Choose from ${AXES.map((known) => known.id).join(', ')}.`);
}

export function describeAxes({ up, isLeftHanded, unitsPerMetre }: Axes): string {
  const hand = isLeftHanded ? 'left' : 'right';
  return `${hand}-handed, ${up.toUpperCase()} up, ${unitsPerMetre === 1 ? 'metres' : 'centimetres'}`;
}

export function pointIn(axes: Axes, point: Vec3): Vec3 {
  const [x, y, z] = axes.turn(point);
  const { unitsPerMetre } = axes;
  // Adding zero drops the sign of −0.
  return [x * unitsPerMetre + 0, y * unitsPerMetre + 0, z * unitsPerMetre + 0];
}

/** With Y up, 0 faces +Z and 90 faces +X. With Z up, 0 faces +X and 90 faces +Y. */
export function yawIn({ up, isLeftHanded }: Axes, yaw: number): number {
  const signed = isLeftHanded ? -yaw : yaw;
  return up === 'y' ? signed + 0 : wrapDegrees(signed - 90) + 0;
}

/** Along an object's own axes, of which it faces +Z with Y up, and +X with Z up. */
export function sizeIn({ up, unitsPerMetre }: Axes, size: Vec3): Vec3 {
  const [width, height, depth] = size.map((side) => side * unitsPerMetre);
  return up === 'y' ? [width, height, depth] : [depth, width, height];
}

/** A mirror would turn the faces over, so their corners are reversed with it. */
export function soupIn(axes: Axes, soup: TriangleSoup): TriangleSoup {
  if (axes === OWN_AXES) return soup;
  const positions = new Float32Array(soup.positions.length);
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    positions.set(pointIn(axes, pointAt(soup.positions, vertex)), 3 * vertex);
  }
  return { positions, indices: axes.isLeftHanded ? reversedInGroups(soup.indices, 3) : soup.indices };
}
