// The way in for the npm scripts: `node run.mjs TASK [ARGUMENT...]` runs tasks/TASK.ts.
// Plain JavaScript, because on a fresh clone nothing is there yet to compile TypeScript.
import { fileURLToPath } from 'node:url';
import { ensureInstalled } from './install.mjs';

const root = fileURLToPath(new URL('../..', import.meta.url));
const [taskName, ...taskArguments] = process.argv.slice(2);

try {
  ensureInstalled(root);
  const { runnerImport } = await import('vite');
  const taskFile = fileURLToPath(new URL(`tasks/${taskName}.ts`, import.meta.url));
  /** @type {{ module: { run(taskArguments: string[]): Promise<void> } }} */
  const task = await runnerImport(taskFile, { root });
  await task.module.run(taskArguments);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
