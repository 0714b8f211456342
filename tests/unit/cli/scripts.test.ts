import { expect, test } from 'vitest';
import { lua } from '#shared/runtime/lua.ts';
import { loadSimulation } from '#shared/runtime/sim.ts';
import { json, read, run, setUpCommandLine, write, YARD } from './command-line.ts';

setUpCommandLine();

const writeLevel = (name: string, objects: object[]) =>
  write(name, JSON.stringify({ ...YARD, objects: [...YARD.objects, ...objects] }));
const script = (id: string, ...source: string[]) => ({ id, kind: 'script', source });

test('a level, its pack and a game run a script alike, and a game must say whether it wants to', () => {
  writeLevel('dice.navlevel', [
    script('dice', 'function on_tick() level.set(tostring({}), math.random()) end'),
  ]);
  json('bake dice.navlevel -o dice.navpack');
  const { hash } = json('simulate dice.navlevel --seconds 1');
  expect(json('simulate dice.navpack --seconds 1').hash).toBe(hash);

  const pack = read('dice.navpack');
  const [game, plain] = [loadSimulation(pack, { lua }), loadSimulation(pack, { lua: false })];
  game.reload(pack);
  expect([...game.update(1), ...plain.update(1)]).toEqual([]);
  expect(game.hash()).toBe(hash);
  expect(plain.hash()).not.toBe(hash);
  expect(() => loadSimulation(pack)).toThrow(/has scripts.*navwright\/lua/);
  expect(() => loadSimulation(read('yard.navpack')).reload(pack)).toThrow(/has scripts/);
});

test('simulate finishes the run, names the line that failed, and exits with 1', () => {
  writeLevel('loop.navlevel', [
    script('flow', 'function on_tick(time)', '  while time == 0.5 do end', 'end'),
  ]);
  const inputs = JSON.stringify([{ time: 0.75, do: 'evaluate', code: 'print(world.position("well"))' }]);
  const { status, stdout, stderr } = run('simulate loop.navlevel --seconds 1 --inputs -', inputs);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: loop.navlevel: script "flow", line 2, at 0.5 s: it ran for too long.*\n$/);
  expect(stdout).toMatch(/flow stopped at line 2[^]*console printed: \(6.00, 0.00, 0.00\)[^]*Hash/);

  const repair = JSON.stringify([
    { time: 0.75, do: 'tune', changes: { scripts: [{ id: 'flow', name: '', source: '' }] } },
  ]);
  expect(run('simulate loop.navlevel --seconds 1 --inputs -', repair)).toMatchObject({ status: 0, stderr });
});

test('check lists scripts that cannot load and calls that find nothing, and trusts a script with a gate', () => {
  const call = (type: string, from: string, name: string) => ({
    type,
    args: { script: from, function: name },
  });
  const objects = (opener: string) => [
    script('broken', '', 'function (', 'end'),
    script('good', `function greet() ${opener} end`),
    { id: 'gate', kind: 'gate', position: [0, 0, 4], size: [0.6, 3, 2] },
    { id: 'lever', kind: 'switch', position: [-3, 0, 0] },
    { id: 'sound', kind: 'wire', source: 'lever', target: 'good', do: 'call', function: 'greet' },
    { id: 'slip', kind: 'wire', source: 'lever', target: 'good', do: 'call', function: 'great' },
    {
      id: 'mind',
      kind: 'brain',
      graph: {
        states: [
          { id: 'a', action: call('script', 'god', 'greet') },
          { id: 'b', action: call('script', 'broken', 'any') },
        ],
        transitions: [{ id: 't', from: 'a', to: 'b', when: [call('script-test', 'good', '')] }],
      },
    },
  ];
  const problemsWith = (opener: string) => {
    writeLevel('faults.navlevel', objects(opener));
    const { status, stdout } = run('check faults.navlevel --json');
    expect(status).toBe(1);
    return JSON.parse(stdout).problems.map(
      ({ code, message }: Record<string, string>) => `${code}: ${message}`,
    );
  };
  const errors = [
    "faulty-script: broken has an error on line 2: <name> expected near '('.",
    'missing-function: mind cannot make its call: there is no script "god". Did you mean "good"?',
    'missing-function: mind cannot make its call: no function is named.',
    'missing-function: slip cannot make its call: the script "good" has no global function "great". Did you mean "greet"?',
  ];
  expect(problemsWith('world.open("gate")')).toEqual(errors);
  expect(problemsWith('')).toEqual([...errors, expect.stringMatching(/^sealed-off: gate/)]);
});
