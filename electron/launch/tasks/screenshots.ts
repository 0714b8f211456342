import { ensureBrowser } from '../ensure-browser.ts';
import { runTool } from '../run-tool.ts';
import { run as build } from './build.ts';

/** Renews the named pictures of the manual, or all of them. */
export async function run(names: readonly string[]): Promise<void> {
  await build([]);
  ensureBrowser();
  const chosen = names.length > 0 ? ['--grep', ` (${names.join('|')})$`] : [];
  if (!runTool('playwright', ['test', '--config', 'tests/screenshots', ...chosen])) {
    throw new Error('Not every picture was renewed.');
  }
}
