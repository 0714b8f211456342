import { expect, it } from 'vitest';
import { relativePath } from '../../../shared/base/paths.ts';
import { encodeText } from '../../../shared/base/text.ts';
import { compileStage } from '../../../shared/compile/compile-stage.ts';
import { LevelCompiler } from '../../../shared/compile/level-compiler.ts';
import { readLevel, writeLevel } from '../../../shared/compile/read-level.ts';
import { KINDS } from '../../../shared/kinds/index.ts';
import { parsePrefab } from '../../../shared/level/prefab.ts';
import { Simulation } from '../../../shared/sim/simulation.ts';

const level = readLevel(
  encodeText(String.raw`{ "format": "navwright-level", "version": 1, "objects": [
    { "id": "a", "kind": "destructible", "position": [0, 0, 0], "model": "art\new.glb", "brokenModel": "" }
  ] }`),
  '/game/maps/yard.navlevel',
);

it('reads a pasted path, and writes it relative to where the level is saved', () => {
  expect(level.objects[0]).toMatchObject({ model: '/game/maps/art/new.glb', brokenModel: '' });
  expect(JSON.parse(writeLevel(level, '/game/yard.navlevel')).objects[0].model).toBe('maps/art/new.glb');
});

it('finds the model of a prefab from its own file', () => {
  const stored = { format: 'navwright-prefab', version: 1, kind: 'destructible', model: '../keg.glb' };
  const prefab = parsePrefab(encodeText(JSON.stringify(stored)), '/game/prefabs/keg.prefab.json', KINDS);
  expect(prefab.values.model).toBe('/game/keg.glb');
});

it("names a model from the level's folder, and leaves out one that is not set", () => {
  const compiler = new LevelCompiler([], 0);
  const [spec] = compiler.scenario(level, (path) => relativePath('/game/maps', path)).destructibles;
  expect(spec.model).toBe('art/new.glb');
  expect(spec).not.toHaveProperty('brokenModel');
  expect(compiler.scenario(level).destructibles[0].model).toBe('new.glb');
});

it('gives a run the same hash with a model as without', () => {
  const hashOf = (model: string) => {
    const withModel = { ...level, objects: [{ ...level.objects[0], model }] };
    const compiler = new LevelCompiler([], 0);
    const bakeInput = compiler.bakeInput(withModel, []);
    const simulation = new Simulation(compileStage({ level: withModel, compiler, bakeInput, meshes: [] }), 1);
    simulation.step([{ do: 'ignite', target: 'a' }]);
    return simulation.hash();
  };
  expect(hashOf('/game/keg.glb')).toBe(hashOf(''));
});
