import { InputError } from '#shared/base/input-error.ts';
import { scramble, seededRandom } from '#shared/geometry/random.ts';
import type { Case } from './reader.ts';
import { READERS } from './readers.ts';

/** The same number always gives the same file. */
export function caseOf(reader: string, number: number): Case {
  return READERS[reader].damaged(seededRandom(scramble(number)));
}

/** Throws on a fault. */
export async function tryCase(reader: string, number: number): Promise<'accepted' | 'refused'> {
  const damaged = caseOf(reader, number);
  try {
    await READERS[reader].read(damaged, seededRandom(number));
    return 'accepted';
  } catch (error) {
    if (error instanceof InputError && error.fault.file.endsWith(damaged.file)) return 'refused';
    throw error;
  }
}
