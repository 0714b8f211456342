import { z } from 'zod';
import { type Grant, grantSchema } from './grants.ts';
import { StoredValue } from './stored-value.ts';

const MOST_LEVELS = 200;
const recordsSchema = z.array(z.object({ level: z.string(), grants: z.array(grantSchema) }));

/** What each level has been let use outside its folder, so that the user is asked only once. */
export class RememberedAccess {
  readonly #records: StoredValue<z.infer<typeof recordsSchema>>;

  constructor(file: string) {
    this.#records = new StoredValue(file, recordsSchema, []);
  }

  async of(level: string): Promise<Grant[]> {
    const records = await this.#records.read();
    return records.find((record) => record.level === level)?.grants ?? [];
  }

  set(level: string, grants: Grant[]): Promise<void> {
    return this.#records.update((records) => {
      const others = records.filter((record) => record.level !== level);
      return [{ level, grants }, ...others].slice(0, MOST_LEVELS);
    });
  }
}
