import { expect, test } from 'vitest';
import { ACTION_NAMES, ACTIONS, DEFAULT_CONTROLS } from '../../../renderer/first-person/controls/actions.ts';
import {
  parseControls,
  withAction,
  withSetting,
} from '../../../renderer/first-person/controls/controls-file.ts';
import { KEY_NAMES, parseKeyName, usualLabelOf } from '../../../renderer/first-person/controls/key-names.ts';

const parse = (text: string) => parseControls(text, 'controls.json');

test('no key is the default of two actions, and none is Ctrl', () => {
  const keys = ACTION_NAMES.flatMap((action) => ACTIONS[action].keys);
  expect(new Set(keys).size).toBe(keys.length);
  expect(keys.filter((key) => !KEY_NAMES.includes(key) || key.startsWith('Control'))).toEqual([]);
});

test('a key can be written by its name or by its label', () => {
  for (const key of KEY_NAMES) expect([key, usualLabelOf(key)].map(parseKeyName)).toEqual([key, key]);
  expect(['w', ' left shift', 'Shift', '1', 'wheel UP', 'Meta'].map(parseKeyName)).toEqual([
    'KeyW',
    'ShiftLeft',
    'ShiftLeft',
    'Digit1',
    'WheelUp',
    undefined,
  ]);
});

test('what is written replaces the defaults, and takes its keys from them', () => {
  const { settings, faults } = parse(`// mine
    { "invert": true, "fieldOfView": 80,
      "actions": { "jump": ["e", "MouseRight"], "crouch": { "mode": "toggle" }, "reload": null, "fire": "X", } }`);
  expect(faults).toEqual([]);
  expect(settings).toMatchObject({
    invert: true,
    fieldOfView: 80,
    sensitivity: DEFAULT_CONTROLS.sensitivity,
  });
  expect(settings.actions).toMatchObject({
    jump: { keys: ['KeyE', 'MouseRight'], mode: 'once' },
    use: { keys: [] },
    crouch: { keys: ['KeyC'], mode: 'toggle' },
    reload: { keys: [] },
    fire: { keys: ['KeyX'], mode: 'continuous' },
  });
});

test.each([
  ['"sensitivity": 50', '"sensitivity" must be a number from 0.005 to 2 (°/px), not 50.'],
  ['"invert": "yes"', '"invert" must be true or false'],
  ['"sensitivty": 1', 'no setting "sensitivty". Did you mean "sensitivity"?'],
  ['"actions": []', '"actions" must look like'],
  ['"actions": { "jmup": "X" }', 'no action "jmup"'],
  ['"actions": { "__proto__": "X" }', 'no action "__proto__"'],
  ['"actions": { "jump": ["X", "Spcae"] }', '"Spcae" is not a key'],
  ['"actions": { "jump": "Esc" }', 'Escape always leaves'],
  ['"actions": { "jump": { "key": "X" } }', 'no setting "key". Did you mean "keys"?'],
  ['"actions": { "jump": { "mode": "often" } }', '"mode" must be once or continuous or toggle'],
  ['"actions": { "pause": { "mode": "once" } }', 'has no "mode"'],
])('%s is named with its line, and has its default', (entry, reason) => {
  const { settings, faults } = parse(`{\n"turnSpeed": 90,\n${entry}\n}`);
  expect(faults.map(({ message }) => message)).toEqual([expect.stringContaining(reason)]);
  expect(faults[0].message).toMatch(/controls\.json.*line 3/);
  expect(DEFAULT_CONTROLS).toMatchObject({ sensitivity: settings.sensitivity, invert: settings.invert });
  expect(settings).toMatchObject({ turnSpeed: 90, actions: { jump: { keys: ['Space'], mode: 'once' } } });
});

test('broken JSON and a newer version are refused', () => {
  expect(() => parse('{\n"invert": true\n"actions": {} }')).toThrow(/line 3.*a comma is missing/);
  expect(() => parse('{ "format": "navwright-controls", "version": 2 }')).toThrow(/newer Navwright/);
  expect(() => parse('[]')).toThrow(/must look like/);
});

test('writing gives a new file a version, keeps comments, and moves a key from one action to another', () => {
  const first = withSetting('', ['invert'], true).replace('"invert"', '// for flying\n"invert"');
  const text = withAction(first, ACTIONS, 'jump', { keys: ['Space', 'KeyF'], mode: 'continuous' });
  expect(text).toContain('"version": 1');
  expect(text).toContain('// for flying');
  expect(parse(text)).toMatchObject({
    faults: [],
    settings: {
      invert: true,
      actions: { jump: { keys: ['Space', 'KeyF'], mode: 'continuous' }, fire: { keys: ['MouseLeft'] } },
    },
  });
});
