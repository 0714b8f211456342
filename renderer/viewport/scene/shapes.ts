import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CapsuleGeometry,
  PlaneGeometry,
  SphereGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { type PrimitiveShape, soupOfPrimitives } from '#shared/geometry/primitives.ts';
import { bufferGeometryOf } from '../../workers/display-geometry.ts';

export const QUAD = new PlaneGeometry(1, 1).deleteAttribute('normal').deleteAttribute('uv');

/** The very triangles that are baked, at unit size. */
function unitBody(shape: PrimitiveShape): BufferGeometry {
  return bufferGeometryOf(soupOfPrimitives([{ shape, position: [0, 0, 0], size: [1, 1, 1], rotation: 0 }]));
}

export const UNIT_BODIES = { box: unitBody('box'), wedge: unitBody('wedge'), cylinder: unitBody('cylinder') };

const ARROW_CORNERS = [0, 0, 1, 0.32, 0, 0.42, 0, 0, 0.55, 0, 0, 1, 0, 0, 0.55, -0.32, 0, 0.42];
export const FACING_ARROW = new BufferGeometry().setAttribute(
  'position',
  new BufferAttribute(new Float32Array(ARROW_CORNERS), 3),
);

/** Gives every vertex of a part the same values, by which a shader tells it from the others once they are merged. */
export function tagged(part: BufferGeometry, attribute: string, values: readonly number[]): BufferGeometry {
  const length = values.length * part.getAttribute('position').count;
  const floats = Float32Array.from({ length }, (_, at) => values[at % values.length]);
  return part.deleteAttribute('uv').setAttribute(attribute, new BufferAttribute(floats, values.length));
}

export function shaded(part: BufferGeometry, shade: number): BufferGeometry {
  return tagged(part, 'aShade', [shade]);
}

function limb(radius: number, length: number, x: number, middle: number): BufferGeometry {
  return new CapsuleGeometry(radius, length, 1, 5).translate(x, middle, 0);
}

/** A person 1.8 m tall who faces +Z. `stride` is how far the limbs are swung, in radians. */
export function figureShape(stride = 0): BufferGeometry {
  const swung = (part: BufferGeometry, joint: number, angle: number): BufferGeometry =>
    part.translate(0, -joint, 0).rotateX(angle).translate(0, joint, 0);
  return mergeGeometries([
    shaded(new SphereGeometry(0.135, 8, 5).translate(0, 1.665, 0), 1),
    shaded(new BoxGeometry(0.19, 0.06, 0.08).translate(0, 1.68, 0.1), 0.2),
    shaded(new CapsuleGeometry(0.2, 0.32, 2, 7).scale(1.05, 1, 0.68).translate(0, 1.17, 0), 1),
    ...[-1, 1].flatMap((side) => [
      shaded(swung(limb(0.09, 0.74, side * 0.105, 0.46), 0.9, side * stride), 0.8),
      shaded(swung(limb(0.062, 0.54, side * 0.275, 1.13), 1.42, -side * stride), 0.88),
    ]),
  ]);
}

export const FIGURE = figureShape();
