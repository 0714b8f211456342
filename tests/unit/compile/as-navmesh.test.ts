import { describe, expect, it } from 'vitest';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { type Level, levelOfGeometry } from '#shared/level/level.ts';
import { box } from '../bake/scenes.ts';

function levelOf(...asNavmesh: boolean[]): Level {
  const level = levelOfGeometry({ file: 'first.obj' });
  const geometry = asNavmesh.map((flag, index) => ({ file: `${index}.obj`, asNavmesh: flag }));
  return { ...level, settings: { ...level.settings, geometry } };
}

describe('a geometry file that is used as the navmesh', () => {
  const solid = box([0, 0, 0], [4, 1, 4]);

  it('is the same surface every time, also after a file that could not be read', () => {
    const compiler = new LevelCompiler([], 1);
    const geometry = [undefined, box([9, 0, 0], [1, 1, 1]), solid];
    const { surfaces } = compiler.bakeInput(levelOf(true, false, true), geometry);
    expect(surfaces).toEqual([{ id: '2.obj', agents: [], ...solid }]);
    expect(compiler.bakeInput(levelOf(true, false, true), geometry).surfaces?.[0]).toBe(surfaces?.[0]);
    expect(compiler.bakeInput(levelOf(true, false, false), geometry).surfaces).toEqual([]);
  });

  it('leaves out the faces that only block', () => {
    const blocksOnly = new Uint8Array(12).fill(1, 2);
    const { surfaces } = new LevelCompiler([], 1).bakeInput(levelOf(true), [{ ...solid, blocksOnly }]);
    expect(surfaces?.[0].indices).toEqual(solid.indices.slice(0, 6));
  });
});
