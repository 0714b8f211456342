import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { writeAtomically } from '../../../electron/host/atomic-write.ts';
import { explainFileError } from '../../../electron/host/file-error.ts';
import { APP_FOLDER } from '../../../electron/host/folders.ts';
import { IS_WINDOWS, Workspace } from './workspace.ts';

const SIZE = 2_000_000;

/** A program that writes `out/level`. */
async function makeWriter(workspace: Workspace): Promise<string> {
  const ssr = join(APP_FOLDER, 'electron/host/atomic-write.ts');
  const output = { entryFileNames: 'atomic-write.mjs' };
  await build({
    configFile: false,
    logLevel: 'silent',
    build: { ssr, outDir: workspace.path('program'), rolldownOptions: { output } },
  });
  return workspace.write(
    'program/writer.mjs',
    `import { writeAtomically } from './atomic-write.mjs';
    process.on('SIGXFSZ', () => {});
    await writeAtomically(${JSON.stringify(workspace.path('out/level'))}, 'a'.repeat(${SIZE}));`,
  );
}

test('a folder in the way is named', async () => {
  const workspace = new Workspace({ 'out/level': 'old' });
  await expect(writeAtomically(workspace.path('out'), '')).rejects.toThrow(/out: this is a folder/);
  await expect(writeAtomically(workspace.path('out/level/a'), '')).rejects.toThrow(
    /part of this path is a file/,
  );
});

test.each([
  ['ENOSPC', 'the disk is full'],
  ['EACCES', 'the file or its folder is read-only'],
  ['EROFS', 'the drive is read-only'],
  ['EODD', 'could not write it (odd)'],
])('%s is put in plain words', (code, words) => {
  const error = Object.assign(new Error('odd'), { code });
  expect(explainFileError(error, 'a.navlevel', 'write').message).toContain(`a.navlevel: ${words}`);
});

describe.skipIf(IS_WINDOWS)('on Linux and macOS', () => {
  test('running out of room half way leaves the old file and no litter', async () => {
    const workspace = new Workspace({ 'out/level': 'old' });
    const limited = ['-c', 'ulimit -f 100 && exec "$0" "$1"', process.execPath, await makeWriter(workspace)];
    expect(spawnSync('sh', limited, { encoding: 'utf8' }).stderr).toContain('too large for this drive');
    expect(workspace.read('out/level')).toBe('old');
    expect(readdirSync(workspace.path('out'))).toEqual(['level']);
  });

  test('links and permissions are kept', async () => {
    const workspace = new Workspace({ real: 'old' });
    chmodSync(workspace.path('real'), 0o640);
    symlinkSync('real', workspace.path('link'));
    await writeAtomically(workspace.path('link'), 'new');
    expect(workspace.read('real')).toBe('new');
    expect(lstatSync(workspace.path('link')).isSymbolicLink()).toBe(true);
    expect(statSync(workspace.path('real')).mode & 0o777).toBe(0o640);
  });

  test('a circle of links is refused', async () => {
    const workspace = new Workspace();
    symlinkSync('loop', workspace.path('loop'));
    await expect(writeAtomically(workspace.path('loop'), '')).rejects.toThrow('go round in a circle');
  });

  // Nothing is read-only to root.
  test.skipIf(process.getuid?.() === 0)('a read-only file is not replaced', async () => {
    const workspace = new Workspace({ locked: 'old' });
    chmodSync(workspace.path('locked'), 0o444);
    await expect(writeAtomically(workspace.path('locked'), 'new')).rejects.toThrow('read-only');
    expect(workspace.read('locked')).toBe('old');
  });
});
