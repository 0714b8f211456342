import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} LockedPackages */

/**
 * @param {string} lockFile
 * @returns {LockedPackages}
 */
function readPackages(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
}

/**
 * Whether node_modules holds what the lock file names. npm writes its own record of the folder last,
 * so an install that was interrupted does not count.
 *
 * @param {string} root
 * @returns {boolean}
 */
export function isInstalled(root) {
  const record = join(root, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readPackages(record);
  const wanted = Object.entries(readPackages(join(root, 'package-lock.json')));
  return wanted.every(([folder, { version, optional }]) => {
    const isProjectItself = folder === '';
    const isForAnotherPlatform = optional && !(folder in installed);
    if (isProjectItself || isForAnotherPlatform) return true;
    return installed[folder]?.version === version && existsSync(join(root, folder));
  });
}

/**
 * @param {string} root
 * @returns {void}
 */
export function ensureInstalled(root) {
  if (isInstalled(root)) return;
  console.log('Installing dependencies…');
  // `install` mends the folder in place, where `ci` would remove it from under a running editor.
  // On Windows npm is a batch file, hence the shell.
  // This may run inside `npm install --global`, and must neither inherit that nor start `prepare` again.
  const command =
    'npm install --global=false --ignore-scripts --include=dev --no-save --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(command, { cwd: root, stdio: 'inherit', shell: true });
  if (status !== 0) throw new Error('The dependencies could not be installed; npm says why above.');
}
