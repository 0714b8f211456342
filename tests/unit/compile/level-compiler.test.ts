import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { KINDS } from '#shared/kinds/index.ts';
import type { Level } from '#shared/level/level.ts';
import { Transaction } from '#shared/level/transaction.ts';
import { anyLevel, SEEDED } from '../level/arbitraries.ts';
import { levelOf, load, save } from '../level/files.ts';

const position = [0, 0, 0];

function compiled(level: Level) {
  const compiler = new LevelCompiler([], level.settings.seed);
  return { ...compiler.bakeInput(level, []), ...compiler.markup(level) };
}

test('any level compiles to the same after a save and a load, with every range rolled', () => {
  const property = fc.property(anyLevel, (level) => {
    const { solids, waypoints, npcs, destructibles, blockers, areas, cuts, links } = compiled(level);
    expect(compiled(load(save(level)))).toMatchObject({
      waypoints,
      npcs,
      destructibles,
      blockers,
      areas,
      cuts,
      links,
    });
    expect(solids.every(({ positions }) => positions.every(Number.isFinite))).toBe(true);
    const commands = waypoints.map((waypoint) => waypoint.commands);
    expect(JSON.stringify([commands, npcs, destructibles, blockers, areas, cuts, links])).not.toContain(
      '"max":',
    );
  });
  fc.assert(property, { ...SEEDED, numRuns: 50 });
});

test('only what was edited compiles to something new', () => {
  const level = levelOf(
    ['block', 'ramp', 'destructible', 'area'].map((kind) => ({ id: kind, kind, position })),
  );
  const compiler = new LevelCompiler([], 0);
  const transaction = new Transaction(level, KINDS);
  transaction.update(['ramp'], { rotation: 90 });
  const [before, after] = [level, transaction.level].map((each) => compiler.bakeInput(each, []));
  expect(after.solids[0]).toBe(before.solids[0]);
  expect(after.solids[1]).not.toEqual(before.solids[1]);
  expect(after.blockers[0]).toBe(before.blockers[0]);
  expect(after.areas?.[0]).toBe(before.areas?.[0]);
});

test('a layer that is off is left out, and one that is hidden is not', () => {
  const objects = ['block', 'destructible', 'area', 'npc'].map((kind) => ({
    id: kind,
    kind,
    position,
    layer: 'a',
  }));
  const countsWith = (layer: object) => {
    const { solids, blockers, areas, npcs } = compiled(levelOf(objects, { layers: [{ id: 'a', ...layer }] }));
    return [solids, blockers, areas, npcs].map((list) => list?.length);
  };
  expect(countsWith({ hidden: true })).toEqual([1, 1, 1, 1]);
  expect(countsWith({ off: true })).toEqual([0, 0, 0, 0]);
});

test('the game receives no reference to what is missing, off or of the wrong kind', () => {
  const level = levelOf(
    [
      { id: 'on', kind: 'waypoint', position },
      { id: 'off', kind: 'waypoint', position, layer: 'night' },
      { id: 'round', kind: 'group', waypoints: ['off', 'on', 'gone', 'bob'] },
      { id: 'bob', kind: 'npc', position, patrol: 'on', start: 'off', agent: 'gone' },
    ],
    { layers: [{ id: 'night', off: true }], agents: [{ id: 'first' }, { id: 'second' }] },
  );
  expect(compiled(level)).toMatchObject({
    groups: [{ waypoints: ['on'] }],
    npcs: [{ patrol: undefined, start: undefined, agent: 'first' }],
  });
});

test.each([
  [2, 0.2, 10],
  [2.1, 0.3, 7],
  [1, 0.3, 4],
  [0.1, 0.2, 1],
])('%d m of stairs with a %d m riser have %i equal steps', (height, riser, count) => {
  const [{ positions }] = compiled(
    levelOf([{ id: 'a', kind: 'stairs', position, size: [1, height, 4], riser }]),
  ).solids;
  const heights = new Set(positions.filter((_, index) => index % 3 === 1));
  expect([...heights]).toEqual(
    Array.from({ length: count + 1 }, (_, step) => expect.closeTo((step * height) / count)),
  );
});
