import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { EMPTY_MARKUP } from '#shared/nav/markup.ts';
import { readStage } from '#shared/pack/read-stage.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import { bakeMesh, sceneOf } from '../bake/scenes.ts';
import { anyLevel } from '../level/arbitraries.ts';

test("the reader's checks let through the scenario of any level", async () => {
  const bare = await bakeMesh(sceneOf([]));
  const property = fc.property(anyLevel, (level) => {
    const scenario = new LevelCompiler([], level.settings.seed).scenario(level);
    const meshes = level.settings.agents.map(({ id }) => ({ ...bare, agent: { ...bare.agent, id } }));
    const read = readStage(writePack({ meshes, markup: EMPTY_MARKUP, scenario }), 'level.navpack');
    expect(JSON.stringify(read.scenario)).toBe(JSON.stringify(scenario));
  });
  fc.assert(property, { seed: 9, numRuns: 300 });
});
