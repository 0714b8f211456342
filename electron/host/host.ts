import { join } from 'node:path';
import { z } from 'zod';
import { createQueue, type Queue } from '#shared/base/queue.ts';
import { Backups } from './backups.ts';
import { SAMPLES_FOLDER, userDataFolder } from './folders.ts';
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
  /** A real path. */
  readonly userDataFolder: string;
  /** A real path. */
  readonly samplesFolder: string;
  readonly dropsFolder: string;
  readonly settingsFiles: { readonly settings: string; readonly controls: string };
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
  return {
    userDataFolder: await realPathOf(userData),
    samplesFolder: await realPathOf(options.samplesFolder ?? SAMPLES_FOLDER),
    dropsFolder: join(userData, 'drops'),
    settingsFiles: { settings: join(userData, 'settings.json'), controls: join(userData, 'controls.json') },
    backups: new Backups(join(userData, 'backups')),
    recovery: new Recovery(join(userData, 'recovery')),
    recentFiles: new RecentFiles(join(userData, 'recent.json')),
    rememberedAccess: new RememberedAccess(join(userData, 'access.json')),
    preferences: new StoredValue(join(userData, 'preferences.json'), z.record(z.string(), z.unknown()), {}),
    inWriteOrder: createQueue(),
  };
}
