// The limits that no reader's or exporter's own tests reach.
import { NodeIO } from '@gltf-transform/core';
import { expect, test } from 'vitest';
import { checkFits } from '#shared/formats/detour/describe-tile.ts';
import { readRig } from '#shared/formats/gltf/read-rig.ts';
import { dummyDocument } from '../characters/dummy.ts';
import { read } from './fixtures/importing.ts';

test('a file of too many parts is refused', async () => {
  const parts = Array.from({ length: 200_001 }, (_, part) => `o ${part}\nf 1 2 3\n`).join('');
  await expect(read('a.obj', `v 0 0 0\nv 0 0 1\nv 1 0 0\n${parts}`)).rejects.toThrow(
    '200,001 parts, past the limit of 200,000',
  );
});

test('a brush of too many faces is refused', async () => {
  const faces = '( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) stone 0 0 0 1 1\n'.repeat(1025);
  await expect(read('a.map', `{\n"classname" "worldspawn"\n{\n${faces}}\n}\n`)).rejects.toThrow(
    '1,025 faces in one brush, past the limit of 1,024',
  );
});

test.each([
  [700, '680 joints'],
  [4000, '4,000 nodes'],
])('a character with %d more bones is refused', async (count, limit) => {
  const document = dummyDocument({ clips: ['Walk'] });
  const [skin] = document.getRoot().listSkins();
  const [hips] = skin.setInverseBindMatrices(null).listJoints();
  for (let added = 0; added < count; added++) {
    const bone = document.createNode(`hair-${added}`);
    hips.addChild(bone);
    skin.addJoint(bone);
  }
  const bytes = await new NodeIO().writeBinary(document);
  await expect(readRig('/a.glb', async () => bytes)).rejects.toThrow(`more than the ${limit}`);
});

test('a tile that is too full for Detour is refused', () => {
  expect(() => checkFits([], 32_767, 65_534)).not.toThrow();
  expect(() => checkFits([], 32_768, 3)).toThrow('Lower the tile size');
  expect(() => checkFits([], 1, 65_535)).toThrow('Lower the tile size');
});
