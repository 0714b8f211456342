import { expect, it } from 'vitest';
import { blazesOf } from '../../../renderer/destruction/effects/blazes.ts';
import { addBlazes } from '../../../renderer/destruction/effects/flames.ts';
import { type Puff, PuffList } from '../../../renderer/destruction/effects/puffs.ts';
import { Story } from '../../../renderer/destruction/effects/story.ts';
import { specimenOf } from '../../../renderer/destruction/prefab/draft.ts';
import { soupOfPrimitives } from '../../../shared/geometry/primitives.ts';

const fence = specimenOf({ size: [10, 1, 0.1], flammable: true, burnTime: 40, fireSpeed: 1 });
const story = new Story(soupOfPrimitives([]), () => fence).read([
  { time: 1, type: 'ignited', object: fence.id, position: [-5, 0.5, 0] },
  { time: 20, type: 'burnt-out', object: fence.id },
]);

function flamesAt(time: number) {
  const puffs: Puff[] = [];
  const list = Object.assign(new PuffList(), { add: (puff: Puff) => puffs.push(puff) });
  addBlazes(list, blazesOf({ story, time, until: time, fires: [], focus: [0, 0, 0] }), time);
  return puffs.filter(({ isTongue }) => isTongue).map(({ at }) => at[0]);
}

it('creeps from where it caught, at the speed of the fire', () => {
  for (const seconds of [1, 4, 8]) {
    expect(Math.abs(Math.max(...flamesAt(1 + seconds)) - (seconds - 5))).toBeLessThan(0.3);
  }
});

it('shows nothing before it catches, or once it is put out', () => {
  expect([flamesAt(0.9), flamesAt(21)]).toEqual([[], []]);
  expect(flamesAt(19).length).toBeGreaterThan(20);
});
