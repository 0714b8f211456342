import { dirname, join } from 'node:path';
import { z } from 'zod';
import { extensionOf } from '#shared/base/paths.ts';
import { createQueue, type Queue } from '#shared/base/queue.ts';
import type { AccessMode } from '#shared/protocol/requests.ts';
import { Backups } from './backups.ts';
import { SAMPLES_FOLDER, userDataFolder } from './folders.ts';
import { Grants } from './grants.ts';
import { realPathOf } from './real-path.ts';
import { RecentFiles } from './recent-files.ts';
import { Recovery } from './recovery.ts';
import { RememberedAccess } from './remembered-access.ts';
import { StoredValue } from './stored-value.ts';

export interface HostOptions {
  readonly userDataFolder?: string;
  readonly samplesFolder?: string;
}

/** What the pages of one running editor have in common. */
export interface Host {
  readonly samplesFolder: string;
  readonly dropsFolder: string;
  readonly settingsFile: string;
  readonly grants: Grants;
  readonly backups: Backups;
  readonly recovery: Recovery;
  readonly recentFiles: RecentFiles;
  readonly rememberedAccess: RememberedAccess;
  readonly preferences: StoredValue<Record<string, unknown>>;
  /** Keeps two saves from both passing the check for changes on disk. */
  readonly inWriteOrder: Queue;
}

export async function createHost(options: HostOptions = {}): Promise<Host> {
  const userData = options.userDataFolder ?? userDataFolder();
  const samplesFolder = options.samplesFolder ?? SAMPLES_FOLDER;
  const grants = new Grants(await realPathOf(userData));
  await grants.add(samplesFolder, { scope: 'folder', mode: 'read', origin: 'implied' });
  return {
    samplesFolder,
    dropsFolder: join(userData, 'drops'),
    settingsFile: join(userData, 'settings.json'),
    grants,
    backups: new Backups(join(userData, 'backups')),
    recovery: new Recovery(join(userData, 'recovery')),
    recentFiles: new RecentFiles(join(userData, 'recent.json')),
    rememberedAccess: new RememberedAccess(join(userData, 'access.json')),
    preferences: new StoredValue(join(userData, 'preferences.json'), z.record(z.string(), z.unknown()), {}),
    inWriteOrder: createQueue(),
  };
}

/** Whether being let read this file extends to its folder: geometry names buffers and textures beside it. */
export function bringsNeighbours(path: string, mode: AccessMode): boolean {
  return mode === 'read' && extensionOf(path) !== '.navlevel';
}

/** Only a shell calls this, and only for a file that the user has picked or allowed. */
export async function grantFile(
  host: Host,
  path: string,
  mode: AccessMode,
  origin: 'picked' | 'allowed',
): Promise<void> {
  await host.grants.add(path, { scope: 'file', mode, origin });
  if (bringsNeighbours(path, mode)) await host.grants.add(dirname(path), { scope: 'folder', mode, origin });
}
