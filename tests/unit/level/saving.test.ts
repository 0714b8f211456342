import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRecord } from '#shared/base/values.ts';
import { writeLevel } from '#shared/compile/read-level.ts';
import { EMPTY_LEVEL } from '#shared/level/level.ts';
import { anyLevel, anyObject, AWKWARD_TEXTS, SEEDED } from './arbitraries.ts';
import { HEADER, levelOf, load, save } from './files.ts';

test('what is saved is strict JSON that loads as the same level and saves as the same text', () => {
  const property = fc.property(anyLevel, (level) => {
    const text = save(level);
    deepStrictEqual(JSON.parse(text).objects, level.objects);
    deepStrictEqual(load(text), level);
    expect(save(load(text))).toBe(text);
  });
  fc.assert(property, SEEDED);
});

test.each(AWKWARD_TEXTS)('the text %j survives wherever a user can put it', (text) => {
  const waypoint = {
    id: text,
    kind: 'waypoint',
    name: text,
    position: [0, 0, 0],
    tags: [text],
    info: { file: text, [text]: text },
    commands: [{ do: 'emit', event: text }],
    file: text,
    geometry: [{ file: text }],
  };
  const settings = { file: text, sounds: [{ file: text }] };
  const level = load(save(levelOf([waypoint], settings)));
  expect(level.objects).toEqual([waypoint]);
  expect(level.settings).toMatchObject(settings);
});

test('unknown fields survive at every depth, and __proto__ is only a key', () => {
  const own = '"__proto__": { "polluted": true }, "mine": [1, null]';
  const text = `{ ${HEADER}, ${own},
    "geometry": [{ "file": "a.obj", ${own}, "surfaces": [{ "role": "ignored", ${own} }] }],
    "agents": [{ "id": "a", "radius": 1, "height": 2, "climb": 1, "slope": 30, ${own} }],
    "bake": { ${own} }, "layers": [{ "id": "a", ${own} }],
    "objects": [
      { "id": "a", "kind": "destructible", "position": [0, 0, 0], "blast": { ${own} }, ${own} },
      { "id": "b", "kind": "waypoint", "position": [0, 0, 0], "commands": [{ "do": "wait", ${own} }] }] }`;
  const level = load(text);
  deepStrictEqual(JSON.parse(save(level)), JSON.parse(text));
  expect([level.settings.bake, level.objects[0], {}].filter((record) => 'polluted' in record)).toEqual([]);
});

test('keys are saved in one order at every depth, whatever order they were set in', () => {
  const reversed = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(reversed);
    if (!isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value)
        .map(([key, each]) => [key, reversed(each)])
        .toReversed(),
    );
  };
  const position = [0, 0, 0];
  const level = levelOf(
    [
      {
        id: 'a',
        kind: 'destructible',
        position,
        size: [1, { min: 1, max: 2 }, 1],
        blast: { radius: 1, damage: 2 },
      },
      {
        id: 'b',
        kind: 'waypoint',
        name: 'B',
        position,
        commands: [{ do: 'wait', seconds: { min: 1, max: 2 } }],
      },
    ],
    {
      geometry: [
        { file: 'a.obj', surfaces: [{ node: 'a', role: 'ignored' }], crop: { min: position, max: position } },
      ],
      bookmarks: [{ name: 'A', target: position, yaw: 0, pitch: 0, distance: 1 }],
    },
  );
  expect(save(reversed(level) as typeof level)).toBe(save(level));
});

test('changing one object changes no line of any other', () => {
  const property = fc.property(anyLevel, anyObject, fc.nat(), (level, replacement, pick) => {
    const place = pick % level.objects.length;
    const changed = { ...level, objects: level.objects.with(place, { ...replacement, id: 'changed' }) };
    const linesAlone = save({ ...EMPTY_LEVEL, objects: [level.objects[place]] }).split('\n').length;
    const ownLines = linesAlone - save(EMPTY_LEVEL).split('\n').length - 1;
    const after = new Set(save(changed).split('\n'));
    const lost = save(level)
      .split('\n')
      .filter((line) => !after.has(line));
    expect(lost.length).toBeLessThanOrEqual(ownLines);
  });
  fc.assert(property, SEEDED);
});

test('geometry paths follow a level that is saved elsewhere', () => {
  const level = levelOf([], { geometry: [{ file: 'art/a.obj' }, { file: 'D:/art/b.obj' }] });
  const filesIn = (text: string): string[] =>
    JSON.parse(text).geometry.map(({ file }: { file: string }) => file);
  expect(filesIn(writeLevel(level, '/game/copy/b.navlevel'))).toEqual([
    '../levels/art/a.obj',
    'D:/art/b.obj',
  ]);
  expect(filesIn(writeLevel(level))).toEqual(['/game/levels/art/a.obj', 'D:/art/b.obj']);
});
