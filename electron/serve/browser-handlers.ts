import { stat } from 'node:fs/promises';
import type { browserRequests } from '#shared/protocol/requests.ts';
import type { Handlers } from '../host/dispatch.ts';
import { FileError, IS_A_FOLDER } from '../host/file-error.ts';
import type { Host } from '../host/host.ts';
import type { Session } from '../host/session.ts';
import { browseFolder, resolveTyped } from './browse.ts';
import { keepDrop, storeDrop } from './drops.ts';

export function browserHandlers(
  host: Host,
  session: Session,
  workingFolder: string,
): Handlers<keyof typeof browserRequests> {
  return {
    'browse.list': ({ path }) => browseFolder(workingFolder, path),
    'browse.choose': async ({ path, mode }) => {
      const chosen = resolveTyped(workingFolder, path);
      const found = await stat(chosen).catch(() => undefined);
      if (found?.isDirectory()) throw new FileError('failed', chosen, IS_A_FOLDER);
      return { path: await session.grant(chosen, mode, 'picked'), exists: found !== undefined };
    },
    'drop.store': async (payload) => ({ path: await storeDrop(host, session.grants, payload) }),
    'drop.keep': async (payload) => ({ path: await keepDrop(host, session.grants, payload) }),
  };
}
