import { Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import type { RigSettings } from '#shared/level/rig-settings.ts';
import { Animator } from '../../../renderer/characters/motion/animator.ts';
import { type Cues, standingCues } from '../../../renderer/characters/motion/cues.ts';
import { gripOf, meshInHand } from '../../../renderer/characters/motion/grip.ts';
import { Character } from '../../../renderer/characters/rig/character.ts';
import { dummyRig } from './dummy.ts';

const EMPTY_HANDED = { hidden: ['Sword', 'Spear'] };
const near = (...parts: number[]) => parts.map((part) => expect.closeTo(part, 1));

function weaponOf(character: Character, cues: Cues) {
  const { hand, offset } = gripOf(character)!;
  const animator = new Animator(character, 1);
  animator.update(cues, () => 0);
  const matrix = new Matrix4().multiplyMatrices(animator.pose.matrices[hand], offset);
  const [up, barrel, place] = [1, 2, 3].map((column) => new Vector3().setFromMatrixColumn(matrix, column));
  return {
    up: up.toArray(),
    barrel: barrel.toArray(),
    fromWrist: place.distanceTo(animator.pose.positionOf(hand)),
  };
}

test.each([{}, { facing: 180, units: 100 }, { facing: 90, units: 0.01 }])(
  'a weapon points where the character aims, at its own size: %o',
  async (options) => {
    const character = new Character(await dummyRig(options), EMPTY_HANDED);
    expect(weaponOf(character, { ...standingCues(new Vector3(5, 0, 2), Math.PI / 2), aim: 1 })).toEqual({
      barrel: near(1, 0, 0),
      up: near(0, 1, 0),
      fromWrist: expect.closeTo(0.08),
    });
    expect(weaponOf(character, standingCues()).barrel).toEqual(near(0, -1, 0));
  },
);

test('a shot is fired on target, also by a clip that begins and ends with the arm down', async () => {
  const rig = await dummyRig();
  const settings = { ...EMPTY_HANDED, actions: { shoot: { Wave: 1 } }, clips: { Wave: { blend: 0 } } };
  const events = [{ time: 1, type: 'fired', object: 'ann' }] as const;
  const barrelAt = (time: number) =>
    weaponOf(new Character(rig, settings), { ...standingCues(), aim: 1, time, events }).barrel;
  expect(barrelAt(1.02)[2]).toBeGreaterThan(0.95);
  // The rest of the wave is played, and then it aims again.
  expect(barrelAt(1.33)[1]).toBeGreaterThan(0.8);
  expect(barrelAt(1.95)).toEqual(near(0, 0, 1));
});

test('with no clip for aiming, it goes on from the arm', async () => {
  const character = new Character(await dummyRig({ clips: ['Idle'] }), EMPTY_HANDED);
  expect(weaponOf(character, standingCues())).toMatchObject({ barrel: near(0, -1, 0), up: near(0, 0, 1) });
});

test('a hand that holds a mesh takes no weapon, unless it was chosen', async () => {
  const rig = await dummyRig();
  const handOf = (settings: RigSettings) => rig.nodes[gripOf(new Character(rig, settings))?.hand ?? -1]?.name;
  expect(meshInHand(new Character(rig))).toBe('Sword');
  expect(handOf({})).toBeUndefined();
  expect(handOf(EMPTY_HANDED)).toBe('mixamorig:RightHand');
  expect(handOf({ bones: { weaponHand: 'mixamorig:RightHand' } })).toBe('mixamorig:RightHand');
  expect(handOf({ ...EMPTY_HANDED, bones: { weaponHand: '' } })).toBeUndefined();
});
