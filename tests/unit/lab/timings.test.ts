import { expect, it } from 'vitest';
import { Timings } from '../../../renderer/lab/timings.ts';

function settle(rounds: (number | undefined)[][], msARound: number) {
  const timings = new Timings();
  for (let round = 0; !timings.isSettledAfter(round * msARound); round++) {
    timings.add(rounds[Math.min(round, rounds.length - 1)]);
  }
  return timings.best;
}

it.each([10, 5000])('times are not believed while the code is warming up, at %i ms a round', (msARound) => {
  const warmingUp = [
    [8250, 21, undefined],
    [177, 22, undefined],
    [175, 90, undefined],
    [12, 21, undefined],
    [13, 40, undefined],
  ];
  expect(settle(warmingUp, msARound)).toEqual([12, 21, undefined]);
});
