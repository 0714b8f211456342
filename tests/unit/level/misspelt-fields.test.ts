import { expect, test } from 'vitest';
import { KINDS } from '#shared/kinds/index.ts';
import { findMisspeltFields } from '#shared/level/misspelt-fields.ts';
import { levelOf, prefabNamed } from './files.ts';

function faultsOf(fields: object) {
  return findMisspeltFields(levelOf([{ id: 'bob', kind: 'npc', position: [0, 0, 0], ...fields }]), KINDS);
}

test('a slip is named with its object and the field that was meant', () => {
  const message = 'Bob has a field "speeed", which is ignored. Did you mean "speed"?';
  expect(faultsOf({ name: 'Bob', speeed: 3 })).toEqual([
    { object: 'bob', path: ['speeed'], meant: 'speed', message },
  ]);
});

test.each([
  [{ Speed: 3 }, 'speed'],
  [{ colour: '#000000' }, 'color'],
  [{ nmae: 'Bob' }, 'name'],
  [{ kind: 'link', from: [0, 0, 0], to: [1, 0, 0], two_way: false }, 'twoWay'],
  [{ kind: 'destructible', flamable: true }, 'flammable'],
  [{ kind: 'destructible', blast: { raduis: 2 } }, 'radius'],
  [{ kind: 'waypoint', commands: [{ do: 'look' }, { do: 'wait', second: 2 }] }, 'seconds'],
])('%j means %s', (fields, meant) => {
  expect(faultsOf(fields).map((fault) => fault.meant)).toEqual([meant]);
});

test.each<object>([
  { notes: 'a', team: 1, uid: 5, loot: { speeed: 1 }, constructor: 1, x: 1 },
  { speed: 1, speed2: 2 },
  { kind: 'waypoint', info: { nmae: 'a' } },
])("%j is the user's own", (fields) => {
  expect(faultsOf(fields)).toEqual([]);
});

test('settings and prefabs are checked too', () => {
  const level = levelOf([], {
    object: [],
    agents: [{ id: 'a', raduis: 1 }],
    bake: { cell_size: 0.1 },
    geometry: [{ file: 'a.obj', scael: 2 }],
  });
  const faults = findMisspeltFields(level, KINDS, [prefabNamed('keg', { kind: 'destructible', helth: 1 })]);
  expect(faults.map(({ meant }) => meant)).toEqual(['scale', 'radius', 'cellSize', 'objects', 'health']);
  expect(faults[1].message).toContain('The level has a field "agents[0].raduis"');
  expect(faults[4].message).toContain('keg.prefab.json has a field "helth"');
});
