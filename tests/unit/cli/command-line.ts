// Builds the command line and runs it as a user does.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, mergeConfig } from 'vite';
import { afterAll, beforeAll, expect } from 'vitest';
import { targets } from '../../../vite.config.ts';

export const folder = mkdtempSync(join(tmpdir(), 'navwright-cli-'));
export const write = (name: string, content: string): void => writeFileSync(join(folder, name), content);
export const read = (name: string): Buffer => readFileSync(join(folder, name));
export const square = (side: number): string =>
  `v 0 0 0\nv 0 0 ${side}\nv ${side} 0 ${side}\nv ${side} 0 0\nf 1 2 3 4\n`;

export const YARD = {
  format: 'navwright-level',
  version: 1,
  agents: [
    { id: 'human', radius: 0.4, height: 1.8, climb: 0.4, slope: 45 },
    { id: 'ogre', radius: 1.2, height: 3, climb: 0.4, slope: 45 },
  ],
  objects: [
    { id: 'ground', kind: 'block', position: [0, -0.4, 0], size: [20, 0.4, 10] },
    { id: 'wall', kind: 'block', position: [0, 0, -1], size: [0.6, 4, 8] },
    { id: 'well', kind: 'waypoint', position: [6, 0, 0] },
  ],
};

const ISLANDS = {
  format: 'navwright-level',
  version: 1,
  objects: [
    ...[0, 10, 200].map((x) => ({
      id: `island-${x}`,
      kind: 'block',
      position: [x, -0.4, 0],
      size: [6, 0.4, 6],
    })),
    { id: 'leap', kind: 'link', from: [2, 0, 0], to: [8, 0, 0], animation: 'spring' },
    { id: 'wings', kind: 'link', from: [2, 0, 2], to: [8, 0, 2], traversal: 'flight', cost: 3 },
    { id: 'portal', kind: 'link', from: [0, 0, -2], to: [200, 0, 0], traversal: 'teleport' },
  ],
};

export function run(line: string, input?: string) {
  const words = [join(folder, 'cli/navwright.js'), ...line.split(' ')];
  return spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8', input, timeout: 20_000 });
}

export function json(line: string, input?: string) {
  const { status, stdout, stderr } = run(`${line} --json`, input);
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

/** Builds the program, and the levels that its tests share. */
export function setUpCommandLine(): void {
  beforeAll(async () => {
    await build(
      mergeConfig(targets.cli, {
        configFile: false,
        logLevel: 'error',
        build: { outDir: join(folder, 'cli') },
      }),
    );
    write('package.json', '{ "type": "module" }');
    write('yard.navlevel', JSON.stringify(YARD));
    write('islands.navlevel', JSON.stringify(ISLANDS));
    write('cache.bin', 'TEST\x01\0\0\0');
    write('floor.obj', square(10));
    write('tiny.obj', square(0.3));
    write('vast.obj', square(20_000));
    json('bake yard.navlevel -o yard.navpack');
    json('bake islands.navlevel -o islands.bin');
  });

  afterAll(() => rmSync(folder, { recursive: true, force: true }));
}
