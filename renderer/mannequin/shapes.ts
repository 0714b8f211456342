// The mannequin's triangles: each part lies about its own bone's origin.
import { BoxGeometry, type BufferGeometry, LatheGeometry, Vector2 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { tagged } from '../viewport/scene/shapes.ts';
import { ANKLE, ARM_BONE, BONE, HEEL, LEG_BONE, TOE, WEAPON_PIECES } from './skeleton.ts';

/** How much of the faction's colour a part has, and how much grey is added. */
type Paint = readonly [color: number, grey: number];

const BRIGHT: Paint = [1, 0];
const PALE: Paint = [0.72, 0.3];
const CLOTH: Paint = [0.74, 0.02];
const DARK: Paint = [0.14, 0.13];
const STEEL: Paint = [0, 0.34];
const VISOR: Paint = [0.04, 0.05];

/** The parts of the plain figure, which its shader moves. */
export const PLAIN_PART = { trunk: 0, leftLeg: 1, rightLeg: 2, weapon: 3 } as const;

function part(bone: number, paint: Paint, shape: BufferGeometry): BufferGeometry {
  return tagged(shape, 'aPart', [bone, ...paint]);
}

/** A round body from pairs of a height and a radius, lowest first. */
function turned(sides: number, ...profile: (readonly [y: number, radius: number])[]): BufferGeometry {
  const points = profile.map(([y, radius]) => new Vector2(radius, y));
  return new LatheGeometry(points, sides, Math.PI / sides);
}

function box(size: Vec3, middle: Vec3): BufferGeometry {
  return new BoxGeometry(...size).translate(...middle);
}

/** It hangs from its joint, and is rounded at both ends so that a bend shows no gap. */
function segment(length: number, top: number, bottom: number): BufferGeometry {
  return turned(
    6,
    [-length - 0.6 * bottom, 0],
    [-length, bottom],
    [-0.2 * length, top],
    [0.45 * top, 0.8 * top],
    [0.9 * top, 0],
  );
}

function boot(): BufferGeometry {
  const shape = box([0.105, 0.12, TOE - HEEL], [0, 0.06 - ANKLE, (TOE + HEEL) / 2]);
  const corners = shape.getAttribute('position');
  for (let corner = 0; corner < corners.count; corner++)
    if (corners.getZ(corner) > 0 && corners.getY(corner) > 0) corners.setY(corner, 0.05 - ANKLE);
  shape.computeVertexNormals();
  return shape;
}

function leg(thigh: number): BufferGeometry[] {
  return [
    part(thigh, CLOTH, segment(LEG_BONE, 0.098, 0.066)),
    part(thigh + 1, CLOTH, segment(LEG_BONE, 0.072, 0.046)),
    part(thigh + 1, DARK, turned(6, [-LEG_BONE - 0.01, 0.055], [0.15 - LEG_BONE, 0.064])),
    part(thigh + 2, DARK, boot()),
  ];
}

function arm(upper: number): BufferGeometry[] {
  return [
    part(upper, BRIGHT, segment(ARM_BONE, 0.07, 0.047)),
    part(upper + 1, CLOTH, segment(ARM_BONE - 0.03, 0.053, 0.038)),
    part(upper + 2, DARK, box([0.06, 0.1, 0.075], [0, -0.015, 0])),
  ];
}

export function jointedShape(): BufferGeometry {
  const pelvis = turned(8, [-0.1, 0], [-0.06, 0.15], [0.05, 0.18], [0.09, 0.165]);
  const belt = turned(8, [0.06, 0.186], [0.13, 0.17], [0.17, 0.13]);
  const chest = turned(8, [-0.02, 0.135], [0.1, 0.16], [0.3, 0.215], [0.42, 0.2], [0.48, 0.06]);
  const head = turned(8, [0.02, 0], [0.05, 0.078], [0.14, 0.112], [0.22, 0.103], [0.265, 0.06], [0.275, 0]);
  return mergeGeometries([
    part(BONE.pelvis, CLOTH, pelvis.scale(1, 1, 0.72)),
    part(BONE.pelvis, DARK, belt.scale(1, 1, 0.72)),
    part(BONE.chest, BRIGHT, chest.scale(1, 1, 0.66)),
    part(BONE.chest, DARK, box([0.22, 0.24, 0.08], [0, 0.27, -0.14])),
    part(BONE.head, DARK, turned(5, [-0.05, 0.055], [0.06, 0.05])),
    part(BONE.head, PALE, head.scale(1, 1, 1.12).translate(0, 0, 0.01)),
    part(BONE.head, VISOR, box([0.17, 0.055, 0.09], [0, 0.16, 0.092])),
    ...[BONE.leftLeg, BONE.rightLeg].flatMap(leg),
    ...[BONE.leftArm, BONE.rightArm].flatMap(arm),
    ...Array.from({ length: WEAPON_PIECES }, (_, piece) =>
      part(BONE.weapon + 1 + piece, STEEL, new BoxGeometry()),
    ),
  ]);
}

/** Five boxes, for a figure that is a few pixels tall or one of a great many. */
export function plainShape(): BufferGeometry {
  return mergeGeometries([
    part(PLAIN_PART.trunk, PALE, box([0.21, 0.26, 0.23], [0, 1.67, 0.02])),
    part(PLAIN_PART.trunk, BRIGHT, box([0.5, 0.6, 0.26], [0, 1.2, 0])),
    part(PLAIN_PART.leftLeg, CLOTH, box([0.16, 0.92, 0.17], [0.1, 0.46, 0])),
    part(PLAIN_PART.rightLeg, CLOTH, box([0.16, 0.92, 0.17], [-0.1, 0.46, 0])),
    part(PLAIN_PART.weapon, STEEL, box([0.07, 0.09, 0.75], [0, 0, 0.2])),
  ]);
}
