// A browser hides the paths of dropped files, so the host keeps copies: one folder for each drop.
import { rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { extensionOf, fileNameOf, stemOf } from '#shared/base/paths.ts';
import type { Payload } from '#shared/protocol/requests.ts';
import { writeAtomically } from '../host/atomic-write.ts';
import { FileError } from '../host/file-error.ts';
import type { Grants } from '../host/grants.ts';
import type { Host } from '../host/host.ts';
import { listFolder, readBytes } from '../host/read-file.ts';
import { stepsInto, toProtocolPath } from '../host/real-path.ts';

const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;

export async function storeDrop(
  host: Host,
  grants: Grants,
  { drop, name, bytes }: Payload<'drop.store'>,
): Promise<string> {
  const isPlainName = name !== '' && name !== '..' && name === fileNameOf(name);
  if (!isPlainName) throw new FileError('bad-request', name, 'this is not a file name.');
  const folder = join(host.dropsFolder, drop);
  await writeAtomically(join(folder, name), bytes);
  await grants.add(folder, { scope: 'folder', mode: 'read', origin: 'implied' });
  return toProtocolPath(join(folder, name));
}

/** Copies a drop beside a level. Where that would overwrite something, it goes into a new subfolder. */
export async function keepDrop(
  host: Host,
  grants: Grants,
  { path, folder }: Payload<'drop.keep'>,
): Promise<string> {
  if (stepsInto(host.dropsFolder, path)?.length !== 2) return path;
  await grants.demand(path, 'read');
  // This comes before a level's first save, when only the level file itself has been granted.
  if (!(await grants.isSavingInto(folder))) await grants.demand(folder, 'write');

  // A level that came with the drop is being saved under a name of the user's choosing.
  const dropped = await listFolder(dirname(path));
  const files = dropped.filter(
    (file) => extensionOf(file) !== '.navlevel' || basename(file) === basename(path),
  );
  let destination = folder;
  for (let attempt = 1; await wouldOverwrite(files, destination); attempt++) {
    destination = join(folder, `${stemOf(path)}-${attempt}`);
  }
  for (const file of files) await writeAtomically(join(destination, basename(file)), await readBytes(file));
  const kept = toProtocolPath(join(destination, basename(path)));
  await grants.addChosen(kept, 'read', 'allowed');
  return kept;
}

async function wouldOverwrite(files: readonly string[], folder: string): Promise<boolean> {
  const names = new Set((await listFolder(folder)).map((entry) => basename(entry).toLowerCase()));
  for (const file of files) {
    if (!names.has(basename(file).toLowerCase())) continue;
    const there = await readBytes(join(folder, basename(file))).catch(() => undefined);
    if (!there || Buffer.compare(there, await readBytes(file)) !== 0) return true;
  }
  return false;
}

export async function removeOldDrops(host: Host): Promise<void> {
  // Unsaved work may still stand on one.
  if ((await host.recovery.listCrashed()).length > 0) return;
  for (const folder of await listFolder(host.dropsFolder)) {
    const { mtimeMs } = await stat(folder);
    if (Date.now() - mtimeMs > KEPT_FOR_MS) await rm(folder, { recursive: true, force: true });
  }
}
