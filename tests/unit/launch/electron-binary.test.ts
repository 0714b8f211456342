import { resolve } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { findElectron, obtainElectron } from '../../../electron/launch/electron-binary.ts';
import { Workspace } from '../host/workspace.ts';

beforeEach(() => {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', '');
  vi.spyOn(console, 'log').mockImplementation(() => undefined);
});

function withInstaller(script: string): Workspace {
  return new Workspace({
    'node_modules/electron/package.json': '{}',
    'node_modules/electron/install.js': script,
  });
}

test('the binary is downloaded on first use, and not by merely looking', () => {
  const workspace = withInstaller(`
    const fs = require('node:fs');
    fs.mkdirSync(__dirname + '/dist');
    fs.writeFileSync(__dirname + '/dist/program', '');
    fs.writeFileSync(__dirname + '/path.txt', 'program');
  `);
  expect(findElectron(workspace.root)).toEqual({ whyNot: expect.stringContaining('not been downloaded') });
  expect(obtainElectron(workspace.root)).toEqual({
    path: resolve(workspace.path('node_modules/electron/dist/program')),
  });
});

test('a download that fails is reported', () => {
  const { root } = withInstaller('process.exit(1)');
  expect(obtainElectron(root)).toEqual({ whyNot: expect.stringContaining('could not be downloaded here') });
});

test('a download that hangs is ended', () => {
  const { root } = withInstaller('process.on("SIGTERM", () => {}); setTimeout(() => {}, 60_000)');
  expect(obtainElectron(root, 1)).toEqual({ whyNot: expect.stringContaining('within 1 s') });
});

test('ELECTRON_OVERRIDE_DIST_PATH is obeyed', () => {
  const workspace = withInstaller('');
  workspace.write('node_modules/electron/path.txt', 'program');
  const path = resolve(workspace.write('own/program', ''));
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', workspace.path('own'));
  expect(findElectron(workspace.root)).toEqual({ path });
});
