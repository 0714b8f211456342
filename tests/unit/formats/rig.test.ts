import { type Document, NodeIO } from '@gltf-transform/core';
import { expect, test } from 'vitest';
import { readRig } from '#shared/formats/gltf/read-rig.ts';
import { dummyDocument } from '../characters/dummy.ts';

function rigAfter(damage: (root: ReturnType<Document['getRoot']>) => void) {
  const document = dummyDocument({ clips: ['Walk'] });
  damage(document.getRoot());
  return readRig('/a.glb', () => new NodeIO().writeBinary(document));
}

test('a bind pose that is not numbers is refused', async () => {
  const reading = rigAfter((root) => root.listSkins()[0].getInverseBindMatrices()!.getArray()!.set([NaN], 3));
  await expect(reading).rejects.toThrow('skins[0]: an inverse bind matrix holds a number that is not finite');
});

test('a weight that is negative or not a number counts for nothing', async () => {
  const { parts } = await rigAfter((root) => {
    for (const primitive of root.listMeshes().flatMap((mesh) => mesh.listPrimitives())) {
      const weights = primitive.getAttribute('WEIGHTS_0');
      for (let vertex = 0; weights && vertex < weights.getCount(); vertex++)
        weights.setElement(vertex, [-1, 0.5, Infinity, NaN]);
    }
  });
  expect([...parts.find(({ isRigid }) => !isRigid)!.weights.subarray(0, 4)]).toEqual([0, 1, 0, 0]);
});
