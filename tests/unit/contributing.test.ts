// Follows docs/contributing.md in a copy of the tree, so that the page and the design both stay true.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, mergeConfig } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { nodeTarget } from '../../vite.config.ts';
import { applyRecipes } from './recipes.ts';

const SLOW = 180_000;
const root = realpathSync(mkdtempSync(join(tmpdir(), 'navwright-recipes-')));
const COPIED = ['package.json', 'tsconfig.json', 'shared', 'electron', 'renderer', 'resources'];
const SCHEMAS = 'tests/unit/level/json-schemas.ts';
const LEVEL = {
  format: 'navwright-level',
  version: 1,
  geometry: [{ file: 'yard.floor' }],
  objects: [{ id: 'corner', kind: 'lamp', position: [0, 0, 1], range: 9 }],
};

function node(...words: string[]) {
  return spawnSync(process.execPath, words, { cwd: root, encoding: 'utf8' });
}

function json(line: string) {
  const { status, stdout, stderr } = node('dist/navwright.js', ...line.split(' '), '--json');
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

const read = (file: string) => readFileSync(join(root, file), 'utf8');
const built = (name: string) => import(pathToFileURL(join(root, 'dist', `${name}.js`)).href);
let written: string[];

beforeAll(async () => {
  for (const path of [...COPIED, SCHEMAS]) cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  written = applyRecipes(root);
  writeFileSync(join(root, 'yard.floor'), 'floor 12\n');
  writeFileSync(join(root, 'yard.navlevel'), JSON.stringify(LEVEL));
  const target = nodeTarget('cli', {
    navwright: join(root, 'electron/cli/navwright.ts'),
    'bake-worker': join(root, 'electron/cli/bake-worker.ts'),
    schemas: join(root, SCHEMAS),
    tabs: join(root, 'renderer/pages/tabs.ts'),
  });
  const outDir = join(root, 'dist');
  await build(mergeConfig(target, { root, configFile: false, logLevel: 'error', build: { outDir } }));
}, SLOW);

afterAll(() => rmSync(root, { recursive: true, force: true }), SLOW);

test('every block of the page is applied, and compiles', { timeout: SLOW }, () => {
  expect(2 * written.length).toBe(readFileSync('docs/contributing.md', 'utf8').split('```').length - 1);
  const { status, stdout } = node('node_modules/typescript/bin/tsc', '-p', 'shared');
  expect([status, stdout]).toEqual([0, '']);
});

test('the kind is in the schemas, and has a page in the editor', async () => {
  for (const schema of Object.values(await built('schemas')).filter((value) => typeof value === 'object'))
    expect(JSON.stringify(schema)).toContain('How far its light falls.');
  expect((await built('tabs')).PAGE_TABS).toContainEqual(
    expect.objectContaining({ id: 'lamps', label: 'Lamps' }),
  );
});

test('the exporter writes the kind, as those that were there do', () => {
  json('bake yard.navlevel -o yard.csv');
  expect(read('yard.csv')).toBe('\uFEFFid,x,y,z\r\ncorner,0,0,1\r\n');
  json('bake yard.navlevel -o yard.json');
  expect(JSON.parse(read('yard.json')).waypoints).toMatchObject([{ tags: ['lamp'], info: { range: 9 } }]);
});

test('the algorithm finds a way over the imported floor and round the kind', () => {
  const [path] = json('path yard.navlevel --from -4,0,1 --to 4,0,1 --algorithm hasty').results;
  expect(path.status).toBe('found');
  expect(path.length).toBeGreaterThan(8.01);
});

test('the check is run', () => {
  expect(json('check yard.navlevel').problems).toContainEqual(
    expect.objectContaining({ code: 'unnamed', object: 'corner' }),
  );
});
