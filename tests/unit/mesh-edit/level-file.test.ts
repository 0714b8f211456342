import { expect, test } from 'vitest';
import { encodeText } from '#shared/base/text.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { readLevel, writeLevel } from '#shared/compile/read-level.ts';
import { DEFAULT_SETTINGS, type Level } from '#shared/level/level.ts';
import { type EditMesh, moveVertices } from '#shared/level/mesh-edit/mesh.ts';
import { removeSelection } from '#shared/level/mesh-edit/remove.ts';
import { selectionOf } from '#shared/level/mesh-edit/selection.ts';
import { sheet } from './meshes.ts';

const LARGE = sheet(100, 100, [100, 100]);

function levelOf(mesh: EditMesh): Level {
  return { settings: DEFAULT_SETTINGS, objects: [{ id: 'deck', kind: 'mesh', ...mesh }] };
}

function read(text: string): Level {
  return readLevel(encodeText(text), '/game/deck.navlevel');
}

function newLines(before: EditMesh, after: EditMesh): number {
  const [old, fresh] = [before, after].map((mesh) => writeLevel(levelOf(mesh)).split('\n'));
  const known = new Set(old);
  return fresh.filter((line) => !known.has(line)).length;
}

test('20,000 triangles take about 6,000 short lines, and read back the same', () => {
  const text = writeLevel(levelOf(LARGE));
  const lines = text.split('\n');
  expect(lines.length).toBeLessThan(6100);
  expect(lines.filter((line) => line.length > 125)).toEqual([]);
  expect(read(text).objects).toEqual(levelOf(LARGE).objects);
});

test('a small edit changes few lines', () => {
  expect(
    newLines(
      LARGE,
      moveVertices(LARGE, [7], () => [-123.456, 1.234, -5.678]),
    ),
  ).toBe(1);
  expect(newLines(LARGE, removeSelection(LARGE, selectionOf('vertex', [205])))).toBeLessThan(12);
});

test.each([
  [36, 'triangles[12][1] of "deck" must be below 36, the number of vertices, not 36'],
  [-1, 'must be a whole number from 0 up, not -1'],
  [1.5, 'must be a whole number from 0 up, not 1.5'],
])('the index %d is refused with its line', (index, reason) => {
  const mesh = sheet(5, 5, [5, 5]);
  const text = writeLevel(levelOf({ ...mesh, triangles: mesh.triangles.with(12, [0, index, 2]) }));
  const line = text.split('\n').findIndex((each) => each.includes(`[0, ${index}, 2]`)) + 1;
  expect(() => read(text)).toThrow(reason);
  expect(() => read(text)).toThrow(`line ${line}`);
});

test('a mesh without triangles is refused', () => {
  const level = { settings: DEFAULT_SETTINGS, objects: [{ id: 'deck', kind: 'mesh', vertices: [] }] };
  expect(() => read(writeLevel(level))).toThrow('triangles of "deck" is missing');
});

test('a mesh reaches the bake as a surface', () => {
  const { surfaces } = new LevelCompiler([], 0).bakeInput(levelOf(sheet(1, 1, [2, 3])), []);
  expect(surfaces).toEqual([
    {
      id: 'deck',
      agents: [],
      positions: new Float32Array([0, 0, 0, 2, 0, 0, 0, 0, 3, 2, 0, 3]),
      indices: new Uint32Array([0, 2, 1, 1, 2, 3]),
    },
  ]);
});
