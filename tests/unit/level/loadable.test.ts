import { expect, test } from 'vitest';
import { checkObjects } from '#shared/checks/objects.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { addAgentLike, removeAgent, renameAgent } from '#shared/level/agents.ts';
import { type Edit, History } from '#shared/level/history.ts';
import { EMPTY_LEVEL } from '#shared/level/level.ts';

function edited(history: History, edit: Edit) {
  history.preview(edit);
  history.commit('edit');
  return history.level;
}

const guard = { id: 'guard', kind: 'npc', position: [0, 0, 0] };

test('an edit that could not be loaded again is refused whole', () => {
  const history = new History({ ...EMPTY_LEVEL, objects: [guard] }, KINDS);
  const before = history.level;
  expect(() => edited(history, (level) => level.update(['guard'], { position: [0, NaN, 0] }))).toThrow(
    /position\[1\] of "guard" must be a number/,
  );
  expect(() => edited(history, (level) => level.updateSettings({ bake: { tileSize: 2 } }))).toThrow(
    /bake\.tileSize/,
  );
  expect(history.level).toBe(before);
  expect(history.steps).toEqual([]);
});

test('renaming or removing an agent mends the objects that name it', () => {
  const seed = (id: string, agents: string[]) => ({ id, kind: 'seed', position: [0, 0, 0], agents });
  const history = new History(EMPTY_LEVEL, KINDS);
  edited(history, (level) => {
    const added = addAgentLike(level, 0);
    level.insert([{ ...guard, agent: added }, seed('both', ['human', added]), seed('one', [added])]);
  });
  const named = () => history.level.objects.map((object) => object.agent ?? object.agents);
  edited(history, (level) => renameAgent(level, 'agent-1', 'ogre'));
  expect(named()).toEqual(['ogre', ['human', 'ogre'], ['ogre']]);
  edited(history, (level) => removeAgent(level, 'ogre'));
  expect(named()).toEqual([undefined, ['human'], ['ogre']]);
});

test('an export target follows its agent to a new name', () => {
  const exports = [{ file: '/a.bin', agent: 'human' }, { file: '/b.bin' }];
  const history = new History({ ...EMPTY_LEVEL, settings: { ...EMPTY_LEVEL.settings, exports } }, KINDS);
  const { settings } = edited(history, (level) => renameAgent(level, 'human', 'guard'));
  expect(settings.exports).toEqual([{ file: '/a.bin', agent: 'guard' }, { file: '/b.bin' }]);
});

test('a misspelt field is among the problems', () => {
  const level = { ...EMPTY_LEVEL, objects: [{ ...guard, speeed: 3 }] };
  expect(checkObjects(level, new LevelCompiler([], 0).resolver)).toMatchObject([
    { code: 'misspelt-field', severity: 'warning', object: 'guard' },
  ]);
});
