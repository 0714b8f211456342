// A rig made ready to pose: 1.8 m tall, facing +Z, with the floor at 0. That space is called the body's.
import { Box3, MathUtils, Matrix4, Vector3 } from 'three';
import { memoize } from '#shared/base/memoize.ts';
import type { Rig } from '#shared/formats/gltf/rig.ts';
import type { RigSettings } from '#shared/level/rig-settings.ts';
import { type Bones, findBones } from './find-bones.ts';
import { Pose } from './pose.ts';
import { hangsFrom, NO_BONE, type Skeleton, skeletonOf } from './skeleton.ts';

export const BODY_HEIGHT = 1.8;
/** Metres from the ankle to the ball of a foot that has no toe bone. */
const USUAL_FOOT = 0.12;
/** The share of its height up to which its skin is its soles. */
const SOLE_SHARE = 0.02;
/** Metres from the ankle beyond which skin on the floor is no foot, but a hem or a tail. */
const LONGEST_FOOT = 0.4;

/** A point that a bone carries. */
export interface Landmark {
  readonly bone: number;
  readonly offset: Vector3;
}

export interface Leg {
  readonly thigh: number;
  readonly shin: number;
  readonly foot: number;
  /** The heel, the ball and the tip of the toes: points on the floor when it stands at rest. */
  readonly sole: readonly Landmark[];
}

export interface Body {
  readonly rig: Rig;
  readonly skeleton: Skeleton;
  readonly bones: Bones;
  /** Left and right, or none. */
  readonly legs: readonly Leg[];
  /** Metres from the floor to the hip joints. */
  readonly legLength: number;
  /** From the file's space to the body's. */
  readonly fit: Matrix4;
  /** The degrees that `fit` turns by. */
  readonly turn: number;
}

export function placeOf(pose: Pose, { bone, offset }: Landmark): Vector3 {
  return offset.clone().applyMatrix4(pose.matrices[bone]);
}

/** Its index. */
export function lowestOf(points: readonly Vector3[]): number {
  return points.reduce((lowest, { y }, index) => (y < points[lowest].y ? index : lowest), 0);
}

/** Writes the transform from a joint's mesh to the pose's space. */
export function skinMatrix(into: Matrix4, pose: Pose, { node, inverseBind }: Rig['joints'][number]): Matrix4 {
  if (!inverseBind) return into.copy(pose.matrices[node]);
  return into.fromArray(inverseBind).premultiply(pose.matrices[node]);
}

/** Of the skin alone if there is one, since a raised sword does not make its bearer taller. */
const outlineOf = memoize((rig: Rig): { bounds: Box3; soles: Vector3[] } => {
  const rest = new Pose(skeletonOf(rig)).compose(new Matrix4());
  const matrices = rig.joints.map((joint) => skinMatrix(new Matrix4(), rest, joint));
  const skinned = rig.parts.filter((part) => !part.isRigid);
  const points: Vector3[] = [];
  const share = new Vector3();
  for (const { positions, joints, weights } of skinned.length > 0 ? skinned : rig.parts) {
    for (let vertex = 0; vertex < positions.length / 3; vertex++) {
      const point = new Vector3();
      for (let slot = 4 * vertex; slot < 4 * vertex + 4; slot++) {
        share.fromArray(positions, 3 * vertex).applyMatrix4(matrices[joints[slot]]);
        point.addScaledVector(share, weights[slot]);
      }
      points.push(point);
    }
  }
  const bounds = new Box3().setFromPoints(points);
  const top = MathUtils.lerp(bounds.min.y, bounds.max.y, SOLE_SHARE);
  return { bounds, soles: points.filter(({ y }) => y <= top) };
});

/** Degrees, in quarter turns, that bring its left leg to +X. */
function turnOf(rest: Pose, { leftThigh, rightThigh }: Bones): number {
  if (leftThigh === NO_BONE || rightThigh === NO_BONE) return 0;
  const { x, z } = rest.positionOf(leftThigh).sub(rest.positionOf(rightThigh));
  return (90 * Math.round(Math.atan2(z, x) / (Math.PI / 2)) + 360) % 360;
}

function legOf(rest: Pose, soles: readonly Vector3[], thigh: number, shin: number, foot: number): Leg[] {
  const { skeleton } = rest;
  if ([thigh, shin, foot].includes(NO_BONE) || shin === thigh || !hangsFrom(skeleton, shin, thigh)) return [];
  if (hangsFrom(skeleton, shin, foot)) return [];
  const ankle = rest.positionOf(foot);
  const isToe = (parent: number, node: number): boolean =>
    parent === foot && rest.positionOf(node).z > ankle.z + 0.02;
  const toe = skeleton.parents.findIndex(isToe);
  const front = toe === NO_BONE ? foot : toe;
  const ball = toe === NO_BONE ? ankle.z + USUAL_FOOT : rest.positionOf(toe).z;
  const lengths = soles
    .filter((point) => point.x * ankle.x > 0 && point.distanceTo(ankle) < LONGEST_FOOT)
    .map(({ z }) => z);
  const heel = lengths.reduce((least, z) => Math.min(least, z), ankle.z);
  const tip = lengths.reduce((most, z) => Math.max(most, z), ball);
  const under = (bone: number, z: number): Landmark => {
    const onFloor = rest.positionOf(bone).setY(0).setZ(z);
    return { bone, offset: onFloor.applyMatrix4(rest.matrices[bone].clone().invert()) };
  };
  return [{ thigh, shin, foot, sole: [under(foot, heel), under(front, ball), under(front, tip)] }];
}

export function bodyOf(rig: Rig, settings: Pick<RigSettings, 'bones' | 'turn'>): Body {
  const skeleton = skeletonOf(rig);
  const rest = new Pose(skeleton).compose(new Matrix4());
  const outline = outlineOf(rig);
  const { min, max } = outline.bounds;
  const bones = findBones(rest, min.y, settings.bones);
  const turn = settings.turn ?? turnOf(rest, bones);
  const scale = BODY_HEIGHT / (max.y - min.y || 1);
  const middle = bones.hips === NO_BONE ? min.clone().lerp(max, 0.5) : rest.positionOf(bones.hips);
  const fit = new Matrix4()
    .makeRotationY(MathUtils.degToRad(turn))
    .scale(new Vector3(scale, scale, scale))
    .multiply(new Matrix4().makeTranslation(-middle.x, -min.y, -middle.z));
  rest.compose(fit);
  const soles = outline.soles.map((point) => point.clone().applyMatrix4(fit));
  const found = [
    ...legOf(rest, soles, bones.leftThigh, bones.leftShin, bones.leftFoot),
    ...legOf(rest, soles, bones.rightThigh, bones.rightShin, bones.rightFoot),
  ];
  const legs = found.length === 2 ? found : [];
  const legLength = legs.length > 0 ? rest.positionOf(legs[0].thigh).y : BODY_HEIGHT / 2;
  return { rig, skeleton, bones, legs, legLength, fit, turn };
}
