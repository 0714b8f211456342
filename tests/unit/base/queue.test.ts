import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createQueue } from '#shared/base/queue.ts';

test('a job waits for the one before it, even one that fails', async () => {
  const queue = createQueue();
  const finished: string[] = [];
  const slow = queue(async () => {
    await setImmediate();
    finished.push('slow');
    throw new Error('The disk is full.');
  });
  const quick = queue(() => Promise.resolve(finished.push('quick')));
  await expect(slow).rejects.toThrow('The disk is full.');
  await quick;
  expect(finished).toEqual(['slow', 'quick']);
});
