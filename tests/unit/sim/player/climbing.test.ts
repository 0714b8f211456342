import { expect, test } from 'vitest';
import { slab, stageOf } from '../stages.ts';
import { Game } from './playing.ts';

const USE = { do: 'act', action: 'use' } as const;
const JUMP = { do: 'act', action: 'jump' } as const;
const WALL = { kind: 'block', position: [4, 0, 0], size: [4, 4, 8] };
const LADDER = { id: 'ladder', kind: 'link', from: [1.2, 0, 0], to: [3, 4, 0], traversal: 'ladder' };
const near = (point: number[]) => point.map((value) => expect.closeTo(value, 1));

async function atLadder(link = {}, ...others: object[]) {
  return new Game(await stageOf([slab(20, 20), WALL, { ...LADDER, ...link }, ...others]), [0.6, 0, 0]);
}

test.each(['ladder', 'climb'])('a %s is taken up and down by using it', async (traversal) => {
  const game = await atLadder({ traversal });
  expect(game.body.usable).toEqual({ id: 'ladder', prompt: 'Climb up', possible: true });
  expect(game.play(1, USE).body).toMatchObject({ climb: { isDown: false }, usable: undefined });
  expect(game.play(3).body).toMatchObject({ position: near([3, 4, 0]), grounded: true, climb: undefined });
  expect(game.body.usable).toBeUndefined();
  expect(game.play(0, { do: 'controls', yaw: -90 }).body.usable?.prompt).toBe('Climb down');
  expect(game.play(4, USE).body).toMatchObject({ position: near([1.2, 0, 0]), grounded: true });
});

test('a jump link is not offered, nor a one-way ladder backwards, nor one behind a wall', async () => {
  expect((await atLadder({ traversal: 'jump' })).body.usable).toBeUndefined();
  const oneWay = await atLadder({ twoWay: false });
  expect(oneWay.play(4, USE).play(0, { do: 'controls', yaw: -90 }).body.usable).toBeUndefined();
  const screened = await atLadder({}, { kind: 'block', position: [0.5, 0, 0], size: [0.05, 3, 4] });
  expect(screened.play(0, { do: 'enter', position: [0.1, 0, 0], yaw: 90 }).body.usable).toBeUndefined();
});

test('on the way, use turns back, a jump lets go, and the dead fall', async () => {
  const game = await atLadder();
  expect(game.play(1, USE).play(2, USE).body.position).toEqual(near([0.6, 0, 0]));
  expect(game.play(1, USE).play(1, JUMP).body).toMatchObject({ position: near([1.2, 0, 0]), grounded: true });
  game.play(1, USE).play(1, { do: 'damage', target: 'player', amount: 1000 });
  expect(game.body.position).toEqual(near([1.2, 0, 0]));
});

test('a closed gate at the top is waited for', async () => {
  const game = await atLadder({}, { id: 'hatch', kind: 'gate', position: [2.3, 4, 0], size: [0.2, 2, 3] });
  expect(game.play(5, USE).body.position[0]).toBeLessThan(2);
  expect(game.play(2, { do: 'open', target: 'hatch' }).body.position).toEqual(near([3, 4, 0]));
});

test('a climb goes on the same from a snapshot', async () => {
  const game = (await atLadder()).play(1, USE);
  const snapshot = game.simulation.snapshot();
  const { body } = game.play(1);
  game.simulation.restore(snapshot);
  expect(game.play(1).body).toEqual(body);
});
