import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chordOfPress, parseChord } from '../../../renderer/commands/chords.ts';
import { parseSettings, withBinding } from '../../../renderer/commands/settings-file.ts';
import { rememberingFilter } from '../../../renderer/state/remembering-filter.ts';
import { formatNumber, parseNumber } from '../../../renderer/ui/number-text.ts';
import { listUpdate, updatedList } from '../../../renderer/workers/mirror.ts';

describe('typed numbers', () => {
  const rules = { min: -5000, max: 5000, unit: 'm', step: 0.1, ranges: true };

  test.each([
    ['2.5', 2.5],
    [' 2,5 m', 2.5],
    ['−.5', -0.5],
    ['0,125', 0.125],
    ['1e3', 1000],
    ['0.1+0.2', 0.3],
    ['-2 * (1,5 + 1) - 6/4', -6.5],
    ['3..1', { min: 1, max: 3 }],
    ['-1.5 m..2 m', { min: -1.5, max: 2 }],
  ])('%s', (text, value) => expect(parseNumber(text, rules)).toEqual(value));

  test.each([
    ['', /Type a number/],
    ['1/0', /Type a number/],
    ['(1+2', /Type a number/],
    ['1 000', /Type a number/],
    ['0x10', /Type a number/],
    ['1..2..3', /Type a number/],
    ['1,250', /Type 1250 or 1\.250/],
    ['6000', /from -5000 to 5000 m/],
  ])('"%s" is refused with the reason', (text, reason) => expect(parseNumber(text, rules)).toMatch(reason));

  test('what is shown reads back as it was', () => {
    const shown = fc.integer({ min: -5_000_000, max: 5_000_000 }).map((millimetres) => millimetres / 1000);
    fc.assert(
      fc.property(shown, (value) => parseNumber(formatNumber(value), rules) === value),
      { seed: 1 },
    );
  });
});

describe('shortcuts', () => {
  const press = (key: string, code: string, held = {}) =>
    chordOfPress({ key, code, ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...held });

  test('a press is spelled the same on any layout', () => {
    expect(press('z', 'KeyY', { ctrlKey: true })).toBe('Ctrl+Z');
    expect(press('я', 'KeyZ', { metaKey: true })).toBe('Ctrl+Z');
    expect(press('&', 'Digit7', { shiftKey: true })).toBe('Shift+7');
    expect(press('ArrowUp', 'ArrowUp')).toBe('Up');
    expect(press(' ', 'Space')).toBe('Space');
    expect(press('Shift', 'ShiftLeft', { shiftKey: true })).toBeUndefined();
  });

  test('people may spell a chord their own way', () => {
    expect(parseChord('shift + CMD + k')).toBe('Ctrl+Shift+K');
    expect(parseChord('Option+ArrowLeft')).toBe('Alt+Left');
    expect(parseChord('Hyper+K')).toBeUndefined();
  });

  test('a bad entry in the settings is named with its line, and the others apply', () => {
    const text =
      '\uFEFF{ "shortcuts": {\r\n"a.one": "Ctrl+Nope",\r\n"a.two": ["esc", "F5"], "a.three": null, } }';
    const { bindings, faults } = parseSettings(text, 'settings.json', ['a.one', 'a.two', 'a.three']);
    expect(Object.fromEntries(bindings)).toEqual({ 'a.two': ['Escape', 'F5'], 'a.three': [] });
    expect(faults.map((fault) => fault.message)).toEqual([
      expect.stringMatching(/^settings\.json, line 2: "Ctrl\+Nope"/),
    ]);
  });

  test('rebinding keeps comments, and can go back to the default', () => {
    const bound = withBinding('// mine\n{}', 'a.one', ['F5']);
    expect(bound).toContain('// mine');
    expect(parseSettings(bound, 'settings.json', ['a.one']).bindings.get('a.one')).toEqual(['F5']);
    expect(
      parseSettings(withBinding(bound, 'a.one', undefined), 'settings.json', ['a.one']).bindings.size,
    ).toBe(0);
  });
});

test('a mirrored list ends up the same, and only new items cross', () => {
  const list = fc.uniqueArray(fc.integer({ min: 0, max: 20 }));
  const property = fc.property(list, list, (before, after) => {
    const update = listUpdate(before, after);
    expect(updatedList(before, update)).toEqual(after);
    expect(update.added).toEqual(after.filter((item) => !before.includes(item)));
  });
  fc.assert(property, { seed: 1 });
});

test('a remembering filter agrees with a plain one', () => {
  const lists = fc.array(fc.array(fc.integer({ min: 0, max: 5 }), { maxLength: 4 }));
  const property = fc.property(lists, (sequence) => {
    const isEven = (number: number) => number % 2 === 0;
    const filter = rememberingFilter(isEven);
    for (const list of sequence) expect(filter(list)).toEqual(list.filter(isEven));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
