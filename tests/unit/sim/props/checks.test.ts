import { expect, test } from 'vitest';
import { checkLevel } from '#shared/checks/check-level.ts';
import type { NewObject } from '#shared/checks/problem.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { objectsToCopy } from '#shared/level/copies.ts';
import type { Level } from '#shared/level/level.ts';
import { Transaction } from '#shared/level/transaction.ts';
import { fixed, levelOf, sceneOfLevel, slab, wallWithDoor } from '../../checks/levels.ts';
import { barrel, crate, gate, thing, walker, wire } from './scenes.ts';
import { insertCopies } from '../../level/insert-copies.ts';

const levelWith = (...objects: NewObject[]) => levelOf([slab(30, 10), ...objects]);

async function problemsOf(level: Level, code: string) {
  const { input, mesh } = await sceneOfLevel(level);
  return checkLevel({ level, prefabs: [], input, meshes: [mesh] }).filter((problem) => problem.code === code);
}

/** Each fix has to make it go away. */
async function expectMendable(level: Level, code: string, object: string, words: string) {
  const problems = await problemsOf(level, code);
  expect(problems).toMatchObject([{ object, message: expect.stringContaining(words) }]);
  expect(problems[0].fixes).not.toEqual([]);
  for (const fix of problems[0].fixes) expect(await problemsOf(fixed(level, fix), code)).toEqual([]);
}

const lever = (x: number, id = 'lever') => thing('switch', id, [x, 3]);
const timer = (fields = {}) => thing('timer', 'clock', [0, 4], fields);

test('a fire or a timer that destroys things with nobody there is reported', async () => {
  const fire = thing('fire', 'camp', [0, 0]);
  const dump = [crate('log', [1.2, 0]), barrel('a', [2.3, 0]), barrel('b', [5, 0])];
  await expectMendable(levelWith(fire, ...dump), 'self-starting-chain', 'camp', 'and then 2 other objects');
  await expectMendable(
    levelWith(timer(), wire('clock', 'timer', 'damage', 'a'), ...dump),
    'self-starting-chain',
    'clock',
    'destroys a after 5.2 s',
  );
  expect(
    await problemsOf(
      levelWith({ ...fire, position: [-3, 0, 0] }, timer({ repeat: true }), ...dump),
      'self-starting-chain',
    ),
  ).toEqual([]);
});

const rooms = [
  ...wallWithDoor(10, 3, { x: -4 }),
  ...wallWithDoor(10, 3, { x: 5 }),
  gate('outer', -4),
  gate('inner', 5),
  thing('npc', 'npc', [-12, 0]),
];
const opensOuter = [lever(-9, 'first'), wire('first', 'use', 'open', 'outer')];

test('a gate whose switch is behind it seals a place off', async () => {
  const level = levelWith(...rooms, ...opensOuter, lever(9), wire('lever', 'use', 'open', 'inner'));
  await expectMendable(level, 'sealed-off', 'inner', 'only lever opens it');
  expect(await problemsOf(levelWith(...rooms), 'sealed-off')).toMatchObject([
    { object: 'outer', message: expect.stringContaining('no wire opens it') },
  ]);
});

test.each([
  ['a switch behind the first gate', [lever(0), wire('lever', 'use', 'open', 'inner')]],
  ['a trigger', [thing('trigger', 'mat', [3, 0]), wire('mat', 'enter', 'toggle', 'inner')]],
  ['a crate to break', [crate('box', [0, 3]), wire('box', 'destroyed', 'open', 'inner')]],
  [
    'a timer that a switch starts',
    [
      lever(0),
      timer({ running: false }),
      wire('lever', 'use', 'start', 'clock'),
      wire('clock', 'timer', 'open', 'inner'),
    ],
  ],
])('nothing is sealed off where %s opens the way', async (_, opener) => {
  expect(await problemsOf(levelWith(...rooms, ...opensOuter, ...opener), 'sealed-off')).toEqual([]);
});

test.each([
  ['never signals "enter"', wire('lever', 'enter', 'open', 'door')],
  ['"ignite" does not work on door', wire('lever', 'use', 'ignite', 'door')],
  ['stone is not flammable', wire('lever', 'use', 'ignite', 'stone')],
  ['nothing starts clock', wire('clock', 'timer', 'open', 'door')],
  ['its damage is 0', wire('lever', 'use', 'damage', 'stone', { amount: 0 })],
  ['stone is gone by then', wire('stone', 'destroyed', 'damage', 'stone')],
  ['it has no target', { kind: 'wire', source: 'lever' }],
])('a wire can do nothing where %s', async (words, idle) => {
  const level = levelWith(
    lever(-9),
    gate('door'),
    crate('stone', [5, 0], { flammable: false }),
    timer({ running: false }),
    wire('lever', 'use', 'open', 'door'),
    { ...idle, id: 'idle' },
  );
  await expectMendable(level, 'idle-wire', 'idle', words);
});

test('a closed gate across a patrol is a warning, and an open one is nothing', async () => {
  const problems = (open: boolean) =>
    problemsOf(
      levelWith(...wallWithDoor(10, 3), gate('door', 0, { open }), ...walker('npc', [-6, 0], [6, 0])),
      'unreachable-waypoint',
    );
  expect(await problems(false)).toMatchObject([{ severity: 'warning', cause: 'blocked' }]);
  expect(await problems(true)).toEqual([]);
});

test('a wire is copied with both its ends, removed with either, and may name only what can be wired', async () => {
  const level = levelWith(lever(-9), gate('door'), wire('lever', 'use', 'open', 'door', { id: 'wire' }));
  expect(objectsToCopy(level, new Set(['door']), KINDS)).toHaveLength(1);
  const transaction = new Transaction(level, KINDS);
  const [source, target] = insertCopies(
    transaction,
    objectsToCopy(level, new Set(['lever', 'door']), KINDS),
    { fromSameLevel: true },
  );
  transaction.remove(['door']);
  expect(transaction.level.objects.filter(({ kind }) => kind === 'wire')).toMatchObject([{ source, target }]);

  expect(await problemsOf(level, 'missing-reference')).toEqual([]);
  expect(
    await problemsOf(levelWith(lever(-9), wire('lever', 'use', 'open', 'block-0')), 'missing-reference'),
  ).toHaveLength(1);
});
