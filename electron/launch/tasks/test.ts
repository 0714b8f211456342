import { ensureBrowser } from '../ensure-browser.ts';
import { runTool } from '../run-tool.ts';
import { run as build } from './build.ts';

export async function run(words: string[]): Promise<void> {
  if (words.length > 0) throw new Error('To choose tests, use `npm run test:unit` or `npm run test:e2e`.');
  await build([]);
  if (!runTool('vitest', ['run'])) throw new Error('The unit tests failed.');
  ensureBrowser();
  if (!runTool('playwright', ['test'])) throw new Error('The end-to-end tests failed.');
}
