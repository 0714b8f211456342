import { ByteWriter } from '../../base/byte-writer.ts';
import { encodeText } from '../../base/text.ts';
import { meshOfAgent } from '../../nav/nav-data.ts';
import type { Exporter } from '../exporter.ts';
import { closedGroundWarnings } from '../writing/open-ground.ts';
import { describeScene, type GltfScene } from './describe-scene.ts';

const GLB_VERSION = 2;
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const SPACE = 0x20;

export const gltfExporter: Exporter = {
  id: 'gltf',
  label: 'glTF, binary',
  extension: '.glb',
  help: 'The walkable surface of one agent as one welded mesh, with links and markup as named nodes. For three-pathfinding, Yuka and Blender.',
  nameEnding: 'navmesh',
  opening: /"generator": ?"Navwright"/,
  isPerAgent: true,
  write: (pack, { agent }) => asGlb(describeScene(meshOfAgent(pack, agent), pack.markup)),
  warnings: (pack, { agent }) => closedGroundWarnings(meshOfAgent(pack, agent), 'A pack or JSON'),
};

export const gltfTextExporter: Exporter = {
  ...gltfExporter,
  id: 'gltf-text',
  label: 'glTF, text',
  extension: '.gltf',
  write: (pack, { agent }) => asText(describeScene(meshOfAgent(pack, agent), pack.markup)),
};

function asGlb({ json, buffer }: GltfScene): Uint8Array<ArrayBuffer> {
  const text = encodeText(JSON.stringify({ ...json, buffers: [{ byteLength: buffer.length }] }));
  const padded = new Uint8Array(4 * Math.ceil(text.length / 4)).fill(SPACE);
  padded.set(text);

  const file = new ByteWriter();
  file.bytes(encodeText('glTF'));
  file.u32(GLB_VERSION);
  file.u32(HEADER_BYTES + 2 * CHUNK_HEADER_BYTES + padded.length + buffer.length);
  for (const [type, content] of [
    ['JSON', padded],
    ['BIN\0', buffer],
  ] as const) {
    file.u32(content.length);
    file.bytes(encodeText(type));
    file.bytes(content);
  }
  return file.finish();
}

function asText({ json, buffer }: GltfScene): Uint8Array<ArrayBuffer> {
  const base64 = btoa(Array.from(buffer, (byte) => String.fromCharCode(byte)).join(''));
  const buffers = [{ byteLength: buffer.length, uri: `data:application/octet-stream;base64,${base64}` }];
  return encodeText(`${JSON.stringify({ ...json, buffers }, undefined, 2)}\n`);
}
