import { join } from 'node:path';
import { build } from 'vite';
import { nodeTarget } from '../../../vite.config.ts';
import { APP_FOLDER } from '../../host/folders.ts';
import { ensureBrowser } from '../ensure-browser.ts';
import { runProgram } from '../run-tool.ts';
import { run as buildProduct } from './build.ts';

const IN_THE_EDITOR = ['editor', 'replay', 'leaks', 'scale', 'start'];

/** Runs the named suites of tests/bench, or all of them, bundled as the product is. */
export async function run(names: readonly string[]): Promise<void> {
  const entries = { bench: 'tests/bench/bench.ts', 'bake-worker': 'electron/cli/bake-worker.ts' };
  if (names.length === 0 || names.some((name) => IN_THE_EDITOR.includes(name))) {
    ensureBrowser();
    await buildProduct(['renderer', 'serve', 'cli']);
  }
  // Playwright finds its own files by their paths, so it cannot be bundled.
  const ssr = { noExternal: true as const, external: ['@playwright/test'] };
  await build({ ...nodeTarget('bench', entries), ssr, configFile: false, logLevel: 'warn' });
  const passed = runProgram(process.execPath, [join(APP_FOLDER, 'dist/bench/bench.js'), ...names]);
  if (!passed) process.exitCode = 1;
}
