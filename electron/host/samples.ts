import { join } from 'node:path';
import { z } from 'zod';
import type { Sample } from '#shared/protocol/replies.ts';
import { readRecord } from './read-file.ts';
import { toProtocolPath } from './real-path.ts';

const indexSchema = z.array(z.object({ name: z.string(), description: z.string(), file: z.string() }));

/** The samples that the folder's index.json lists, in its order. */
export async function readSamples(folder: string): Promise<Sample[]> {
  const index = (await readRecord(join(folder, 'index.json'), indexSchema)) ?? [];
  return index.map(({ name, description, file }) => ({
    name,
    description,
    path: toProtocolPath(join(folder, file)),
  }));
}
