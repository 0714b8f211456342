// A bird with a wingspan of 1, which stands at the origin and faces +Z.
import {
  type BufferGeometry,
  ConeGeometry,
  LatheGeometry,
  Shape,
  ShapeGeometry,
  SphereGeometry,
  Vector2,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { tagged } from '../viewport/scene/shapes.ts';

export const BIRD_PART = { body: 0, wing: 1, beak: 2, legs: 3 } as const;
/** The height of the middle of its body. */
export const BIRD_MIDDLE = 0.17;

function part(name: keyof typeof BIRD_PART, shade: number, shape: BufferGeometry): BufferGeometry {
  return tagged(shape, 'aPart', [BIRD_PART[name], shade]);
}

const pointsOf = (pairs: readonly number[][]): Vector2[] => pairs.map(([x, y]) => new Vector2(x, y));

/** A level sheet with these x, z for corners. */
function sheet(...corners: number[][]): BufferGeometry {
  return new ShapeGeometry(new Shape(pointsOf(corners))).rotateX(Math.PI / 2);
}

function wing(side: number): BufferGeometry[] {
  const inner = sheet([side * 0.01, 0.1], [side * 0.25, 0.14], [side * 0.25, -0.07], [side * 0.01, -0.08]);
  const outer = sheet([side * 0.25, 0.14], [side * 0.5, -0.04], [side * 0.25, -0.07]);
  return [part('wing', 0.95, inner), part('wing', 0.72, outer)];
}

export function birdShape(): BufferGeometry {
  const body = new LatheGeometry(
    pointsOf([
      [0.015, -0.2],
      [0.075, -0.05],
      [0.08, 0.06],
      [0, 0.17],
    ]),
    5,
  );
  return mergeGeometries([
    part('body', 1, body.rotateX(Math.PI / 2)),
    part('body', 0.85, new SphereGeometry(0.052, 5, 3).translate(0, 0.045, 0.17)),
    part('body', 0.5, sheet([0, -0.1], [0.065, -0.32], [-0.065, -0.32])),
    part('beak', 1, new ConeGeometry(0.018, 0.06, 3, 1, true).rotateX(Math.PI / 2).translate(0, 0.04, 0.24)),
    ...[-1, 1].flatMap((side) => [
      part(
        'legs',
        1,
        new ConeGeometry(0.012, 0.12, 3, 1, true)
          .rotateX(Math.PI)
          .translate(side * 0.03, 0.06 - BIRD_MIDDLE, 0),
      ),
      ...wing(side),
    ]),
  ]);
}
