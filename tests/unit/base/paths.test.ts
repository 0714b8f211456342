import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  extensionOf,
  fileNameOf,
  folderOf,
  normalizePath,
  relativePath,
  resolvePath,
  stemOf,
} from '#shared/base/paths.ts';

test.each([
  ['a//b/./c/../d', 'a/b/d'],
  ['../../a', '../../a'],
  ['/../a', '/a'],
  [String.raw`C:\game\..\..\a`, 'C:/a'],
  [String.raw`\\nas\art\..\a`, '//nas/art/a'],
])('%s is %s', (path, normal) => {
  expect(normalizePath(path)).toBe(normal);
});

test('a path comes apart into folder, name, stem and extension', () => {
  const parts = [folderOf, fileNameOf, stemOf, extensionOf];
  expect(parts.map((part) => part(String.raw`C:\v1.2\town.old.OBJ`))).toEqual([
    'C:/v1.2',
    'town.old.OBJ',
    'town.old',
    '.obj',
  ]);
  expect(parts.map((part) => part('/town'))).toEqual(['/', 'town', 'town', '']);
});

test.each([
  ['/game/levels', '/game/art/a.obj', '../art/a.obj'],
  ['/game', '/game', '.'],
  ['c:/game', 'C:/game/a.obj', 'a.obj'],
  ['C:/game', 'D:/game/a.obj', 'D:/game/a.obj'],
  ['//nas/art', '//nas/art/a.obj', 'a.obj'],
  ['//nas/art/levels', '//nas/sound/a.obj', '//nas/sound/a.obj'],
])('from %s, %s is %s', (folder, path, relative) => {
  expect(relativePath(folder, path)).toBe(relative);
});

test('a path made relative resolves to itself', () => {
  const path = fc
    .tuple(
      fc.constantFrom('/', 'C:/', 'D:\\', '//nas/art/'),
      fc.array(fc.constantFrom('a', 'b', 'a b', '..', '.')),
    )
    .map(([root, segments]) => root + segments.join('/'));
  const property = fc.property(path, path, (folder, target) => {
    expect(resolvePath(folder, relativePath(folder, target))).toBe(normalizePath(target));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
