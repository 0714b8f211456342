import { expect, test } from 'vitest';
import { InputError } from '#shared/base/input-error.ts';
import { folderOf } from '#shared/base/paths.ts';
import { encodeText } from '#shared/base/text.ts';
import type { LevelFiles } from '#shared/compile/level-files.ts';
import { loadLevel } from '#shared/compile/load-level.ts';
import { loadPrefabs } from '#shared/compile/load-prefabs.ts';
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

test('a broken prefab fails the load by name, though the others can be read', async () => {
  const files = filesOf({ ...GAME, '/game/levels/prefabs/bad.prefab.json': '{\n"format"' });
  await expect(loadLevel('/game/levels/a.navlevel', files)).rejects.toThrow('bad.prefab.json, line 2');
  expect(await loadPrefabs('/game/levels/a.navlevel', files)).toMatchObject({
    prefabs: [{ id: 'keg', name: 'keg' }],
    failures: [{ file: '/game/levels/prefabs/bad.prefab.json' }],
  });
});
