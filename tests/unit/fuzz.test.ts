// The first cases of `npm run fuzz`.
import { expect, test } from 'vitest';
import { tryCase } from '../fuzz/try-case.ts';

const CASES = {
  level: 800,
  prefab: 600,
  pack: 150,
  detour: 100,
  map: 400,
  grid: 1000,
  rig: 300,
  models: 2500,
};

test.each(Object.entries(CASES))(
  'a damaged %s file is refused by name, or stands up to use',
  { timeout: 180_000 },
  async (reader, count) => {
    const outcomes = new Set<string>();
    for (let number = 1; number <= count; number++) {
      const outcome = await tryCase(reader, number).catch((cause: unknown) => {
        throw new Error(`To repeat it: npm run fuzz -- ${reader} --case ${number}`, { cause });
      });
      outcomes.add(outcome);
    }
    // Both have to occur, or the damage is testing nothing.
    expect(outcomes).toEqual(new Set(['accepted', 'refused']));
  },
);
