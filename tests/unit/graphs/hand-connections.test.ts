import { expect, it } from 'vitest';
import { checkLevel } from '#shared/checks/check-level.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import type { Level } from '#shared/level/level.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { inlineBaker } from '../bake/scenes.ts';
import { EAST, fixed, levelOf, slab, wallWithDoor, WEST } from '../checks/levels.ts';

async function problemsOf(level: Level) {
  const input = new LevelCompiler([], 0).bakeInput(level, []);
  const { meshes } = await inlineBaker().bake(input);
  return checkLevel({ level, prefabs: [], input, meshes });
}

const ends = (east = EAST) => [
  { id: 'west', kind: 'waypoint', position: WEST, connections: ['near', 'east'] },
  { id: 'near', kind: 'waypoint', position: [WEST[0], 0, 1] },
  { id: 'east', kind: 'waypoint', position: east },
];

it('reports a connection with no way on foot, and the fix keeps the others', async () => {
  const level = levelOf([slab(4, 4, WEST), slab(4, 4, EAST), ...ends()]);
  const problems = await problemsOf(level);
  expect(problems).toMatchObject([{ code: 'broken-connection', object: 'west' }]);
  const mended = fixed(level, problems[0].fixes[0]);
  expect(mended.objects.find(({ id }) => id === 'west')?.connections).toEqual(['near']);
  expect(await problemsOf(mended)).toEqual([]);
});

it('is content if one agent can walk it, by a detour or not', async () => {
  const agents = [{ ...DEFAULT_AGENT, id: 'ogre', radius: 1 }, DEFAULT_AGENT];
  const objects = [slab(14, 10), ...wallWithDoor(10, 1.6), ...ends([EAST[0], 0, 3.5])];
  expect(await problemsOf(levelOf(objects, { agents }))).toEqual([]);
  expect(await problemsOf(levelOf(objects, { agents: [agents[0]] }))).toMatchObject([
    { code: 'broken-connection' },
  ]);
});

it('leaves an end that is off the mesh to the check for that', async () => {
  expect(await problemsOf(levelOf([slab(14, 10), ...ends([40, 0, 0])]))).toMatchObject([
    { code: 'off-mesh' },
  ]);
});
