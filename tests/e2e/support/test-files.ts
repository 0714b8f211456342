// The files of one test: what it gives the editor to open, and what the editor has written.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { APP_FOLDER } from '../../../electron/host/folders.ts';

const CLI = join(APP_FOLDER, 'dist/cli/navwright.js');

export interface TestFolders {
  /** Where the test's levels are. */
  readonly folder: string;
  readonly userData: string;
}

export class TestFiles {
  readonly folder: string;
  readonly userData: string;

  constructor({ folder, userData }: TestFolders) {
    this.folder = folder;
    this.userData = userData;
  }

  path(name: string): string {
    return resolve(this.folder, name);
  }

  write(name: string, content: string | Uint8Array): void {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  writeLevel(name: string, objects: object[], settings: object = {}): void {
    this.write(name, JSON.stringify({ format: 'navwright-level', version: 1, ...settings, objects }));
  }

  readJson(name: string): any {
    return JSON.parse(readFileSync(this.path(name), 'utf8'));
  }

  runCli(...words: string[]): string {
    return execFileSync(process.execPath, [CLI, ...words], { cwd: this.folder, encoding: 'utf8' });
  }

  /** The text of all the recovery copies that the host holds. */
  storedRecoveries(): string {
    const folder = join(this.userData, 'recovery');
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
    return names.map((name) => readFileSync(join(folder, name), 'utf8')).join('');
  }

  storedPreferences(): any {
    const file = join(this.userData, 'preferences.json');
    return existsSync(file) ? this.readJson(file) : {};
  }
}
