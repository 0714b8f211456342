import { describe, expect, it } from 'vitest';
import type { SimEvent } from '#shared/sim/events.ts';
import { Lanes, stretchesOf, thinnedOut } from '#shared/sim/recording/lanes.ts';

function laneOf(states: [number, string][]) {
  const lanes = new Lanes();
  for (const [time, target] of states) lanes.add({ time, type: 'state', object: 'npc', target });
  lanes.add({ time: 1, type: 'path', object: 'npc' });
  return lanes.byObject.get('npc')!;
}

const brief = ({ from, to, cause }: { from: number; to: number; cause: SimEvent }) => [
  cause.target,
  from,
  to,
];

describe('lanes', () => {
  it('give the states in a window, from the one that was under way', () => {
    const lane = laneOf([
      [0, 'idle'],
      [0, 'patrol'],
      [5, 'attack'],
      [9, 'search'],
      [20, 'patrol'],
    ]);
    expect(stretchesOf(lane, 6, 12, 0).map(brief)).toEqual([
      ['attack', 5, 9],
      ['search', 9, 20],
    ]);
    expect(stretchesOf(lane, 0, 1, 0).map(brief)).toEqual([['patrol', 0, 5]]);
    expect(stretchesOf(lane, 30, 40, 0).map(brief)).toEqual([['patrol', 20, Infinity]]);
    expect(lane.marks).toHaveLength(1);
  });

  it('merge flicker that is too fine to draw, without gaps, and keep the long state after it', () => {
    const flicker = Array.from({ length: 1000 }, (_, tick): [number, string] => [
      tick / 20,
      tick % 2 ? 'a' : 'b',
    ]);
    const stretches = stretchesOf(laneOf([...flicker, [50, 'long']]), 0, 100, 1);
    expect(stretches.length).toBeLessThan(60);
    expect(stretches.slice(1).map(({ from }) => from)).toEqual(stretches.slice(0, -1).map(({ to }) => to));
    expect(brief(stretches.at(-1)!)).toEqual(['long', 50, Infinity]);
  });

  it('thin out marks', () => {
    const marks = [0, 1, 1.2, 2, 2.4, 9].map((time) => ({ time }));
    expect(thinnedOut(marks, 1, 9, 0.5).map(({ time }) => time)).toEqual([1, 2]);
  });
});
