import { build, type InlineConfig, mergeConfig } from 'vite';
import { targets } from '../../../vite.config.ts';

/** On a busy machine, the check of timings would blame whichever plugin was running. */
const QUIETLY: InlineConfig = {
  configFile: false,
  logLevel: 'warn',
  build: { rolldownOptions: { checks: { pluginTimings: false } } },
};

/** Builds the named targets, or all of them. */
export async function run(names: readonly string[]): Promise<void> {
  const known = Object.keys(targets);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no build target "${unknown}". The targets: ${known.join(', ')}.`);

  // Loading this task through Vite has set it to "development", which would ship React's debug build.
  process.env.NODE_ENV = 'production';
  for (const name of names.length > 0 ? names : known) {
    const started = performance.now();
    await build(mergeConfig(targets[name], QUIETLY));
    console.log(`Built ${name} in ${((performance.now() - started) / 1000).toFixed(1)} s`);
  }
  // Tests and the editor that run after a build must not inherit it.
  delete process.env.NODE_ENV;
}
