import { describe, expect, it } from 'vitest';
import { checkLevel } from '#shared/checks/check-level.ts';
import { writeCsv } from '#shared/formats/csv.ts';
import { fixed, levelOf, sceneOfLevel, slab, wallWithDoor } from '../checks/levels.ts';

const GATE = { id: '__proto__', kind: 'gate', position: [0, 0, 3], size: [0.6, 3, 2] };
const OBJECTS = [slab(20, 10), ...wallWithDoor(10, 2, { z: 3 }), GATE];
const { input, mesh } = await sceneOfLevel(levelOf(OBJECTS));

const withTest = (fields: object) =>
  levelOf([...OBJECTS, { kind: 'path-test', name: 'Across', from: [-4, 0, 0], to: [4, 0, 0], ...fields }]);
const problemsOf = (level: ReturnType<typeof levelOf>) =>
  checkLevel({ level, prefabs: [], input, meshes: [mesh] }).filter(({ code }) => code === 'failed-path-test');
const opened = [GATE.id];

describe('a path test', () => {
  it.each([
    { expect: 'unreachable' },
    { expect: 'partial', maxLength: 6 },
    { expect: 'off-mesh', to: [0, 30, 0] },
    { opened, maxLength: 11, maxCost: 20, maxExpansions: 50 },
    { opened, graph: 'grid', algorithm: 'jps' },
  ])('passes with %j', (fields) => {
    expect(problemsOf(withTest(fields))).toEqual([]);
  });

  it.each([
    [{}, /^Across fails: the status is unreachable, not found\.$/],
    [{ opened, expect: 'unreachable' }, /the status is found, not unreachable/],
    [{ opened, maxLength: 8 }, /the path is 9\.\d\d m long, over its budget of 8 m\./],
    [
      { opened, maxCost: 8, maxExpansions: 0 },
      /the path costs .* of 8 m; the search expands \d+ nodes, over its budget of 0/,
    ],
  ])('fails with %j, until its result is accepted', (fields, message) => {
    const level = withTest(fields);
    const [problem] = problemsOf(level);
    expect(problem).toMatchObject({
      severity: 'error',
      position: [-4, 0, 0],
      message: expect.stringMatching(message),
    });
    expect(problemsOf(fixed(level, problem.fixes[0]))).toEqual([]);
  });

  it.each([
    [{ opened: ['gone'] }, 'there is no blocker "gone"'],
    [{ agent: 'giant' }, 'There is no agent "giant"'],
    [{ algorithm: 'jps' }, 'it cannot be run'],
  ])('says why %j cannot be run', (fields, message) => {
    expect(problemsOf(withTest(fields)).map((problem) => problem.message)).toEqual([
      expect.stringContaining(message),
    ]);
  });

  it('names its blockers as references', () => {
    const level = withTest({ opened: ['gone', GATE.id] });
    const problems = checkLevel({ level, prefabs: [], input, meshes: [mesh] });
    const missing = problems.filter(({ code }) => code === 'missing-reference');
    expect(missing.map(({ message }) => message)).toEqual([expect.stringContaining('"gone" under Opened')]);
    expect(problemsOf(fixed(level, missing[0].fixes[0]))).toEqual([]);
  });

  it('fails where nothing is walkable at all', async () => {
    const level = levelOf(withTest({}).objects.slice(-1));
    const empty = await sceneOfLevel(level);
    const problems = checkLevel({ level, prefabs: [], input: empty.input, meshes: [empty.mesh] });
    expect(problems.map(({ message }) => message)).toContain(
      'Across fails: the status is off-mesh, not found.',
    );
  });
});

it('CSV keeps text as text, and numbers as numbers', () => {
  const rows = [
    ['=1+1', '+a', '-b', '@c', ' =d', '\tx'],
    ['a,b', 'say "hi"', 'two\nlines', 'a;=b', 'Tür', -1.5, undefined],
  ];
  expect(writeCsv(rows)).toBe(
    `\uFEFF'=1+1,'+a,'-b,'@c,' =d,"'\tx"\r\n"a,b","say ""hi""","two\nlines","a;=b",Tür,-1.5,\r\n`,
  );
});
