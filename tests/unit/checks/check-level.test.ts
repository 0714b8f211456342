import { describe, expect, it } from 'vitest';
import { checkLevel } from '#shared/checks/check-level.ts';
import type { NewObject, Problem } from '#shared/checks/problem.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { Level, LevelSettings } from '#shared/level/level.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { inlineBaker } from '../bake/scenes.ts';
import { block, EAST, fixed, levelOf, slab, wallWithDoor, WEST } from './levels.ts';

async function problemsOf(level: Level): Promise<Problem[]> {
  const input = new LevelCompiler([], 0).bakeInput(level, []);
  const { meshes } = await inlineBaker().bake(input);
  return checkLevel(structuredClone({ level, prefabs: [], input, meshes }));
}

const check = (objects: readonly NewObject[], settings?: Partial<LevelSettings>): Promise<Problem[]> =>
  problemsOf(levelOf(objects, settings));
const waypoint = (id: string, position: Vec3): NewObject => ({ id, kind: 'waypoint', position });
const route = (mode: string, east = EAST): NewObject[] => [
  waypoint('west', WEST),
  waypoint('east', east),
  { id: 'route', kind: 'group', waypoints: ['west', 'east'], mode },
];
const square = (x: number, half: number): Vec3[] => [
  [x - half, 0, -1],
  [x - half, 0, 1],
  [x + half, 0, 1],
  [x + half, 0, -1],
];
const yard = slab(14, 10);
const islands = [slab(4, 4, WEST), slab(4, 4, EAST)];
const guard = { id: 'guard', kind: 'npc', position: WEST };
const agents = [DEFAULT_AGENT, { ...DEFAULT_AGENT, id: 'ogre', radius: 1, height: 3 }];

const FAULTS: [string, NewObject[], Partial<Problem>][] = [
  [
    'a narrow door',
    [...wallWithDoor(10, 0.7), ...route('loop')],
    { code: 'unreachable-waypoint', severity: 'error', cause: 'gap-too-narrow', object: 'east' },
  ],
  [
    'a crate in the door',
    [...wallWithDoor(10, 1.6), { kind: 'destructible', position: [0, 0, 0] }, ...route('ping-pong')],
    { code: 'unreachable-waypoint', severity: 'warning', cause: 'blocked' },
  ],
  [
    'a stop in mid-air',
    route('loop', [4, 5, 0]),
    { code: 'unreachable-waypoint', severity: 'error', cause: 'no-floor', object: 'east' },
  ],
  [
    'a stop under a large blocker',
    [{ kind: 'destructible', position: EAST, size: [4, 1, 4] }, ...route('once')],
    { code: 'unreachable-waypoint', severity: 'warning', cause: 'blocked' },
  ],
  [
    'a spawn cut off from its start',
    [
      block([-5, 0, 3.5], [3, 0.7, 3]),
      { ...guard, position: [-5, 0.7, 3.5], patrol: 'route', start: 'east' },
      ...route('loop'),
    ],
    { code: 'unreachable-waypoint', cause: 'step-too-high', object: 'east' },
  ],
  [
    'an NPC off the mesh',
    [{ ...guard, position: [12, 0, 0], patrol: 'route' }, ...route('loop')],
    { code: 'off-mesh', severity: 'error', object: 'guard' },
  ],
  [
    'a waypoint off the mesh',
    [waypoint('lost', [0, -4, 0])],
    { code: 'off-mesh', severity: 'warning', object: 'lost' },
  ],
  [
    'a seed point off the mesh',
    [{ kind: 'seed', position: [0, 0, 9] }],
    { code: 'off-mesh', cause: 'no-floor' },
  ],
  [
    'a missing group',
    [{ ...guard, patrol: 'gone' }],
    { code: 'missing-reference', severity: 'error', object: 'guard' },
  ],
  [
    'a missing stop',
    [waypoint('west', WEST), { kind: 'group', waypoints: ['gone', 'west', 'gone'] }],
    { code: 'missing-reference' },
  ],
  ['a missing agent', [{ ...guard, agent: 'gone' }], { code: 'missing-reference' }],
  [
    'a missing agent in a list',
    [{ kind: 'link', from: WEST, to: EAST, agents: ['gone'] }],
    { code: 'missing-reference' },
  ],
  ['a missing layer', [{ ...guard, layer: 'gone' }], { code: 'missing-reference' }],
  [
    'a missing prefab',
    [{ kind: 'destructible', position: EAST, prefab: 'gone' }],
    { code: 'missing-prefab' },
  ],
  [
    'a start outside the patrol',
    [{ ...guard, patrol: 'route', start: 'other' }, waypoint('other', [0, 0, 2]), ...route('loop')],
    { code: 'start-off-route', severity: 'warning' },
  ],
  ['an empty group', [{ kind: 'group' }], { code: 'empty-group' }],
  [
    'a link into the void',
    [{ kind: 'link', from: WEST, to: [11, 0, 0] }],
    { code: 'dangling-link', position: [11, 0, 0] },
  ],
  ['a patch by itself', [{ kind: 'patch', points: square(12, 2) }], { code: 'isolated-patch' }],
  [
    'a bow tie',
    [
      {
        kind: 'cut',
        points: [
          [0, 0, 0],
          [2, 0, 2],
          [2, 0, 0],
          [0, 0, 2],
        ],
      },
    ],
    { code: 'self-crossing-outline', position: [1, 0, 1] },
  ],
];

describe.each(FAULTS)('%s', (_name, objects, expected) => {
  it('is the one problem, and each fix mends it', async () => {
    const level = levelOf([yard, ...objects]);
    const problems = await problemsOf(level);
    expect(problems).toMatchObject([expected]);
    expect(problems[0].fixes.length).toBeGreaterThan(0);
    for (const fix of problems[0].fixes) expect(await problemsOf(fixed(level, fix)), fix.label).toEqual([]);
  });
});

it('passes over layers that are off', async () => {
  const faulty = FAULTS.flatMap(([, objects]) => objects).map((object, index) => ({
    ...object,
    id: `off-${index}`,
    layer: 'off',
  }));
  const group = { kind: 'group', waypoints: ['west', 'east'] };
  const stops = [waypoint('west', WEST), { ...waypoint('east', [40, 0, 0]), layer: 'off' }];
  expect(await check([yard, group, ...stops, ...faulty], { layers: [{ id: 'off', off: true }] })).toEqual([]);
});

it('walks a group only in the directions of its mode', async () => {
  const drop = { kind: 'link', from: WEST, to: EAST, twoWay: false };
  expect(await check([...islands, drop, ...route('once')])).toEqual([]);
  for (const mode of ['loop', 'ping-pong', 'random']) {
    expect(await check([...islands, drop, ...route(mode)])).toMatchObject([
      { object: 'west', cause: 'blocked' },
    ]);
  }
});

it("walks a group on its NPCs' meshes", async () => {
  const objects = [yard, ...wallWithDoor(10, 1.6), ...route('loop')];
  expect(await check(objects, { agents: agents.toReversed() })).toEqual([]);
  expect(await check([...objects, { ...guard, patrol: 'route' }], { agents })).toEqual([]);
  const problems = await check([...objects, { ...guard, patrol: 'route', agent: 'ogre' }], { agents });
  expect(problems.map(({ message }) => message)).toEqual([
    'route, as ogre, cannot reach east from west: gap 1.60 m wide, this agent is 2.00 m wide.',
  ]);
});

it('accepts a patch that bridges, or that a link leads to', async () => {
  expect(await check([...islands, { kind: 'patch', points: square(0, 3) }, ...route('loop')])).toEqual([]);
  expect(
    await check([
      yard,
      { kind: 'patch', points: square(12, 2) },
      { kind: 'link', from: EAST, to: [12, 0, 0] },
    ]),
  ).toEqual([]);
});

it('reports an agent that has no mesh once', async () => {
  const problems = await check(
    [slab(14, 2), ...route('loop'), { ...guard, patrol: 'route', agent: 'ogre' }],
    { agents },
  );
  expect(problems).toMatchObject([{ code: 'agent-without-mesh', severity: 'error', object: 'guard' }]);
});

it('lists every broken leg, but probes only the first few', async () => {
  const places = Array.from({ length: 20 }, (_, index): Vec3 => [5 * index, 0, 0]);
  const stops = places.map((place, index) => waypoint(`stop-${index}`, place));
  const group = { kind: 'group', mode: 'once', waypoints: stops.map(({ id }) => id) };
  const problems = await check([...places.map((place) => slab(3, 3, place)), ...stops, group]);
  expect(problems).toHaveLength(19);
  expect(problems.filter(({ cause }) => cause === 'no-floor')).toHaveLength(8);
});

it('finds a grid that is too fine to export, but not a fine one in a small volume', async () => {
  const volume = { id: 'cells', kind: 'nav-volume', position: [0, -1, 0], cellSize: 0.01 };
  expect(await check([slab(20, 20), volume])).toMatchObject([
    { code: 'grid-too-large', severity: 'error', object: 'cells' },
  ]);
  expect(await check([slab(20, 20), { ...volume, size: [1, 2, 1] }])).toEqual([]);
});
