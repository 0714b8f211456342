import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import { isTemporaryFile } from '../../../electron/host/atomic-write.ts';
import { isWholeVersion, versionOfText } from './versioned-text.ts';
import { Workspace } from './workspace.ts';

const KILLS = 200;
const AT_ONCE = 2;
const LONGEST_LIFE_MS = 40;

async function buildSaver(): Promise<string> {
  const workspace = new Workspace();
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, 'endless-saver.ts'),
      outDir: workspace.root,
      rolldownOptions: { output: { entryFileNames: 'saver.mjs' } },
    },
  });
  return workspace.path('saver.mjs');
}

function isWhole(path: string): boolean {
  const text = readFileSync(path, 'utf8');
  if (/\.nav(level|pack)$/.test(path)) return isWholeVersion(text);
  const { text: unsaved } = JSON.parse(text);
  return unsaved === undefined || isWholeVersion(unsaved);
}

/** Gives how many kills came in the middle of a write, which the temporary file that is left shows. */
async function killRepeatedly(saver: string, kills: number, seed: number): Promise<number> {
  const first = versionOfText('first');
  const workspace = new Workspace({ 'game/a.navlevel': first, 'game/a.navpack': first });
  const random = seededRandom(seed);
  let interrupted = 0;
  for (let kill = 0; kill < kills; kill++) {
    const words = [saver, workspace.path('game/a.navlevel'), workspace.path('user-data')];
    const child = spawn(process.execPath, words, { stdio: ['ignore', 'pipe', 'inherit'] });
    const exited = once(child, 'exit');
    await Promise.race([once(child.stdout, 'data'), exited]);
    await sleep(random() * LONGEST_LIFE_MS);
    child.kill('SIGKILL');
    expect(await exited).toEqual([null, 'SIGKILL']);

    const names = readdirSync(workspace.root, { recursive: true, encoding: 'utf8' });
    const paths = names.map((name) => workspace.path(name));
    const kept = paths.filter((path) => /\.(navlevel|navpack|json|claim)$/.test(path));
    expect(kept).toEqual(expect.arrayContaining([words[1], workspace.path('game/a.navpack')]));
    expect(kept.filter((path) => !isWhole(path))).toEqual([]);
    const litter = paths.filter(isTemporaryFile);
    if (litter.length > 0) interrupted++;
    for (const path of litter) rmSync(path);
  }
  return interrupted;
}

test(`${KILLS} kills during saves and exports leave every file whole`, { timeout: 600_000 }, async () => {
  const saver = await buildSaver();
  const runs = Array.from({ length: AT_ONCE }, (_, run) => killRepeatedly(saver, KILLS / AT_ONCE, run + 1));
  const interrupted = (await Promise.all(runs)).reduce((sum, count) => sum + count);
  expect(interrupted).toBeGreaterThan(KILLS / 10);
});
