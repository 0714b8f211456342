import { expect, test } from 'vitest';
import { InputError } from '#shared/base/input-error.ts';
import { folderOf } from '#shared/base/paths.ts';
import { encodeText } from '#shared/base/text.ts';
import type { LevelFiles } from '#shared/compile/level-files.ts';
import { loadLevel } from '#shared/compile/load-level.ts';
import { HEADER } from '../level/files.ts';

const LEVEL = String.raw`{ ${HEADER}, "geometry": [{ "file": "..\art\new.obj", "scale": 2 }],
  "objects": [{ "id": "a", "kind": "destructible", "prefab": "keg", "position": [0, 0, 0] }] }`;
const GAME = {
  '/game/levels/a.navlevel': LEVEL,
  '/game/levels/prefabs/keg.prefab.json':
    '{ "format": "navwright-prefab", "version": 1, "kind": "destructible", "size": [1, 3, 1] }',
  '/game/art/new.obj': 'v 0 0 0\nv 0 0 4\nv 4 0 0\nf 1 2 3\n',
};

function filesOf(texts: Record<string, string>): LevelFiles {
  return {
    readFile: (file) =>
      file in texts
        ? Promise.resolve(encodeText(texts[file]))
        : Promise.reject(new InputError({ file, reason: 'there is no such file.' })),
    listFiles: (folder, suffix) =>
      Promise.resolve(
        Object.keys(texts).filter((file) => folderOf(file) === folder && file.endsWith(suffix)),
      ),
  };
}

test('a level is loaded with its geometry and the prefabs beside it', async () => {
  const { bakeInput } = await loadLevel('/game/levels/a.navlevel', filesOf(GAME));
  expect(Math.max(...bakeInput.solids[0].positions)).toBe(8);
  expect(bakeInput.blockers).toMatchObject([{ id: 'a', top: 3 }]);
});

test('a level under another extension is known by its header', async () => {
  const { level } = await loadLevel(
    '/game/levels/a.json',
    filesOf({ ...GAME, '/game/levels/a.json': LEVEL }),
  );
  expect(level.objects).toHaveLength(1);
});

test('a geometry file stands for a level of its own', async () => {
  const { level, bakeInput } = await loadLevel('/game/art/new.obj', filesOf(GAME));
  expect(level.settings.geometry).toEqual([{ file: '/game/art/new.obj' }]);
  expect(bakeInput.solids[0].indices).toHaveLength(3);
});

const BROKEN = '{\n"format"';

test('a broken prefab that the level does not use is only a warning', async () => {
  const files = filesOf({ ...GAME, '/game/levels/prefabs/bad.prefab.json': BROKEN });
  const { warnings, bakeInput } = await loadLevel('/game/levels/a.navlevel', files);
  expect(warnings).toEqual([expect.stringContaining('bad.prefab.json, line 2')]);
  expect(bakeInput.blockers).toMatchObject([{ id: 'a', top: 3 }]);
});

test.each([
  ['names', 'keg', LEVEL],
  ['gets by default', 'crate', LEVEL.replace('"prefab": "keg", ', '')],
])('a broken prefab that an object %s fails the load', async (_, id, level) => {
  const broken = `/game/levels/prefabs/${id}.prefab.json`;
  const files = filesOf({ ...GAME, '/game/levels/a.navlevel': level, [broken]: BROKEN });
  await expect(loadLevel('/game/levels/a.navlevel', files)).rejects.toThrow(`${id}.prefab.json, line 2`);
});
