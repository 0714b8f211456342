import { expect, test } from 'vitest';
import { checkObjects } from '#shared/checks/objects.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { levelOf } from './levels.ts';

test.each([
  ['npc', 'player', ['reserved-id']],
  ['destructible', 'player', ['reserved-id']],
  ['npc', 'player-2', []],
  ['player-start', 'player', []],
  ['waypoint', 'player', []],
  ['faction', 'player', []],
])('a %s with the id "%s" has the problems %j', (kind, id, codes) => {
  const problems = checkObjects(
    levelOf([{ kind, id, position: [0, 0, 0] }]),
    new LevelCompiler([], 1).resolver,
  );
  expect(problems.map(({ code }) => code)).toEqual(codes);
});
