import { rotateByYaw } from './angles.ts';
import { footprintOf, type Primitive, type PrimitiveShape } from './primitives.ts';
import { dot, normalized, subtract, type Vec3 } from './vec3.ts';

export interface Ray {
  readonly origin: Vec3;
  /** Of unit length. */
  readonly direction: Vec3;
}

/** The stretch of a ray's line that lies inside a solid, as distances from its origin. */
export interface Passage {
  readonly enter: number;
  readonly exit: number;
  /** Of the face that it enters by. */
  readonly normal: Vec3;
}

/** Inside is where `dot(normal, point) <= offset`. */
interface Face {
  readonly normal: Vec3;
  readonly offset: number;
}

function unitFaces(shape: PrimitiveShape): Face[] {
  const outline = footprintOf({ shape, position: [0, 0, 0], size: [1, 1, 1], rotation: 0 });
  const sides = outline.map(([x, z], corner): Face => {
    const [nextX, nextZ] = outline[(corner + 1) % outline.length];
    const normal: Vec3 = [z - nextZ, 0, nextX - x];
    return { normal, offset: dot(normal, [x, 0, z]) };
  });
  const top: Face =
    shape === 'wedge' ? { normal: [0, 1, -1], offset: 0.5 } : { normal: [0, 1, 0], offset: 1 };
  return [...sides, top, { normal: [0, -1, 0], offset: 0 }];
}

const UNIT_FACES = { box: unitFaces('box'), wedge: unitFaces('wedge'), cylinder: unitFaces('cylinder') };

export function passageThrough(primitive: Primitive, ray: Ray): Passage | undefined {
  if (missesBoundingSphere(primitive, ray)) return undefined;
  const { position, size, rotation, shape } = primitive;
  const perSize = ([x, y, z]: Vec3): Vec3 => [x / size[0], y / size[1], z / size[2]];
  const origin = perSize(rotateByYaw(subtract(ray.origin, position), -rotation));
  const direction = perSize(rotateByYaw(ray.direction, -rotation));

  let enter = -Infinity;
  let exit = Infinity;
  let entered: Vec3 = [0, 1, 0];
  for (const face of UNIT_FACES[shape]) {
    const approach = dot(face.normal, direction);
    const clearance = face.offset - dot(face.normal, origin);
    if (approach === 0 && clearance < 0) return undefined;
    if (approach > 0) exit = Math.min(exit, clearance / approach);
    if (approach < 0 && clearance / approach > enter) {
      enter = clearance / approach;
      entered = face.normal;
    }
  }
  if (enter > exit) return undefined;
  const normal = rotateByYaw(perSize(entered), rotation);
  return { enter, exit, normal: normalized(normal) };
}

/** Runs for every object on every pointer move, so it makes no arrays. */
function missesBoundingSphere({ position, size }: Primitive, { origin, direction }: Ray): boolean {
  const x = position[0] - origin[0];
  const y = position[1] + size[1] / 2 - origin[1];
  const z = position[2] - origin[2];
  const along = x * direction[0] + y * direction[1] + z * direction[2];
  const squaredGap = x * x + y * y + z * z - along * along;
  return squaredGap > dot(size, size) / 4 + 1e-6;
}
