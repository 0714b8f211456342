import { expect, test } from 'vitest';
import { planDistance } from '#shared/geometry/convex.ts';
import { slab, stageOf } from '../stages.ts';
import { Game } from './playing.ts';

const USE = { do: 'act', action: 'use' } as const;
const PORTAL = { id: 'portal', kind: 'link', from: [0, 0, 0], to: [40, 5, 0], traversal: 'teleport' };
const near = (point: number[]) => point.map((value) => expect.closeTo(value, 1));

/** With its back to the far end. */
async function atPortal(link = {}, ...others: object[]) {
  const islands = [slab(8, 8), slab(8, 8, [40, 5, 0])];
  return new Game(await stageOf([...islands, { ...PORTAL, ...link }, ...others]), [0.5, 0, 0], -90);
}

test('using a teleport takes the player there in one tick, and back', async () => {
  const game = await atPortal();
  expect(game.body.usable).toEqual({ id: 'portal', prompt: 'Teleport', possible: true });
  const there = near([40, 5, 0]);
  expect(game.play(0, USE).body).toMatchObject({ position: there, positionBefore: there, grounded: true });
  expect(game.simulation.player?.position).toEqual(there);
  expect(game.all('link')).toMatchObject([{ object: 'player', target: 'portal', reason: 'teleport' }]);
  expect(game.play(1).body.position).toEqual(there);
  expect(game.play(0, USE).body.position).toEqual(near([0, 0, 0]));
});

test('it is not offered from afar, nor backwards if it is one-way', async () => {
  const game = await atPortal({ twoWay: false });
  expect(game.play(0, USE).body).toMatchObject({ position: near([40, 5, 0]), usable: undefined });
  expect(game.play(0, { do: 'enter', position: [2, 0, 0] }).body.usable).toBeUndefined();
});

test('a destructible on its far end shuts it', async () => {
  const game = await atPortal({}, { id: 'crate', kind: 'destructible', position: [40, 5, 0] });
  expect(game.play(0, USE).body).toMatchObject({ position: near([0.5, 0, 0]), usable: undefined });
  expect(game.play(0, { do: 'damage', target: 'crate' }, USE).body.position).toEqual(near([40, 5, 0]));
});

test('the player and an NPC who stands on the far end make room for each other', async () => {
  const game = await atPortal({}, { id: 'idler', kind: 'npc', position: [40, 5, 0] });
  const { position, grounded } = game.play(2, USE).body;
  const [x, y, z] = game.simulation.crowd.positions;
  expect([grounded, planDistance(position, [40, 5, 0]) < 1]).toEqual([true, true]);
  expect(planDistance(position, [x, y, z])).toBeGreaterThan(0.65);
});
