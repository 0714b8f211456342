import { expect, test } from 'vitest';
import { checkLevel } from '#shared/checks/check-level.ts';
import type { NewObject } from '#shared/checks/problem.ts';
import type { Level } from '#shared/level/level.ts';
import { block, fixed, levelOf, sceneOfLevel, slab, wallWithDoor } from '../checks/levels.ts';

const key = (id: string, x: number, more = {}) => ({
  id,
  kind: 'pickup',
  prefab: 'key',
  position: [x, 0, 0],
  ...more,
});
const door = (id: string, x: number, more = {}) => [
  ...wallWithDoor(10, 2, { x }),
  { id, kind: 'gate', position: [x, 0, 0], rotation: 90, ...more },
];
const levelWith = (...objects: (NewObject | NewObject[])[]) =>
  levelOf([slab(30, 10), { kind: 'player-start', position: [-12, 0, 0] }, ...objects.flat()]);

async function problemsOf(level: Level) {
  const { input, mesh } = await sceneOfLevel(level);
  return checkLevel({ level, prefabs: [], input, meshes: [mesh] });
}
const faultsOf = async (level: Level) =>
  (await problemsOf(level)).map(({ code, object }) => `${code} ${object}`);

test('keys that lead to keys, a gate that opens by hand and a wire from a pickup are all ways on', async () => {
  const level = levelWith(
    key('first', -9),
    door('outer', -6, { key: 'first' }),
    { id: 'box', kind: 'destructible', position: [-3, 0, 3] },
    key('second', 14, { holder: 'box' }),
    door('inner', 0, { key: 'second' }),
    door('latched', 4, { byHand: true }),
    key('idol', 6),
    { kind: 'wire', source: 'idol', on: 'taken', target: 'secret' },
    door('secret', 9),
    key('prize', 12),
  );
  expect(await faultsOf(level)).toEqual([]);
});

test('a key behind its own gate is reported, and not all else that is there', async () => {
  // The guard can walk to it, but the player cannot.
  const level = levelWith(door('vault', 0, { key: 'brass' }), key('brass', 0.9), key('gold', 8), {
    kind: 'npc',
    position: [5, 0, 0],
  });
  const problems = await problemsOf(level);
  expect(problems).toMatchObject([
    { code: 'key-behind-its-gate', object: 'brass', message: expect.stringContaining('through vault') },
  ]);
  expect(await faultsOf(fixed(level, problems[0].fixes[0]))).toEqual([]);
});

test('a key in a crate behind its gate is too, unless a switch outside opens that', async () => {
  const vault = [
    ...door('vault', 0, { key: 'brass' }),
    key('brass', -5, { holder: 'box' }),
    { id: 'box', kind: 'destructible', position: [5, 0, 0] },
  ];
  expect(await faultsOf(levelWith(vault))).toEqual(['sealed-off vault', 'key-behind-its-gate brass']);
  const lever = { id: 'lever', kind: 'switch', position: [-5, 0, 3] };
  expect(await faultsOf(levelWith(vault, lever, { kind: 'wire', source: 'lever', target: 'vault' }))).toEqual(
    [],
  );
});

test('a pickup that is walled off, high up or in the air is reported, and one on a table is not', async () => {
  const level = levelWith(
    block([8, 0, 0], [0.5, 4, 10]),
    key('walled', 8.8),
    block([0, 0, 0], [3, 5, 3]),
    key('high', 0, { position: [0, 5, 0] }),
    key('floating', 0, { position: [-11, 4, 3] }),
    block([-6, 0, 0], [3, 1, 3]),
    key('tabled', 0, { position: [-6, 1, 1.2] }),
  );
  const problems = await problemsOf(level);
  expect(problems.map(({ object }) => object)).toEqual(['walled', 'high', 'floating']);
  expect(problems[2].message).toContain('off the mesh');
  expect(await faultsOf(fixed(level, problems[2].fixes[0]))).toEqual([
    'unreachable-pickup walled',
    'unreachable-pickup high',
  ]);
});

test('a key, a holder or a weapon that is not there is a missing reference', async () => {
  const level = levelWith(
    { id: 'vault', kind: 'gate', position: [0, 0, 3], key: 'lost' },
    key('held', 2, { holder: 'nobody' }),
    key('gun', 4, { prefab: 'weapon', weapon: 'blunderbuss' }),
    key('known', 6, { prefab: 'weapon', weapon: 'pistol' }),
  );
  expect(await faultsOf(level)).toEqual(['vault', 'held', 'gun'].map((id) => `missing-reference ${id}`));
});
