import { NodeIO } from '@gltf-transform/core';
import { describe, expect, test } from 'vitest';
import { encodeText } from '#shared/base/text.ts';
import { readRig } from '#shared/formats/gltf/read-rig.ts';
import { Character } from '../../../renderer/characters/rig/character.ts';
import { sampleClip } from '../../../renderer/characters/rig/sampling.ts';
import { NODE_FLOATS, skeletonOf } from '../../../renderer/characters/rig/skeleton.ts';
import { compressedGlb } from '../formats/fixtures/gltf-files.ts';
import { dummyDocument, dummyGlb, dummyRig, SPEEDS } from './dummy.ts';

const read = (bytes: Uint8Array, name = '/a.glb') => readRig(name, async () => bytes);

/** The dummy as a .gltf with its buffer beside it, after `change` to the JSON. */
async function readSplit(change: (json: any) => unknown = () => undefined) {
  const { json, resources } = await new NodeIO().writeJSON(dummyDocument({ clips: ['Walk', 'Run'] }), {
    basename: 'a',
  });
  change(json);
  const files = new Map([
    ['/a.gltf', encodeText(JSON.stringify(json))],
    ['/a.bin', resources['a.bin']],
  ]);
  return readRig('/a.gltf', async (path) => files.get(path) ?? Promise.reject(new Error('It is not there.')));
}

test('a .gltf names the buffer that it depends on', async () => {
  const rig = await readSplit();
  expect(rig.dependencies).toEqual(['/a.bin']);
  expect(rig.parts.map(({ node, isRigid }) => [rig.nodes[node].name, isRigid])).toEqual(
    expect.arrayContaining([
      ['Body', false],
      ['Sword', true],
    ]),
  );
});

test.each(['draco', 'meshopt'] as const)('a character compressed with %s walks as fast', async (method) => {
  const character = new Character(await read(await compressedGlb(method, dummyDocument())));
  expect(character.body.legLength).toBeCloseTo(0.94, 2);
  expect(character.groundSpeedOf(character.clips.get('Walk')!)).toBeCloseTo(SPEEDS.Walk, 1);
});

test('clips with one name, or with none, are told apart', async () => {
  const names = async (name?: string) => {
    const { clips } = await readSplit((json) => json.animations.forEach((clip: any) => (clip.name = name)));
    return clips.map((clip) => clip.name);
  };
  expect(await names('__proto__')).toEqual(['__proto__', '__proto__ 2']);
  expect(await names()).toEqual(['Clip 1', 'Clip 2']);
});

test.each([
  ['STEP', [0, 0, 0, 8, 0, 0], 0],
  ['LINEAR', [0, 0, 0, 8, 0, 0], 2],
  // Each key is the slope before it, its value, and the slope after it.
  ['CUBICSPLINE', [0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0], 8 * 0.15625 + 2 * 4 * 0.140625],
] as const)('%s keys are followed', async (interpolation, values, expected) => {
  const skeleton = skeletonOf(await dummyRig());
  const tracks = [{ node: 1, path: 'translation', interpolation, times: [1, 3], values }] as const;
  const pose = skeleton.rest.slice();
  sampleClip(pose, skeleton, { name: '', start: 1, duration: 2, tracks }, 0.25);
  expect(pose[NODE_FLOATS]).toBeCloseTo(expected, 4);
});

describe('says what is wrong with', () => {
  test('a file with no rig, no clips, too few bytes or another format', async () => {
    await expect(read(await compressedGlb('draco'))).rejects.toThrow(/a\.glb.*it is not rigged/);
    await expect(dummyRig({ clips: [] })).rejects.toThrow('a skin but no animation clips');
    await expect(read((await dummyGlb()).slice(0, 5000))).rejects.toThrow(/a\.glb.*byte/);
    await expect(read(encodeText('v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n'), '/a.obj')).rejects.toThrow(
      'Export a character as .glb',
    );
  });

  test.each<[string, (json: any) => unknown, RegExp]>([
    ['a missing buffer', (json) => (json.buffers[0].uri = 'gone.bin'), /gone\.bin/],
    [
      'a missing sampler',
      (json) => json.animations[1].samplers.pop(),
      /animations\[1\]\.samplers\[\d+\].*missing/,
    ],
    ['a malformed channel', (json) => (json.animations[0].channels[2] = 7), /animations\[0\]\.channels\[2\]/],
    [
      'too few values',
      (json) => json.accessors[json.animations[0].samplers[0].output].count--,
      /fewer values/,
    ],
    ['a joint that the skin lacks', (json) => json.skins[0].joints.pop(), /skins\[0\] has no joint 14/],
  ])('%s', async (_, change, message) => {
    await expect(readSplit(change)).rejects.toThrow(message);
  });
});
