import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const SANITIZED = ['-g', '-O1', '-fsanitize=address,undefined', '-fno-sanitize-recover=all'];

/** Whether a compiler builds and runs this program. CI installs what it takes, so there a missing tool is a failure. */
export function canBuild(compiler: string, source: string, flags: string[]): boolean {
  if (process.env.CI && process.platform === 'linux') return true;
  const { program, remove } = scratchProgram();
  const built =
    spawnSync(compiler, ['-x', 'c++', '-', ...flags, '-o', program], { input: source }).status === 0;
  const runs = built && spawnSync(program).status === 0;
  remove();
  return runs;
}

export function scratchProgram() {
  const folder = mkdtempSync(join(tmpdir(), 'navwright-native-'));
  const program = join(folder, 'program');
  return {
    folder,
    program,
    build: (compiler: string, words: string[]) => execFileSync(compiler, [...words, '-o', program]),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
