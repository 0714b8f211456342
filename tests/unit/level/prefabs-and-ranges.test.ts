import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodeText } from '#shared/base/text.ts';
import { BUILT_IN_PREFABS } from '#shared/kinds/built-in-prefabs.ts';
import { KINDS } from '#shared/kinds/index.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { parsePrefab, type Prefab, prefabFieldsOf, serializePrefab } from '#shared/level/prefab.ts';
import { Resolver } from '#shared/level/resolver.ts';
import { SEEDED, valuesOf } from './arbitraries.ts';
import { faultOf, prefabNamed } from './files.ts';

function resolved(fields: Partial<LevelObject>, prefabs: Prefab[] = [], seed = 0) {
  const object = { id: 'a', kind: 'destructible', position: [0, 0, 0], ...fields };
  return new Resolver(KINDS, [...BUILT_IN_PREFABS, ...prefabs], seed).resolve(object);
}

describe('prefabs', () => {
  test("an object's own value beats its prefab's, which beats the default", () => {
    expect(resolved({ prefab: 'barrel', health: 0 })).toMatchObject({
      health: 0,
      shape: 'cylinder',
      rotation: 0,
    });
  });

  test('a record is overridden in part, or switched off with null', () => {
    expect(resolved({ prefab: 'barrel', blast: { radius: 9 } }).blast).toMatchObject({
      radius: 9,
      damage: 100,
    });
    expect(resolved({ prefab: 'barrel', blast: null }).blast).toBeUndefined();
  });

  test("a user's prefab replaces the built-in one of its name", () => {
    expect(resolved({}).health).toBe(40);
    expect(resolved({}, [prefabNamed('crate', { kind: 'destructible', health: 7 })]).health).toBe(7);
  });

  test('one that is missing or of another kind gives nothing', () => {
    const guard = prefabNamed('guard', { kind: 'npc', rotation: 90 });
    expect(resolved({ prefab: 'guard' }, [guard])).toMatchObject({
      prefab: 'guard',
      rotation: 0,
      health: 50,
    });
    expect(resolved({ prefab: 'gone' })).toMatchObject({ prefab: 'gone', health: 50 });
  });

  test('places and references are not taken from one', () => {
    const guard = prefabNamed('guard', { kind: 'npc', speed: 3, position: [1, 2, 3], patrol: 'round' });
    expect(guard.values).toEqual({ speed: 3 });
  });

  test.each([...KINDS.values()])('any $name prefab is saved with all that it was read with', (kind) => {
    const property = fc.property(valuesOf(prefabFieldsOf(kind), true), (values) => {
      const prefab = prefabNamed('a', { ...values, kind: kind.name });
      const text = serializePrefab(prefab);
      expect(Object.keys(JSON.parse(text))).toEqual(expect.arrayContaining(Object.keys(values)));
      expect(parsePrefab(encodeText(text), 'a.prefab.json', KINDS)).toEqual(prefab);
    });
    fc.assert(property, { ...SEEDED, numRuns: 15 });
  });

  test('a value that was never set is not written', () => {
    const text = serializePrefab({ id: 'a', kind: 'npc', name: 'A', values: { faction: undefined } });
    expect(JSON.parse(text)).not.toHaveProperty('faction');
  });

  test.each([
    [{ kind: 'destructable' }, 'line 4', 'Did you mean "destructible"?'],
    [{ kind: 'npc', speed: 'fast' }, 'line 5', 'speed must be a number'],
    [{ version: 2 }, 'line 3', 'from a newer Navwright'],
  ])('%j is refused by line', (fields, place, reason) => {
    expect(faultOf(() => prefabNamed('bad', fields))).toEqual({
      file: '/game/levels/prefabs/bad.prefab.json',
      place,
      reason: expect.stringContaining(reason),
    });
  });
});

describe('ranges', () => {
  const wide = { min: 1, max: 1000 };

  test('a roll lies in its range, and no other field changes it', () => {
    const end = fc.double({ min: 0, max: 100, noNaN: true });
    const property = fc.property(end, end, fc.nat(), (a, b, seed) => {
      const health = { min: Math.min(a, b), max: Math.max(a, b) };
      const roll = resolved({ health }, [], seed).health;
      expect(roll).toBeGreaterThanOrEqual(health.min);
      expect(roll).toBeLessThanOrEqual(health.max);
      expect(resolved({ size: [wide, 1, 1], position: [5, 0, 0], health }, [], seed).health).toBe(roll);
    });
    fc.assert(property, SEEDED);
  });

  test('each seed, object, field and side rolls its own', () => {
    const prefabs = [
      prefabNamed('crate', {
        kind: 'destructible',
        health: wide,
        size: [wide, wide, wide],
        blast: { radius: wide },
      }),
    ];
    const instances = [resolved({}, prefabs), resolved({}, prefabs, 1), resolved({ id: 'b' }, prefabs)];
    const rolls = instances.flatMap(({ health, size, blast }) =>
      [health, size, (blast as { radius: number }).radius].flat(),
    );
    expect(new Set(rolls.filter((roll) => typeof roll === 'number')).size).toBe(15);
  });

  test("a command's argument rolls, and info that looks like a range does not", () => {
    const waypoint = resolved({ kind: 'waypoint', info: wide, commands: [{ do: 'wait', seconds: wide }] });
    expect(waypoint).toMatchObject({ info: wide, commands: [{ do: 'wait', seconds: expect.any(Number) }] });
  });
});
