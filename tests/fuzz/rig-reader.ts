// Rigged characters, as GLB and as glTF with its buffer beside it.
import { ok } from 'node:assert';
import { NodeIO } from '@gltf-transform/core';
import { encodeText } from '#shared/base/text.ts';
import { readRig } from '#shared/formats/gltf/read-rig.ts';
import type { Rig } from '#shared/formats/gltf/rig.ts';
import type { Random } from '#shared/geometry/random.ts';
import { dummyDocument, dummyGlb } from '../unit/characters/dummy.ts';
import { mutateJson, repeatedly } from './mutations.ts';
import type { Case, Reader } from './reader.ts';

const OPTIONS = { clips: ['Walk'] };
const GLB = await dummyGlb(OPTIONS);
const GLTF = await new NodeIO().writeJSON(dummyDocument(OPTIONS));
const [BUFFER] = Object.values(GLTF.resources);

function damagedRig(random: Random): Case {
  if (random() < 0.4) return { file: 'a.glb', bytes: repeatedly(GLB, random) };
  const json = structuredClone(GLTF.json);
  do mutateJson(json, random);
  while (random() < 0.5);
  return { file: 'a.gltf', bytes: encodeText(JSON.stringify(json)) };
}

function exerciseRig({ nodes, joints, parts, clips }: Rig): void {
  ok(
    nodes.every(({ parent }, node) => parent < node),
    'a node comes before its parent',
  );
  ok(
    joints.every(({ inverseBind = [] }) => inverseBind.every(Number.isFinite)),
    'a joint is nowhere',
  );
  for (const part of parts) {
    const vertexCount = part.positions.length / 3;
    ok(part.positions.every(Number.isFinite), 'a coordinate is not finite');
    ok(
      part.indices.every((index) => index < vertexCount),
      'an index is bad',
    );
    ok(part.joints.length === 4 * vertexCount, 'the joints do not match');
    ok(
      part.joints.every((joint) => joint in joints),
      'a vertex follows no joint',
    );
    ok(
      part.weights.every((weight) => weight >= 0 && weight <= 1),
      'a weight is out of range',
    );
  }
  for (const { duration, tracks } of clips) {
    ok(duration >= 0 && duration < Infinity, 'a clip has no length');
    ok(
      tracks.every(({ node }) => node in nodes),
      'a track moves no node',
    );
  }
}

export const rigReader: Reader = {
  damaged: damagedRig,
  read: async ({ file, bytes }) =>
    exerciseRig(await readRig(file, async (path) => (path === file ? bytes : BUFFER))),
};
