import { Matrix4 } from 'three';
import { describe, expect, test } from 'vitest';
import { ACTIONS } from '../../../renderer/characters/rig/actions.ts';
import { Character } from '../../../renderer/characters/rig/character.ts';
import { matchAction, matchName } from '../../../renderer/characters/rig/match-clips.ts';
import { measureClip } from '../../../renderer/characters/rig/measure-clip.ts';
import { Pose } from '../../../renderer/characters/rig/pose.ts';
import { allot } from '../../../renderer/characters/scene/allot.ts';
import { dummyRig, SPEEDS } from './dummy.ts';

/** Each is the clips that should be matched, and those that should not. */
const NAMINGS: Record<string, [Record<string, string[]>, string[]]> = {
  Mixamo: [
    {
      idle: ['Armature|Breathing Idle|mixamo.com|Layer0'],
      walk: ['Walking'],
      run: ['Running'],
      sprint: ['Fast Run'],
      crouch: ['Crouching Idle'],
      'crouch-walk': ['Crouched Walking'],
      aim: ['Rifle Aiming Idle'],
      shoot: ['Firing Rifle'],
      reload: ['Reloading'],
      hit: ['Hit Reaction'],
      death: ['Dying'],
      jump: ['Jumping'],
      drop: ['Falling Idle'],
      'jump-land': ['Hard Landing'],
      ladder: ['Climbing Ladder'],
    },
    ['Walking Backwards', 'Left Strafe Walking', 'Left Turn', 'Sitting Idle', 'Run To Stop'],
  ],
  KayKit: [
    {
      idle: ['Idle'],
      walk: ['Walking_A', 'Walking_B'],
      run: ['Running_A'],
      aim: ['1H_Ranged_Aiming'],
      shoot: ['1H_Ranged_Shoot'],
      hit: ['Hit_A', 'Hit_B'],
      death: ['Death_A'],
      'jump-take-off': ['Jump_Start'],
      jump: ['Jump_Idle'],
    },
    ['2H_Ranged_Shoot', 'Spellcast_Shoot', 'Block_Hit', 'Death_A_Pose', 'Lie_Idle', 'Running_Strafe_Left'],
  ],
  Quaternius: [
    {
      idle: ['Idle_Loop'],
      walk: ['Walk_Loop'],
      run: ['Jog_Fwd_Loop'],
      crouch: ['Crouch_Idle_Loop'],
      'crouch-walk': ['Crouch_Fwd_Loop'],
      aim: ['Pistol_Aim_Neutral'],
      'hit-head': ['Hit_Head'],
      'hit-body': ['Hit_Chest'],
      death: ['Death01'],
    },
    ['Idle_Torch_Loop', 'Walk_Formal_Loop', 'Pistol_Aim_Up', 'Swim_Fwd_Loop', 'Sword_Idle'],
  ],
  plain: [
    {
      idle: ['idle', 'idle2'],
      walk: ['WALK'],
      run: ['CharacterArmature|Run'],
      death: ['die'],
      'climb-down': ['climbDown'],
    },
    ['drunk', 'white'],
  ],
};

test.each(Object.keys(NAMINGS))('clips are matched by %s names', (naming) => {
  const [expected, others] = NAMINGS[naming];
  const names = [...others, ...Object.values(expected).flat()];
  const matched = ACTIONS.filter(({ id }) => id in expected).map((action) => [
    action.id,
    matchAction(names, action),
  ]);
  expect(Object.fromEntries(matched)).toEqual(expected);
});

test('any other name finds its clip exactly, or by its words', () => {
  expect(matchName(['Open_Door', 'Open_Door_Slowly', 'Doorman'], 'open-door')).toEqual(['Open_Door']);
  expect(matchName(['Wave', '?'], '?')).toEqual(['?']);
  expect(matchName(['Wave'], '')).toEqual([]);
});

describe.each([
  { facing: 0 },
  { facing: 180, units: 100 },
  { facing: 90, nameless: true },
  { facing: 180, nameless: true, rootMotion: true },
])('a rig with %o', (options) => {
  test('is fitted, turned to face ahead, and has its bones found', async () => {
    const { body } = new Character(await dummyRig(options));
    const rest = new Pose(body.skeleton).compose(body.fit);
    const { weaponHand, ...posed } = body.bones;
    expect(body.skeleton.names[weaponHand]).toBe(options.nameless ? undefined : 'mixamorig:RightHand');
    const places = Object.values(posed).map((bone) =>
      [...rest.positionOf(bone)].map((part) => Math.round(100 * part) + 0),
    );
    const leg = (x: number) => [94, 51, 8].map((y) => [x, y, 0]);
    expect(places).toEqual([[0, 94, 0], [0, 106, 0], [0, 154, 0], ...leg(10), ...leg(-10)]);
  });

  test('has its ground speeds measured', async () => {
    const character = new Character(await dummyRig(options));
    for (const [name, speed] of Object.entries(SPEEDS)) {
      const { groundSpeed, source, cycles } = measureClip(character.body, character.clips.get(name)!);
      expect(groundSpeed / speed).toBeCloseTo(1, 1);
      expect([source, cycles]).toEqual([options.rootMotion ? 'root' : 'feet', 1]);
    }
  });
});

test('a clip of two cycles is known for that', async () => {
  const { body, clips } = new Character(await dummyRig());
  const walk = clips.get('Walk')!;
  const tracks = walk.tracks.map(({ times, values, ...track }) => ({
    ...track,
    times: [0, 1].flatMap((lap) => Array.from(times, (time) => time + lap)),
    values: [...Array.from(values), ...Array.from(values)],
  }));
  const { cycles, groundSpeed } = measureClip(body, { ...walk, duration: 2, tracks });
  expect(cycles).toBe(2);
  expect(groundSpeed).toBeCloseTo(SPEEDS.Walk, 1);
});

test('settings correct what was found', async () => {
  const rig = await dummyRig();
  expect(new Character(rig).hiddenMeshes()).toEqual(['Spear']);
  const character = new Character(rig, {
    turn: 180,
    hidden: ['Sword'],
    bones: { head: 'mixamorig:LeftHand', leftFoot: '' },
    actions: { run: {}, walk: { Gone: 1 }, idle: { Idle: 3, Wave: 1, Hit: 0 } },
    clips: { Walk: { groundSpeed: 2 } },
  });
  const { body } = character;
  expect(character.hiddenMeshes()).toEqual(['Sword']);
  expect([body.skeleton.names[body.bones.head], body.legs]).toEqual(['mixamorig:LeftHand', []]);
  expect(new Matrix4().extractRotation(body.fit).elements[10]).toBeCloseTo(-1);
  expect([character.pick('run', 1), character.pick('walk', 1)?.name]).toEqual([undefined, 'Walk']);
  expect(character.measuredSettings().clips).toEqual({ Walk: { groundSpeed: 2 } });
  const drawn = Array.from({ length: 2000 }, (_, seed) => character.pick('idle', seed)!.name);
  expect(new Set(drawn)).toEqual(new Set(['Idle', 'Wave']));
  expect(drawn.filter((name) => name === 'Wave').length / drawn.length).toBeCloseTo(0.25, 1);
  expect(character.pick('constructor', 1)).toBeUndefined();
});

test('the small, the many and the heavy are treated more cheaply', () => {
  const crowd = allot(Array.from({ length: 300 }, () => ({ pixels: 100, triangles: 1000 })));
  expect([crowd[47], crowd[48], crowd[255], crowd[256]]).toEqual(['detailed', 'plain', 'plain', 'mannequin']);
  const claims = [100, 30, 20].map((pixels) => ({ pixels, triangles: 900_000 }));
  expect(allot(claims)).toEqual(['detailed', 'plain', 'mannequin']);
});
