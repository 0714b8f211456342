import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatCount } from '#shared/base/text.ts';
import { readLevel } from '#shared/compile/read-level.ts';
import { IMPORT_LIMITS } from '#shared/formats/import-limits.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { History } from '#shared/level/history.ts';
import { EMPTY_LEVEL } from '#shared/level/level.ts';
import { LARGEST_JSON_BYTES, LEVEL_LIMITS } from '#shared/level/limits.ts';
import { meshOfGeometry } from '#shared/level/mesh-edit/convert.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { MOST_CELLS } from '#shared/nav/nav-grid.ts';
import { terrain } from '../bake/scenes.ts';
import { faultOf, LEVEL_FILE, levelOf, save } from './files.ts';

const many = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));
const squads = (count: number) => many(count, (index) => ({ id: `s${index}`, kind: 'squad' }));
const agents = (count: number) => many(count, (index) => ({ id: `a${index}` }));
const patch = (count: number) => ({
  id: 'pond',
  kind: 'patch',
  points: many(count, (index) => [index, 0, index % 2]),
});

test('a level of too many objects is refused', () => {
  const fault = faultOf(() => levelOf(squads(LEVEL_LIMITS.objects + 1)));
  expect(fault?.reason).toContain('objects must be a list of at most 100,000');
});

test('an edit may fill a level, but not overfill it', () => {
  const [last, extra, ...objects] = squads(LEVEL_LIMITS.objects + 1);
  const history = new History({ ...EMPTY_LEVEL, objects }, KINDS);
  history.preview((level) => level.insert([last]));
  history.commit('Add');
  history.preview((level) => level.insert([extra]));
  expect(() => history.commit('Add')).toThrow('a level holds at most 100,000 objects');
  expect(history.level.objects).toHaveLength(LEVEL_LIMITS.objects);
});

test('agents and the points of a polygon are read up to their limits, and refused past them', () => {
  expect(faultOf(() => levelOf([patch(1000)], { agents: agents(64) }))).toBeUndefined();
  expect(faultOf(() => levelOf([], { agents: agents(65) }))?.reason).toContain(
    'agents must be a list of at most 64',
  );
  expect(faultOf(() => levelOf([patch(1001)]))?.reason).toContain(
    'points of "pond" must be a list of at most 1,000',
  );
});

test('a file too large to read is refused, and never written', () => {
  const fault = faultOf(() => readLevel(new Uint8Array(LARGEST_JSON_BYTES + 1), LEVEL_FILE));
  expect(fault?.reason).toContain('larger than 64 MB');
  // Three bytes each, so it is the bytes that count and not the characters.
  const name = '€'.repeat(LARGEST_JSON_BYTES / 3 + 1);
  expect(() => save({ ...EMPTY_LEVEL, objects: [{ id: 'a', kind: 'squad', name }] })).toThrow(
    /larger than 64 MB, and could not be opened again/,
  );
});

test('an editable mesh is not made of too many triangles', () => {
  expect(() => meshOfGeometry([terrain(317, 317, () => 0)], DEFAULT_AGENT)).toThrow(
    '200,000 triangles at most',
  );
});

test('the manual gives the limits of the source', () => {
  const { bytes: _bytes, ...counts } = IMPORT_LIMITS;
  const manual = readFileSync('docs/limits.md', 'utf8');
  for (const limit of [...Object.values(LEVEL_LIMITS), ...Object.values(counts), MOST_CELLS])
    expect(manual).toMatch(new RegExp(`\\| ${formatCount(limit)}[ ;]`));
});
