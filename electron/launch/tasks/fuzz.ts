import { join } from 'node:path';
import { build } from 'vite';
import { nodeTarget } from '../../../vite.config.ts';
import { APP_FOLDER } from '../../host/folders.ts';
import { runProgram } from '../run-tool.ts';

/** Runs tests/fuzz, bundled as the product is. */
export async function run(words: readonly string[]): Promise<void> {
  const entries = { fuzz: 'tests/fuzz/fuzz.ts', worker: 'tests/fuzz/worker.ts' };
  // Draco's encoder, which makes a sample, finds its WASM by its own path.
  const ssr = { noExternal: true as const, external: ['draco3d'] };
  await build({ ...nodeTarget('fuzz', entries), ssr, configFile: false, logLevel: 'warn' });
  const passed = runProgram(process.execPath, [join(APP_FOLDER, 'dist/fuzz/fuzz.js'), ...words]);
  if (!passed) process.exitCode = 1;
}
