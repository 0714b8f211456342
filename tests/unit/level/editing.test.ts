import { describe, expect, test } from 'vitest';
import { KINDS } from '#shared/kinds/index.ts';
import { objectsToCopy } from '#shared/level/copies.ts';
import { type Edit, History } from '#shared/level/history.ts';
import { EMPTY_LEVEL, type Level } from '#shared/level/level.ts';
import { findObject, idMaker } from '#shared/level/object-index.ts';
import { Transaction } from '#shared/level/transaction.ts';
import { levelOf } from './files.ts';
import { insertCopies } from './insert-copies.ts';

const PATROL = levelOf(
  [
    { id: 'gate', kind: 'waypoint', position: [0, 0, 0] },
    { id: 'well', kind: 'waypoint', position: [4, 0, 0] },
    { id: 'round', kind: 'group', waypoints: ['gate', 'well', 'gate'] },
    {
      id: 'guard',
      kind: 'npc',
      position: [1, 0, 1],
      patrol: 'round',
      start: 'gate',
      layer: 'cast',
      locked: true,
    },
  ],
  { layers: [{ id: 'cast' }] },
);

function historyAfter(...edits: Edit[]): History {
  const history = new History(PATROL, KINDS);
  for (const edit of edits) {
    history.preview(edit);
    history.commit('Edit');
  }
  return history;
}

function rename(name: string): Edit {
  return (transaction) => transaction.update(['gate'], { name });
}

describe('history', () => {
  test('deleting a waypoint mends its route and its NPC in the same step', () => {
    const history = historyAfter((transaction) => transaction.remove(['gate']));
    expect(findObject(history.level, 'round')?.waypoints).toEqual(['well']);
    expect(findObject(history.level, 'guard')).not.toHaveProperty('start');
    expect(history.steps).toHaveLength(1);
    history.goTo(0);
    expect(history.level).toEqual(PATROL);
  });

  test('an edit that changes nothing is no step', () => {
    const history = historyAfter(
      (transaction) => transaction.update(['gate', 'nobody'], { position: [0, 0, 0] }),
      (transaction) => transaction.remove(['nobody']),
      (transaction) => transaction.updateSettings({ bake: { cellSize: undefined } }),
    );
    expect(history.steps).toEqual([]);
  });

  test('an edit after an undo drops what could have been redone', () => {
    const history = historyAfter(rename('One'), rename('Two'));
    history.goTo(1);
    history.preview(rename('Three'));
    history.commit('Rename');
    history.goTo(99);
    expect([history.done, findObject(history.level, 'gate')?.name]).toEqual([2, 'Three']);
  });

  test('a preview that throws leaves the last one showing', () => {
    const history = historyAfter();
    history.preview(rename('Shown'));
    const failing: Edit = (transaction) => {
      rename('Lost')(transaction);
      transaction.insert([PATROL.objects[1]]);
    };
    expect(() => history.preview(failing)).toThrow('The id "well" is taken.');
    expect(findObject(history.level, 'gate')?.name).toBe('Shown');
    expect(history.committed).toBe(PATROL);
  });

  test('an edit shares the objects that it does not touch', () => {
    expect(historyAfter(rename('Gate')).level.objects[1]).toBe(PATROL.objects[1]);
  });

  test('two new objects cannot share an id', () => {
    const [gate] = PATROL.objects;
    expect(() => new Transaction(EMPTY_LEVEL, KINDS).insert([gate, gate])).toThrow('is taken');
  });
});

describe('copies', () => {
  function pasted(ids: string[], into: Level, fromSameLevel: boolean) {
    const transaction = new Transaction(into, KINDS);
    insertCopies(transaction, objectsToCopy(PATROL, new Set(ids), KINDS), { fromSameLevel });
    return transaction.level.objects.slice(into.objects.length);
  }

  test('a route brings its stops', () => {
    expect(pasted(['round'], EMPTY_LEVEL, false)).toMatchObject([
      { id: 'gate-1' },
      { id: 'well-1' },
      { id: 'round-1', waypoints: ['gate-1', 'well-1', 'gate-1'] },
    ]);
  });

  test('in the same level, a copy keeps its outside references and its layer, and is unlocked', () => {
    expect(pasted(['guard'], PATROL, true)).toEqual([
      { id: 'guard-1', kind: 'npc', position: [1, 0, 1], patrol: 'round', start: 'gate', layer: 'cast' },
    ]);
  });

  test('in another level, it does not take up with strangers that have the same ids', () => {
    expect(pasted(['guard'], PATROL, false)).toEqual([{ id: 'guard-1', kind: 'npc', position: [1, 0, 1] }]);
  });
});

describe('new ids', () => {
  test('count on from the highest with the same stem', () => {
    const nextId = idMaker(['wall-7', 'wall-02', 'wall-east-30', 'wall-x', 'wall'].map((id) => ({ id })));
    expect(['wall', 'wall', 'wall-east', 'npc'].map(nextId)).toEqual([
      'wall-8',
      'wall-9',
      'wall-east-31',
      'npc-1',
    ]);
  });

  test('stay unique past what a float can count', () => {
    const nextId = idMaker([
      { id: 'a-999999999999999' },
      { id: 'a-1000000000000000' },
      { id: 'b-9007199254740993' },
    ]);
    expect(['a', 'b'].map(nextId)).toEqual(['a-1000000000000001', 'b-9007199254740994']);
  });
});

describe('a command that names a group', () => {
  const wait = { do: 'wait', seconds: 1 };
  const level = levelOf([
    { id: 'post', kind: 'waypoint', position: [0, 0, 0], commands: [wait, { do: 'switch', group: 'night' }] },
    { id: 'night', kind: 'group' },
  ]);
  const commandsAfter = (id: string, edit: Edit) => {
    const transaction = new Transaction(level, KINDS);
    edit(transaction);
    return findObject(transaction.level, id)?.commands;
  };
  const copyOf = (count: number, fromSameLevel: boolean) =>
    commandsAfter('post-1', (change) =>
      insertCopies(change, level.objects.slice(0, count), { fromSameLevel }),
    );

  test('names the copy when both are copied, and no stranger in another level', () => {
    expect(copyOf(2, true)).toEqual([wait, { do: 'switch', group: 'night-1' }]);
    expect(copyOf(1, true)).toEqual([wait, { do: 'switch', group: 'night' }]);
    expect(copyOf(1, false)).toStrictEqual([wait, { do: 'switch' }]);
  });

  test('lets go of a deleted group, whose id the next one may get', () => {
    expect(commandsAfter('post', (change) => change.remove(['night']))).toStrictEqual([
      wait,
      { do: 'switch' },
    ]);
  });
});
