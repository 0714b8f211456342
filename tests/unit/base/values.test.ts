import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundTo, sameValue, withChanges, withItemMoved } from '#shared/base/values.ts';

test('any JSON value is the same as its copy', () => {
  const property = fc.property(fc.json(), (text) => sameValue(JSON.parse(text), JSON.parse(text)));
  fc.assert(property, { seed: 1 });
});

test.each([
  [{ a: 1, b: 2 }, { b: 2, a: 1 }, true],
  [{ a: undefined }, {}, true],
  [{ a: undefined }, { b: 1 }, false],
  [{ a: null }, {}, false],
  [[], {}, false],
  [[1], [1, 2], false],
  [JSON.parse('{ "__proto__": {} }'), { b: 1 }, false],
  [JSON.parse('{ "__proto__": {} }'), {}, false],
])('%o and %o are the same: %s', (a, b, same) => {
  expect([sameValue(a, b), sameValue(b, a)]).toEqual([same, same]);
});

test('changes make a copy, and undefined takes a key out', () => {
  const original = Object.freeze<Record<string, unknown>>({ a: 1, b: 2, c: null });
  expect(withChanges(original, { a: undefined, b: 0, d: false })).toStrictEqual({ b: 0, c: null, d: false });
});

test('an item moves either way', () => {
  expect([withItemMoved([1, 2, 3], 0, 2), withItemMoved([1, 2, 3], 2, 1)]).toEqual([
    [2, 3, 1],
    [1, 3, 2],
  ]);
});

test('rounding leaves neither noise nor a negative zero', () => {
  expect([roundTo(0.1 + 0.2, 3), roundTo(-0.0001, 3), roundTo(-2.6, 0)]).toEqual([0.3, 0, -3]);
});
