import { expect, test } from 'vitest';
import { isInstalled } from '../../../electron/launch/install.mjs';
import { Workspace } from '../host/workspace.ts';

const lockOf = (packages: object): string => JSON.stringify({ packages });
const ZOD = { 'node_modules/zod': { version: '4.0.0' } };
const COMPLETE = {
  'package-lock.json': lockOf({
    '': {},
    ...ZOD,
    'node_modules/fsevents': { version: '2.0.0', optional: true },
  }),
  'node_modules/.package-lock.json': lockOf(ZOD),
  'node_modules/zod/package.json': '{}',
};

test('a complete folder is left alone, though it lacks other platforms’ packages', () => {
  expect(isInstalled(new Workspace(COMPLETE).root)).toBe(true);
});

test.each([
  ['a new version', { 'node_modules/zod': { version: '4.1.0' } }],
  ['a new package', { ...ZOD, 'node_modules/three': { version: '1.0.0' } }],
])('%s in the lock file calls for an install', (_change, packages) => {
  expect(isInstalled(new Workspace({ ...COMPLETE, 'package-lock.json': lockOf(packages) }).root)).toBe(false);
});

test.each(['node_modules/.package-lock.json', 'node_modules/zod/package.json'])(
  'so does a missing %s',
  (lost) => {
    const files = Object.fromEntries(Object.entries(COMPLETE).filter(([name]) => name !== lost));
    expect(isInstalled(new Workspace(files).root)).toBe(false);
  },
);
