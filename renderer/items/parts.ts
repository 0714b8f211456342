// Small models made in code. Each part is dark, has its owner's colour, or is pale.
import { BoxGeometry, type BufferGeometry } from 'three';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { shaded } from '../viewport/scene/shapes.ts';

export const DARK = 0;
export const OWN = 1;
export const PALE = 2;

export const PART_COLOR = /* glsl */ `
  attribute float aShade;
  vec3 partColor(vec3 own) {
    return aShade < 0.5 ? vec3(0.2, 0.21, 0.24) : aShade < 1.5 ? own : vec3(0.93);
  }
`;

export const PART_FRAGMENT = /* glsl */ `
  varying vec3 vNormal;
  varying vec3 vColor;
  void main() {
    gl_FragColor = vec4(vColor * (lightOn(normalize(vNormal)) + 0.3), 1.0);
  }
`;

export function part(shape: BufferGeometry, shade: number): BufferGeometry {
  return shaded(shape.index ? shape.toNonIndexed() : shape, shade);
}

export function box(size: Vec3, centre: Vec3, shade: number): BufferGeometry {
  return part(new BoxGeometry(...size).translate(...centre), shade);
}
