import type { Remote } from 'comlink';
import { fileNameOf } from '#shared/base/paths.ts';
import { readLevel, writeLevel } from '#shared/compile/read-level.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { levelSchema } from '#shared/level/level-schema.ts';
import type { ExportTarget, Level } from '#shared/level/level.ts';
import type { PackData } from '#shared/pack/pack-data.ts';
import { Cancelled } from '../state/notices.ts';
import { callWorker } from './call-worker.ts';
import type { ExportedBytes, FileApi } from './file.worker.ts';
import { WorkerClient } from './worker-client.ts';

/** A smaller level is read or written here sooner than a worker could start. */
const LARGE_LEVEL_BYTES = 160 * 1024;

/** Each job has a worker of its own, so that a save never waits for an export, and its memory goes with it. */
async function inOwnWorker<Result>(
  label: string,
  job: (worker: Remote<FileApi>) => Promise<Result>,
): Promise<Result> {
  const client = new WorkerClient<FileApi>(
    () => new Worker(new URL('./file.worker.ts', import.meta.url), { type: 'module' }),
  );
  try {
    return await callWorker(label, client, job);
  } finally {
    client.stop();
  }
}

export async function levelOfBytes(bytes: Uint8Array, file: string): Promise<Level> {
  if (bytes.length < LARGE_LEVEL_BYTES) return readLevel(bytes, file);
  const level = inOwnWorker(`Reading ${fileNameOf(file)}`, (worker) => worker.readLevel(bytes, file));
  // Made while there is nothing else to do, or the first edit would have to.
  levelSchema(KINDS);
  return level;
}

export async function textOfLevel(level: Level, file: string): Promise<string> {
  const json = JSON.stringify(level);
  if (json.length < LARGE_LEVEL_BYTES) return writeLevel(level, file);
  try {
    return await inOwnWorker(`Saving ${fileNameOf(file)}`, (worker) => worker.writeLevel(json, file));
  } catch (error) {
    if (error instanceof Cancelled) throw error;
    // Work must not go unsaved for want of a worker.
    return writeLevel(level, file);
  }
}

export function exportInWorker(pack: PackData, target: ExportTarget): Promise<ExportedBytes> {
  return inOwnWorker(`Exporting ${fileNameOf(target.file)}`, (worker) => worker.exportFiles(pack, target));
}
