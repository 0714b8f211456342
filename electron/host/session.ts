import { stat } from 'node:fs/promises';
import { createQueue } from '#shared/base/queue.ts';
import { decodeText } from '#shared/base/text.ts';
import type { HostEvent } from '#shared/protocol/bridge.ts';
import type { AccessMode, commonRequests } from '#shared/protocol/requests.ts';
import { version } from '../../package.json';
import { writeAtomically } from './atomic-write.ts';
import type { Handlers } from './dispatch.ts';
import { Grants } from './grants.ts';
import type { Host } from './host.ts';
import { OpenLevel } from './open-level.ts';
import { listFolder, readBytes, readBytesIfPresent, stampOf } from './read-file.ts';
import { toProtocolPath } from './real-path.ts';
import { describeRecord } from './recovery.ts';
import { readSamples } from './samples.ts';
import { WatchSet } from './watch-set.ts';

export interface SessionOptions {
  readonly send: (event: HostEvent) => void;
  /** Those that the page had before its connection dropped. */
  readonly grants?: Grants;
  /** Asked when the page starts. The file counts as picked. */
  readonly initialPath?: () => string | undefined;
  /** Told of each level that is opened or saved. */
  readonly onRecent?: (path: string) => void;
}

/** The host's side of one page, from its load until it is closed, reloaded or has crashed. */
export class Session {
  readonly handlers: Handlers<keyof typeof commonRequests>;
  readonly grants: Grants;
  readonly #host: Host;
  readonly #fileWatch: WatchSet;
  readonly #settingsWatch: WatchSet;
  readonly #inWatchOrder = createQueue();
  #pathsToWatch: readonly string[] = [];
  #isClosed = false;

  constructor(host: Host, { send, initialPath, onRecent, grants = new Grants(host) }: SessionOptions) {
    this.#host = host;
    this.grants = grants;
    this.#fileWatch = new WatchSet((path) => send({ type: 'file-changed', path }));
    this.#settingsWatch = new WatchSet(() => send({ type: 'settings-changed' }));
    const level = new OpenLevel(host, grants, (path) => onRecent?.(path));

    this.handlers = {
      'session.start': async () => {
        const first = initialPath?.();
        await this.#refreshWatches();
        return {
          version,
          initialPath: first && (await this.grant(first, 'read', 'picked')),
          samples: await readSamples(host.samplesFolder),
          preferences: await host.preferences.read(),
        };
      },
      'recent.list': async () => ({ paths: await host.recentFiles.list() }),
      'recent.clear': () => done(host.recentFiles.clear()),

      'level.open': ({ path }) => level.open(path),
      'level.adopt': () => {
        level.forgetOthers();
        return done(this.#refreshWatches());
      },
      'level.save': (payload) => level.save(payload),
      'backups.list': async ({ path }) => {
        await grants.demand(path, 'read');
        const folder = await host.backups.folderFor(path);
        await grants.add(folder, { scope: 'folder', mode: 'read', origin: 'implied' });
        return { backups: await host.backups.list(path) };
      },

      'file.read': async ({ path }) => {
        const bytes = await readBytes(await level.reach(path, 'read'));
        return { bytes, stamp: await stampOf(bytes) };
      },
      'file.write': ({ path, bytes }) =>
        done(host.inWriteOrder(async () => writeAtomically(await level.reach(path, 'write'), bytes))),
      'folder.files': async ({ path, suffix }) => ({
        paths: await filesIn(await level.reach(path, 'read'), suffix),
      }),
      'watch.set': ({ paths }) => {
        this.#pathsToWatch = paths;
        return done(this.#refreshWatches());
      },

      'recovery.write': (entry) =>
        done(host.recovery.write(this, { ...entry, savedAt: Date.now(), grants: grants.all() })),
      'recovery.list': async () => ({ entries: await host.recovery.listCrashed() }),
      'recovery.read': async ({ id }) => {
        const record = await host.recovery.read(this, id);
        grants.restore(record.grants);
        return { ...describeRecord(record), text: record.text };
      },
      'recovery.discard': ({ id }) => done(host.recovery.discard(this, id)),

      'settings.read': async ({ file = 'settings' }) => {
        const bytes = await readBytesIfPresent(host.settingsFiles[file]);
        return { path: toProtocolPath(host.settingsFiles[file]), text: bytes ? decodeText(bytes) : '' };
      },
      'settings.write': ({ file = 'settings', text }) =>
        done(host.inWriteOrder(() => writeAtomically(host.settingsFiles[file], text))),
      'preferences.write': ({ values }) => done(host.preferences.update((old) => ({ ...old, ...values }))),
    };
  }

  /** For a shell to call once the user has picked or allowed a file. Gives the path for the renderer. */
  async grant(path: string, mode: AccessMode, origin: 'picked' | 'allowed'): Promise<string> {
    const granted = toProtocolPath(path);
    await this.grants.addChosen(granted, mode, origin);
    await this.#refreshWatches();
    return granted;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([this.#host.recovery.abandon(this), this.#refreshWatches()]);
  }

  /** A path that is not granted waits here, unwatched, until it is. */
  #refreshWatches(): Promise<void> {
    return this.#inWatchOrder(async () => {
      const granted: string[] = [];
      for (const path of this.#pathsToWatch) {
        if (await this.grants.allows(path, 'read').catch(() => false)) granted.push(path);
      }
      await this.#fileWatch.replace(this.#isClosed ? [] : granted);
      await this.#settingsWatch.replace(this.#isClosed ? [] : Object.values(this.#host.settingsFiles));
    });
  }
}

async function done(work: Promise<void>): Promise<Record<string, never>> {
  await work;
  return {};
}

async function filesIn(folder: string, suffix: string): Promise<string[]> {
  const files: string[] = [];
  for (const path of await listFolder(folder, suffix)) {
    const found = await stat(path).catch(() => undefined);
    if (found?.isFile()) files.push(toProtocolPath(path));
  }
  return files;
}
