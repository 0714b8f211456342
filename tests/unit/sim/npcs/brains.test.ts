import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkObjects } from '#shared/checks/objects.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { readLevel } from '#shared/compile/read-level.ts';
import { BUILT_IN_BRAINS, BUILT_IN_WEAPONS } from '#shared/kinds/built-in-minds.ts';
import type { BrainGraph, BrainSpec } from '#shared/sim/npcs/brains/graph.ts';
import { validateBrain } from '#shared/sim/npcs/brains/validate.ts';
import { LIBRARY } from '#shared/sim/npcs/library/index.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { run, slab, stageOf } from '../stages.ts';
import { brain, detailOf, group, npc, only, simulationOf, targetsOf, waypoint } from './scenes.ts';

type Tree = [type: string, args?: Record<string, string | number | boolean>, ...children: Tree[]];

function nodesOf([type, args, ...children]: Tree, id = 'r'): NonNullable<BrainGraph['nodes']> {
  const ids = children.map((_, index) => `${id}${index}`);
  return [
    { id, type, args, children: ids },
    ...children.flatMap((child, index) => nodesOf(child, ids[index])),
  ];
}

const say = (event: string): Tree => ['emit', { event }];
const wait = (seconds: number): Tree => ['wait', { seconds }];
const is = (key: string, value: string): Tree => ['compare', { key, value }];
const after = (seconds: number, next: Tree): Tree => ['sequence', {}, wait(seconds), next];
const NO: Tree = ['armed'];
const thinking = (graph: object, blackboard = {}) =>
  stageOf([slab(4, 4), brain('b', graph, blackboard), npc('n', [0, 0, 0], { brain: 'b' })]).then(
    (stage) => new Simulation(stage, 1),
  );
const tune = (graph: BrainGraph, blackboard = {}) => ({
  do: 'tune' as const,
  changes: { brains: [{ id: 'b', name: '', blackboard, graph }] },
});

/** What the tree says and when, and how it ends. */
async function story(tree: Tree) {
  const simulation = await thinking({
    states: [{ id: 'run', tree: 'r' }, { id: 'succeeded' }, { id: 'failed' }],
    transitions: ['succeeded', 'failed'].map((to) => ({
      id: `to-${to}`,
      from: 'run',
      to,
      when: [{ type: to }],
    })),
    nodes: nodesOf(tree),
  });
  const said = only(run(simulation, 5), 'emitted').map(({ target, time }) => `${target}@${Math.round(time)}`);
  return [...said, detailOf(simulation, 'n').state].join(' ');
}

test.each<[string, Tree, string]>([
  ['a sequence runs in order', ['sequence', {}, say('a'), wait(2), say('b')], 'a@0 b@2 succeeded'],
  ['a sequence stops at a failure', ['sequence', {}, say('a'), NO, say('b')], 'a@0 failed'],
  ['a selector stops at a success', ['selector', {}, NO, say('a'), say('b')], 'a@0 succeeded'],
  ['a selector of failures fails', ['selector', {}, NO, NO], 'failed'],
  ['a parallel waits for all', ['parallel', {}, after(2, say('a')), after(1, say('b'))], 'b@1 a@2 succeeded'],
  [
    'a parallel may end with the first',
    ['parallel', { until: 'first' }, after(2, say('a')), wait(1)],
    'succeeded',
  ],
  ['a parallel fails with any', ['parallel', {}, after(2, say('a')), after(1, NO)], 'failed'],
  ['an inverter turns failure to success', ['inverter', {}, NO], 'succeeded'],
  ['an inverter turns success to failure', ['inverter', {}, wait(1)], 'failed'],
  ['a succeeder succeeds', ['succeeder', {}, after(1, NO)], 'succeeded'],
  ['a failer fails', ['failer', {}, say('a')], 'a@0 failed'],
  ['a repeat counts', ['repeat', { times: 3 }, after(1, say('a'))], 'a@1 a@2 a@3 succeeded'],
  ['a repeat may end at a failure', ['repeat', { untilFailure: true }, after(1, NO)], 'succeeded'],
  [
    'a cooldown refuses for a time',
    ['repeat', {}, ['cooldown', { seconds: 2 }, say('a')]],
    'a@0 a@2 a@4 run',
  ],
  [
    'the blackboard counts',
    [
      'repeat',
      { untilFailure: true },
      [
        'sequence',
        {},
        ['compare', { key: '__proto__', is: 'below', value: 2 }],
        ['add', { key: '__proto__' }],
        say('a'),
      ],
    ],
    'a@0 a@0 succeeded',
  ],
])('%s', async (_name, tree, expected) => {
  expect(await story(tree)).toBe(expected);
});

test.each<[Tree, string, string]>([
  [
    ['selector', {}, ['sequence', {}, is('go', 'true'), say('a')], after(3, say('b'))],
    'interrupt',
    'a@1 succeeded',
  ],
  [['sequence', {}, ['inverter', {}, is('go', 'true')], wait(3), say('b')], 'recheck', 'failed'],
])('a change cuts %j short, unless %s is off', async ([type, , ...children], option, expected) => {
  const beside = (args = {}): Tree => [
    'parallel',
    {},
    after(1, ['set', { key: 'go', value: true }]),
    [type, args, ...children],
  ];
  expect(await story(beside())).toBe(expected);
  expect(await story(beside({ [option]: false }))).toBe('b@3 succeeded');
});

describe('state machines', () => {
  const isOn = [{ type: 'compare', args: { key: 'on', value: true } }];
  const states = ['a', 'b', 'c'].map((id) => ({ id }));
  const history = (events: Parameters<typeof only>[0]) =>
    only(events, 'state').map(({ time, target, reason }) => `${time} ${target}: ${reason}`);

  test('a timed transition is taken on the tick, and one from any state skips those it excepts', async () => {
    const transitions = [
      { id: 'any', to: 'c', except: ['a'], when: isOn },
      { id: 'timed', from: 'a', to: 'b', after: 1.35 },
    ];
    expect(history(run(await thinking({ states, transitions }, { on: true }), 3))).toEqual([
      '0 a: starts here',
      '1.35 b: spent 1.35 s in a',
      '1.4 c: on is equal to true',
    ]);
  });

  test('a delayed transition needs its conditions to hold without a break', async () => {
    const graph = { states, transitions: [{ id: 't', from: 'a', to: 'b', when: isOn, delay: 2 }] };
    const switches = [1, 2.5, 3].map((time, index) => ({ time, ...tune(graph, { on: index !== 1 }) }));
    expect(history(run(await thinking(graph), 6, switches)).at(-1)).toBe('5 b: on is equal to true, for 2 s');
  });

  test('an edit keeps the state and its running nodes, and a lost state starts the brain again', async () => {
    const graph = (word: string) => ({
      states: [{ id: 'a', tree: 'r' }],
      nodes: nodesOf(after(3, say(word))),
    });
    const simulation = await thinking(graph('old'));
    const edited = { ...graph('new'), states: [{ id: 'first' }, ...graph('').states] };
    const events = run(simulation, 4, [{ time: 2, ...tune(edited) }]);
    expect(only(events, 'emitted')).toMatchObject([{ time: 3, target: 'new' }]);
    expect(detailOf(simulation, 'n').activeNodes).toEqual(['a', 'r', 'r0']);
    expect(history(run(simulation, 1, [{ time: 4, ...tune({ states: [{ id: 'z' }] }) }]))).toEqual([
      '4 z: its brain was edited',
    ]);
  });

  test("a brain that is only a tree gives its running action as the NPC's state", async () => {
    const events = run(await simulationOf([npc('n', [0, 0, 0], { prefab: 'wanderer' })]), 60);
    expect(targetsOf(events, 'state').slice(0, 4)).toEqual(['wander', 'look around', 'wander', 'wait']);
  });
});

describe('validation', () => {
  const read = (objects: object[]) =>
    readLevel(
      new TextEncoder().encode(JSON.stringify({ format: 'navwright-level', version: 1, objects })),
      '/a.navlevel',
    );
  const problemsOf = (objects: object[]) => checkObjects(read(objects), new LevelCompiler([], 0).resolver);

  test('the built-in brains and weapons are level objects with no problem', () => {
    const brains = [...BUILT_IN_BRAINS.values()].map((spec) => ({ ...spec, kind: 'brain' }));
    const weapons = [...BUILT_IN_WEAPONS.values()].map((spec) => ({ ...spec, kind: 'weapon' }));
    expect(problemsOf([...brains, ...weapons])).toEqual([]);
    expect(problemsOf([npc('guard', [0, 0, 0], { brain: 'guard', weapon: 'pistol' })])).toEqual([]);
  });

  test("a scenario carries each built-in that it uses once, and the level's own of that id wins", async () => {
    const guards = ['a', 'b'].map((id) => npc(id, [0, 0, 0], { prefab: 'guard' }));
    const { scenario } = await stageOf([guards, { id: 'rifle', kind: 'weapon', damage: 1 }]);
    expect(scenario).toMatchObject({ brains: [{ id: 'guard' }], weapons: [{ id: 'rifle', damage: 1 }] });
  });

  test('a switch to a group that is not there is a problem', () => {
    const commands = ['g', 'gone'].map((id) => ({ do: 'switch', group: id }));
    expect(problemsOf([waypoint('w', [0, 0, 0], commands), group('g', ['w'])])).toMatchObject([
      { code: 'missing-reference', object: 'w', fixes: [{ set: { commands: [commands[0]] } }] },
    ]);
  });

  test('a faulty graph is a problem of the level, and a malformed one names its place', () => {
    expect(problemsOf([brain('b', { start: 'x' })])).toMatchObject([{ code: 'faulty-brain', object: 'b' }]);
    expect(() => read([brain('b', { states: [{ id: 'a', at: 3 }] })])).toThrow(
      /at of "a" must be two numbers/,
    );
  });

  test.each<[BrainGraph, string | undefined, RegExp]>([
    [{}, undefined, /empty/],
    [{ nodes: nodesOf(['wiat']) }, 'r', /not in the library. Did you mean "wait"/],
    [{ nodes: nodesOf(wait(-1)) }, 'r', /must be a number from 0/],
    [{ nodes: nodesOf(['wait', { second: 1 }]) }, 'r', /Did you mean "seconds"/],
    [{ nodes: nodesOf(['inverter']) }, 'r', /exactly one child/],
    [{ nodes: nodesOf(['wait', {}, NO]) }, 'r', /cannot have children/],
    [{ nodes: [{ id: 'r', type: 'sequence', children: ['r'] }] }, 'r', /under itself/],
    [{ nodes: [{ id: 'r', type: 'sequence', children: ['x'] }] }, 'r', /"x", which is not there/],
    [{ states: [{ id: 'a' }], nodes: nodesOf(after(1, NO)) }, 'r', /never run/],
    [{ states: [{ id: 'a' }, { id: 'b' }] }, 'b', /cannot be reached/],
    [{ states: [{ id: 'a' }, { id: 'a' }] }, 'a', /used twice/],
    [{ states: [{ id: 'a', action: { type: 'armed' } }] }, 'a', /as its action/],
    [{ states: [{ id: 'a' }], transitions: [{ id: 't', from: 'a', to: 'x', after: 1 }] }, 't', /not a state/],
    [{ states: [{ id: 'a' }], transitions: [{ id: 't', from: 'a', to: 'a' }] }, 't', /taken at once/],
  ])('%j has one problem, at %s', (graph, at, message) => {
    expect(validateBrain(graph).map((problem) => [problem.at, problem.message])).toEqual([
      [at, expect.stringMatching(message)],
    ]);
  });
});

test('no graph crashes or hangs a run, even swapped in halfway, and every state has a reason', async () => {
  const entries = LIBRARY.flatMap((section) => section.entries);
  const id = fc.constantFrom('a', 'b', 'c', 'd', '__proto__');
  const value = fc.constantFrom(0, 1, -1, 1e9, true, '', 'run', 'attack', 'post');
  const call = fc
    .constantFrom(...entries, { id: 'unknown', parameters: {} })
    .chain(({ id: type, parameters }) =>
      fc.record({
        type: fc.constant(type),
        not: fc.boolean(),
        args: fc.dictionary(fc.constantFrom('x', ...Object.keys(parameters)), value, { maxKeys: 2 }),
      }),
    );
  const few = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { maxLength: 5 });
  const maybe = <Item>(item: fc.Arbitrary<Item>) => fc.option(item, { nil: undefined, freq: 2 });
  const graphs = fc.record({
    start: maybe(id),
    states: few(fc.record({ id, action: maybe(call), tree: maybe(id) })),
    transitions: few(
      fc.record({
        id,
        from: maybe(id),
        to: id,
        when: fc.array(call, { maxLength: 1 }),
        delay: maybe(fc.constant(0.1)),
      }),
    ),
    nodes: few(
      fc
        .tuple(
          id,
          fc.oneof(
            call,
            fc.record({ type: fc.constantFrom(...LIBRARY[0].entries.map((entry) => entry.id)) }),
          ),
          few(id),
        )
        .map(([name, node, children]) => ({ ...node, id: name, children })),
    ),
  });
  const soldier = (name: string, x: number, faction: string) =>
    npc(name, [x, 0, 0], { brain: 'b', weapon: 'rifle', squad: 'q', faction, rotation: x > 0 ? -90 : 90 });
  const crew = [soldier('n', -4, 'red'), soldier('m', 4, 'blue'), { id: 'q', kind: 'squad' }];
  const stage = await stageOf([slab(20, 20), brain('b', {}), crew]);
  const property = fc.property(graphs, graphs, (first: BrainSpec['graph'], second: BrainSpec['graph']) => {
    validateBrain(first);
    const simulation = new Simulation(stage, 1);
    const events = run(simulation, 3, [
      { time: 0, ...tune(first) },
      { time: 1.5, ...tune(second) },
    ]);
    expect(only(events, 'state').filter(({ reason }) => !reason)).toEqual([]);
    expect(detailOf(simulation, 'n').state).not.toBe('');
    expect(simulation.crowd.positions.every(Number.isFinite)).toBe(true);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});
