import { join } from 'node:path';
import { build } from 'vite';
import { nodeTarget } from '../../../vite.config.ts';
import { APP_FOLDER } from '../../host/folders.ts';
import { runProgram } from '../run-tool.ts';

/** Runs the named suites of tests/bench, or all of them, bundled as the product is. */
export async function run(names: readonly string[]): Promise<void> {
  const entries = { bench: 'tests/bench/bench.ts', 'bake-worker': 'electron/cli/bake-worker.ts' };
  await build({ ...nodeTarget('bench', entries), configFile: false, logLevel: 'warn' });
  const passed = runProgram(process.execPath, [join(APP_FOLDER, 'dist/bench/bench.js'), ...names]);
  if (!passed) process.exitCode = 1;
}
