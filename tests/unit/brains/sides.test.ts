import { expect, test } from 'vitest';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { EMPTY_LEVEL } from '#shared/level/level.ts';
import { Transaction } from '#shared/level/transaction.ts';
import { rename } from '../../../renderer/actions/rename.ts';

const compiler = new LevelCompiler([], 1);
const npc = (id: string, fields: object) => ({ id, kind: 'npc', position: [0, 0, 0], ...fields });

test.each([
  [{ faction: 'red' }, 'rifle'],
  [{ faction: 'red', brain: 'guard' }, 'rifle'],
  [{ faction: 'red', brain: 'own' }, 'rifle'],
  [{ faction: 'red', weapon: 'pistol' }, 'pistol'],
  [{ faction: 'red', weapon: 'unarmed' }, undefined],
  [{ faction: 'red', prefab: 'civilian' }, undefined],
  [{ prefab: 'guard', weapon: 'unarmed' }, undefined],
  [{ brain: 'guard' }, undefined],
])('an NPC with %j carries %s', (fields, weapon) => {
  const objects = [npc('n', fields), { id: 'own', kind: 'brain', graph: { states: [{ id: 'a' }] } }];
  expect(compiler.scenario({ ...EMPTY_LEVEL, objects }).npcs[0].weapon).toBe(weapon);
});

test.each([
  ['Watch', 'Watch'],
  [undefined, 'f'],
  ['Raiders', 'f'],
])('those who name a faction follow it to the name %s', (name, word) => {
  const objects = [
    { id: 'g', kind: 'faction', name: 'Raiders', neutral: ['guards', 'wolves'] },
    { id: 'f', kind: 'faction', name: 'guards' },
    npc('by-name', { faction: 'guards' }),
    npc('by-prefab', { prefab: 'guard' }),
    { ...npc('door', { faction: 'guards' }), kind: 'spawner' },
    npc('other', { faction: 'Raiders' }),
    npc('none', {}),
  ];
  const transaction = new Transaction({ ...EMPTY_LEVEL, objects }, KINDS);
  rename(transaction, compiler.resolver, 'f', name);
  const [other, renamed, ...members] = transaction.level.objects;
  expect([renamed.name, other.neutral]).toEqual([name, ['f', 'wolves']]);
  expect(members.map(({ faction }) => faction)).toEqual([word, word, word, 'Raiders', undefined]);
});
