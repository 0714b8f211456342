import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { APP_FOLDER } from '../host/folders.ts';

const TOOLS = {
  vitest: 'vitest/vitest.mjs',
  playwright: '@playwright/test/cli.js',
  'electron-builder': 'electron-builder/cli.js',
};

/** Runs a program in this terminal, and says whether it succeeded in time. */
export function runProgram(program: string, words: readonly string[], seconds?: number): boolean {
  const timeout = seconds === undefined ? undefined : seconds * 1000;
  return spawnSync(program, words, { cwd: APP_FOLDER, stdio: 'inherit', timeout }).status === 0;
}

/** Through Node itself, because on Windows the commands in node_modules/.bin need a shell. */
export function runTool(tool: keyof typeof TOOLS, words: readonly string[], seconds?: number): boolean {
  return runProgram(process.execPath, [join(APP_FOLDER, 'node_modules', TOOLS[tool]), ...words], seconds);
}
