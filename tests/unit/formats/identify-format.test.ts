import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { type Content, read, refusalOf } from './fixtures/importing.ts';
import { SAMPLES } from './fixtures/samples.ts';

it.each(SAMPLES)('reads %s by its content, whatever it is called', async (name, content) => {
  const expected = await read(name, content);
  for (const other of ['b.obj', 'b.GLB', 'b.fbx', 'b.stl', 'b.ply', 'b.map', 'b.txt', 'b']) {
    expect(await read(other, content)).toEqual(expected);
  }
});

it.each<[string, Content, string]>([
  ['a.glb', '', 'the file is empty'],
  ['a.obj', '\uFEFF \r\n', 'the file is empty'],
  ['a.fbx', 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n', 'Git LFS pointer'],
  ['a.obj', '\n<!DOCTYPE html><html>', 'web page'],
  ['a.glb', 'PK\x03\x04rest', 'compressed archive'],
  ['a.obj', gzipSync('v 0 0 0'), 'compressed archive'],
  ['a.stl', Buffer.from('\x89PNG\r\n', 'latin1'), 'an image'],
  ['a.blend', 'BLENDER-v400', 'Blender project'],
  ['main.obj', Uint8Array.of(0x64, 0x86, 5, 0, 0, 0, 1), 'binary file'],
  ['a.docx', 'words', 'not a geometry format that Navwright reads (.glb, .gltf, .fbx, .obj'],
])('says what %s is when it is not geometry: case %#', async (name, content, message) => {
  expect(await refusalOf(name, content)).toContain(message);
});

it('refuses a file past the size limit before reading any of it', async () => {
  expect(await refusalOf('a.obj', new Uint8Array(2 ** 30 + 1))).toContain(
    'bytes, past the limit of 1,073,741,824',
  );
});
