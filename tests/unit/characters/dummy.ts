// A rigged character of boxes, 1.8 m tall, whose gaits are made to cover the ground at known speeds.
import { Document, type Node, NodeIO } from '@gltf-transform/core';
import { BoxGeometry, Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { readRig } from '#shared/formats/gltf/read-rig.ts';

export const SPEEDS = { Walk: 1.3, Run: 3.6 };
const [THIGH, SHIN, ANKLE, HIPS] = [0.43, 0.43, 0.08, 0.94];

type Triple = [number, number, number];
/** Name, parent, place in the parent, and the middle and size of its box. */
type Bone = [string, string, Triple, Triple, Triple];
const BONES: Bone[] = [
  ['Hips', '', [0, HIPS, 0], [0, 0.03, 0], [0.32, 0.16, 0.2]],
  ['Spine', 'Hips', [0, 0.12, 0], [0, 0.22, 0], [0.36, 0.44, 0.2]],
  ['Head', 'Spine', [0, 0.48, 0], [0, 0.13, 0.02], [0.2, 0.26, 0.24]],
  ...(['Left', 'Right'] as const).flatMap((side): Bone[] => {
    const x = side === 'Left' ? 1 : -1;
    return [
      [`${side}Arm`, 'Spine', [0.24 * x, 0.4, 0], [0, -0.25, 0], [0.09, 0.5, 0.09]],
      [`${side}Hand`, `${side}Arm`, [0, -0.52, 0], [0, -0.05, 0], [0.07, 0.1, 0.07]],
      [`${side}UpLeg`, 'Hips', [0.1 * x, 0, 0], [0, -0.21, 0], [0.13, 0.42, 0.13]],
      [`${side}Leg`, `${side}UpLeg`, [0, -THIGH, 0], [0, -0.21, 0], [0.1, 0.42, 0.1]],
      [`${side}Foot`, `${side}Leg`, [0, -SHIN, 0], [0, -0.04, 0.04], [0.1, 0.08, 0.18]],
      [`${side}ToeBase`, `${side}Foot`, [0, -0.06, 0.13], [0, 0, 0.03], [0.1, 0.04, 0.06]],
    ];
  }),
];

/** Where the hips are, and the radians that each bone is turned about X. */
type Attitude = { hips?: Triple; turns?: Record<string, number> };

/** Bends a leg so that its flat foot is at a place. */
function leg(side: string, hipsY: number, ahead: number, lift: number) {
  const down = hipsY - ANKLE - lift;
  const knee = Math.acos(Math.min(1, Math.hypot(ahead, down) / (THIGH + SHIN)));
  const thigh = -Math.atan2(ahead, down) - knee;
  return { [`${side}UpLeg`]: thigh, [`${side}Leg`]: 2 * knee, [`${side}Foot`]: -thigh - 2 * knee };
}

function gait(stride: number, duty: number, offset: number, travels: boolean) {
  return (share: number): Attitude => {
    const hipsY = 0.84;
    const footOf = (side: string, phase: number) => {
      const swing = Math.max(0, (phase - duty) / (1 - duty));
      const ahead = stride * (duty / 2 - phase + swing * swing * (3 - 2 * swing));
      return leg(side, hipsY, ahead, 0.16 * Math.sqrt(Math.sin(Math.PI * swing)));
    };
    const arm = 0.5 * Math.cos(2 * Math.PI * (share + offset));
    const legs = { ...footOf('Left', (share + offset) % 1), ...footOf('Right', (share + offset + 0.5) % 1) };
    return {
      hips: [0, hipsY, travels ? stride * share : 0],
      turns: { ...legs, LeftArm: arm, RightArm: -arm },
    };
  };
}

function clipsOf(travels: boolean): Record<string, [seconds: number, at: (share: number) => Attitude]> {
  const pulse = (share: number) => Math.sin(Math.PI * share);
  return {
    Idle: [2, (share) => ({ turns: { Spine: 0.02 * pulse(share) } })],
    Idle_2: [1, (share) => ({ turns: { LeftArm: -0.3 * pulse(share) } })],
    Walk: [1, gait(SPEEDS.Walk, 0.55, 0, travels)],
    // It starts on the other foot, so a blend must find the phase.
    Run: [0.6, gait(0.6 * SPEEDS.Run, 0.3, 0.45, travels)],
    Aim: [0.2, () => ({ turns: { RightArm: -Math.PI / 2 } })],
    Shoot: [0.4, (share) => ({ turns: { RightArm: -Math.PI / 2 - 0.3 * pulse(share) } })],
    Wave: [1, (share) => ({ turns: { RightArm: -2.8 * pulse(share), RightUpLeg: -pulse(share) } })],
    Hit_Head: [0.4, (share) => ({ turns: { Head: -0.6 * pulse(share) } })],
    Hit: [0.4, (share) => ({ turns: { Spine: -0.3 * pulse(share) } })],
    Death: [1, (share) => ({ hips: [0, HIPS - 0.8 * share, -0.6 * share], turns: { Hips: -1.57 * share } })],
    Jump: [1, (share) => ({ turns: { ...leg('Left', HIPS, 0.1, 0.3 * pulse(share)), LeftArm: -2 } })],
    Jump_Land: [0.5, () => ({ turns: { Spine: 0.4 } })],
    Climb_Up: [1, (share) => ({ hips: [0, HIPS + 2 * share, 0], turns: { LeftArm: -3, RightArm: -3 } })],
  };
}

interface DummyOptions {
  /** Degrees from +Z. */
  readonly facing?: number;
  /** Units to the metre. */
  readonly units?: number;
  readonly rootMotion?: boolean;
  /** Its bones' names say nothing. */
  readonly nameless?: boolean;
  /** Omitted: all. */
  readonly clips?: readonly string[];
}

export function dummyDocument({
  facing = 0,
  units = 1,
  rootMotion = false,
  nameless,
  clips,
}: DummyOptions = {}) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (
    type: 'SCALAR' | 'VEC3' | 'VEC4' | 'MAT4',
    array: Float32Array<ArrayBuffer> | Uint16Array<ArrayBuffer>,
  ) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const primitiveOf = (boxes: BoxGeometry[]) => {
    const gather = (name: string) => boxes.flatMap((box) => [...box.getAttribute(name).array]);
    const indices = boxes.flatMap((box, number) => [...box.index!.array].map((index) => index + 24 * number));
    return document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', new Float32Array(gather('position'))))
      .setAttribute('NORMAL', accessor('VEC3', new Float32Array(gather('normal'))))
      .setIndices(accessor('SCALAR', new Uint16Array(indices)));
  };
  const turn = new Quaternion().setFromEuler(new Euler(0, (facing * Math.PI) / 180, 0));
  const armature = document
    .createNode('Armature')
    .setRotation(turn.toArray())
    .setScale([units, units, units]);
  document.createScene().addChild(armature);

  const nodes = new Map<string, Node>([['', armature]]);
  const places = new Map([['', new Vector3()]]);
  const skin = document.createSkin();
  const boxes = BONES.map(([name, parent, place, middle, size], index) => {
    const node = document.createNode(nameless ? `Bone${index}` : `mixamorig:${name}`).setTranslation(place);
    nodes.get(parent)!.addChild(node);
    nodes.set(name, node);
    places.set(name, new Vector3(...place).add(places.get(parent)!));
    skin.addJoint(node);
    return new BoxGeometry(...size).translate(...middle).translate(...places.get(name)!.toArray());
  });
  const inverses = BONES.flatMap(
    ([name]) => new Matrix4().makeTranslation(places.get(name)!).invert().elements,
  );
  skin.setInverseBindMatrices(accessor('MAT4', new Float32Array(inverses)));
  const joints = Uint16Array.from({ length: 96 * BONES.length }, (_, slot) =>
    slot % 4 ? 0 : Math.floor(slot / 96),
  );
  const body = primitiveOf(boxes)
    .setAttribute('JOINTS_0', accessor('VEC4', joints))
    .setAttribute(
      'WEIGHTS_0',
      accessor(
        'VEC4',
        Float32Array.from(joints, (_, slot) => (slot % 4 ? 0 : 1)),
      ),
    )
    .setMaterial(document.createMaterial().setBaseColorFactor([0, 1, 0, 1]));
  armature.addChild(
    document.createNode('Body').setMesh(document.createMesh().addPrimitive(body)).setSkin(skin),
  );
  for (const [name, length] of Object.entries({ Sword: 0.8, Spear: 2.4 })) {
    const mesh = document.createMesh().addPrimitive(primitiveOf([new BoxGeometry(0.03, 0.03, length)]));
    nodes.get('RightHand')!.addChild(document.createNode(name).setMesh(mesh));
  }

  for (const [name, [seconds, at]] of Object.entries(clipsOf(rootMotion))) {
    if (clips && !clips.includes(name)) continue;
    const shares = Array.from({ length: 61 }, (_, key) => key / 60);
    const times = accessor(
      'SCALAR',
      Float32Array.from(shares, (share) => share * seconds),
    );
    const animation = document.createAnimation(name);
    const addTrack = (bone: string, path: 'translation' | 'rotation', values: number[]) => {
      const output = accessor(path === 'rotation' ? 'VEC4' : 'VEC3', new Float32Array(values));
      const sampler = document.createAnimationSampler().setInput(times).setOutput(output);
      const channel = document.createAnimationChannel().setTargetNode(nodes.get(bone)!).setTargetPath(path);
      animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
    };
    const attitudes = shares.map(at);
    addTrack(
      'Hips',
      'translation',
      attitudes.flatMap(({ hips = [0, HIPS, 0] }) => hips),
    );
    for (const bone of Object.keys(attitudes[0].turns ?? {})) {
      const halves = attitudes.map(({ turns }) => turns![bone] / 2);
      addTrack(
        bone,
        'rotation',
        halves.flatMap((half) => [Math.sin(half), 0, 0, Math.cos(half)]),
      );
    }
  }
  return document;
}

export const dummyGlb = (options?: DummyOptions) => new NodeIO().writeBinary(dummyDocument(options));

export const dummyRig = (options?: DummyOptions) => readRig('/dummy.glb', () => dummyGlb(options));
