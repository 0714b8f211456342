import type { z } from 'zod';
import { createQueue } from '#shared/base/queue.ts';
import { writeAtomically } from './atomic-write.ts';
import { readRecord } from './read-file.ts';

/** A value in a JSON file. It is read afresh each time, since another instance may have changed it. */
export class StoredValue<Value> {
  readonly #inTurn = createQueue();
  readonly #path: string;
  readonly #schema: z.ZodType<Value>;
  readonly #initial: Value;

  constructor(path: string, schema: z.ZodType<Value>, initial: Value) {
    this.#path = path;
    this.#schema = schema;
    this.#initial = initial;
  }

  read(): Promise<Value> {
    return this.#inTurn(() => this.#load());
  }

  update(change: (value: Value) => Value): Promise<void> {
    return this.#inTurn(async () => {
      const changed = change(await this.#load());
      await writeAtomically(this.#path, `${JSON.stringify(changed, undefined, 2)}\n`);
    });
  }

  async #load(): Promise<Value> {
    return (await readRecord(this.#path, this.#schema)) ?? this.#initial;
  }
}
