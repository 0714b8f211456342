import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KINDS } from '#shared/kinds/index.ts';
import { objectsToCopy } from '#shared/level/copies.ts';
import { type Edit, History } from '#shared/level/history.ts';
import { fieldsOf, kindOf } from '#shared/level/kind.ts';
import type { Level } from '#shared/level/level.ts';
import { findObject, idMaker } from '#shared/level/object-index.ts';
import { essentialsOf, referencesOf } from '#shared/level/references.ts';
import { snapshotLevel } from '#shared/level/serialize-level.ts';
import { Transaction } from '#shared/level/transaction.ts';
import { anyLevel, anyObject, isRequired, SEEDED, settingChanges } from './arbitraries.ts';
import { load, save } from './files.ts';
import { insertCopies } from './insert-copies.ts';

const picks = fc.array(fc.nat(50), { minLength: 1, maxLength: 4 });

function idsAt({ objects }: Level, places: number[]): string[] {
  return objects.length > 0 ? places.map((place) => objects[place % objects.length].id) : [];
}

const insertion = anyObject.map((object): Edit => (transaction) => {
  transaction.insert([{ ...object, id: idMaker(transaction.level.objects)(object.kind) }]);
});

/** Gives every object of a kind new values, and resets the optional fields that are not among them. */
const update = anyObject.map(({ id: _id, kind, ...values }): Edit => (transaction) => {
  const optional = Object.entries(fieldsOf(kindOf(KINDS, { kind }))).filter(
    ([, field]) => !isRequired(field),
  );
  const resets = Object.fromEntries(optional.map(([key]) => [key, undefined]));
  const ids = transaction.level.objects.filter((object) => object.kind === kind).map(({ id }) => id);
  transaction.update(ids, { ...resets, ...values });
});

const removal = picks.map((places): Edit => (transaction) => {
  transaction.remove(idsAt(transaction.level, places));
});

const copying = fc.tuple(picks, fc.boolean()).map(([places, fromSameLevel]): Edit => (transaction) => {
  const { level } = transaction;
  insertCopies(transaction, objectsToCopy(level, new Set(idsAt(level, places)), KINDS), { fromSameLevel });
});

const settingsChange = settingChanges.map((changes): Edit => (transaction) => {
  transaction.updateSettings(changes);
});

const edit = fc
  .array(fc.oneof(insertion, update, removal, copying, settingsChange), { minLength: 1, maxLength: 3 })
  .map(
    (parts): Edit =>
      (transaction) =>
        parts.forEach((part) => part(transaction)),
  );

const gesture = fc.record({
  previews: fc.array(edit, { minLength: 1, maxLength: 2 }),
  ending: fc.constantFrom('commit', 'commit', 'commit', 'roll back', 'undo'),
});

test('any edits can be undone, redone, saved and loaded', () => {
  const property = fc.property(anyLevel, fc.array(gesture, { maxLength: 8 }), (original, gestures) => {
    const history = new History(original, KINDS);
    // Copies, so that an edit which changed a level in place would be caught.
    const states = [structuredClone(original)];
    for (const { previews, ending } of gestures) {
      for (const preview of previews) history.preview(preview);
      const shown = structuredClone(history.level);
      if (ending === 'roll back') history.rollBack();
      if (ending === 'undo') history.goTo(history.done - 1);
      if (ending === 'commit' && history.commit('Edit')) states.splice(history.done, Infinity, shown);
      deepStrictEqual(history.level, states[history.done]);
    }

    expect(history.steps).toHaveLength(states.length - 1);
    for (const count of [0, ...states.keys(), 0, states.length - 1]) {
      history.goTo(count);
      const { level } = history;
      deepStrictEqual(level, states[count]);
      expect(level.objects.every((object) => findObject(level, object.id) === object)).toBe(true);
    }
    deepStrictEqual(load(save(history.level)), history.level);
    deepStrictEqual(load(snapshotLevel(history.level)), history.level);
  });
  fc.assert(property, SEEDED);
});

test('removing objects drops the references to them and no others', () => {
  const targetsIn = (level: Level, id: string): string[] =>
    referencesOf(findObject(level, id)!, KINDS).map(({ target }) => target);
  const property = fc.property(anyLevel, picks, (level, places) => {
    const picked = idsAt(level, places);
    const transaction = new Transaction(level, KINDS);
    transaction.remove(picked);
    const bereft = level.objects.filter((each) =>
      essentialsOf(each, KINDS).some((id) => picked.includes(id)),
    );
    const gone = [...picked, ...bereft.map(({ id }) => id)];

    const kept = level.objects.map(({ id }) => id).filter((id) => !gone.includes(id));
    expect(transaction.level.objects.map(({ id }) => id)).toEqual(kept);
    for (const id of kept) {
      expect(targetsIn(transaction.level, id)).toEqual(
        targetsIn(level, id).filter((each) => !gone.includes(each)),
      );
    }
  });
  fc.assert(property, SEEDED);
});

test('copies refer to each other as their originals do', () => {
  const property = fc.property(anyLevel, (level) => {
    const transaction = new Transaction(level, KINDS);
    const ids = insertCopies(transaction, level.objects, { fromSameLevel: true });
    const copyOf = new Map(level.objects.map(({ id }, place) => [id, ids[place]]));
    level.objects.forEach((original, place) => {
      const wanted = referencesOf(original, KINDS).flatMap(({ target }) => copyOf.get(target) ?? []);
      const copy = findObject(transaction.level, ids[place])!;
      expect(referencesOf(copy, KINDS).map(({ target }) => target)).toEqual(wanted);
    });
  });
  fc.assert(property, SEEDED);
});
