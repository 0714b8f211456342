import { expect, test } from 'vitest';
import { EXPORTERS } from '#shared/formats/exporters.ts';
import { readStage } from '#shared/pack/read-stage.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { exportSchema } from '../exports/export-schema.ts';
import { slab, stageOf } from '../sim/stages.ts';
import { walkTo } from './walking.ts';

const stage = await stageOf([
  slab(20, 10),
  {
    id: 'brass',
    kind: 'pickup',
    prefab: 'key',
    position: [1, 0, 0],
    text: 'Worn',
    respawn: 4,
    weapon: 'pistol',
  },
  {
    id: 'gun',
    kind: 'pickup',
    prefab: 'weapon',
    position: [3, 0, 0],
    weapon: 'pistol',
    amount: 0,
    respawn: 4,
  },
  { id: 'vault', kind: 'gate', position: [6, 0, 0], key: 'brass' },
]);

function exported(id: string) {
  const exporter = EXPORTERS.find((each) => each.id === id)!;
  return new TextDecoder().decode(exporter.write(stage, {}));
}

test('a pack holds pickups and keys, and plays as its level does', () => {
  const packed = readStage(writePack(stage), 'level.navpack');
  expect(packed.markup.pickups).toEqual([
    { id: 'brass', name: '', position: [1, 0, 0], rotation: 0, item: 'key', text: 'Worn' },
    {
      id: 'gun',
      name: '',
      position: [3, 0, 0],
      rotation: 0,
      item: 'weapon',
      text: '',
      weapon: 'pistol',
      amount: 0,
      respawn: 4,
    },
  ]);
  expect(packed.markup.gates[0].key).toBe('brass');
  const [fromLevel, fromPack] = [stage, packed].map((each) => {
    const simulation = new Simulation(each, 1);
    simulation.step([{ do: 'enter', position: [-2, 0, 0] }]);
    walkTo(simulation, 4, 0);
    return { weapons: simulation.items.weapons, hash: simulation.hash() };
  });
  expect(fromPack).toEqual({ ...fromLevel, weapons: [{ id: 'pistol', loaded: 0, spare: 0 }] });
});

test('the JSON, glTF and Godot exports have them', () => {
  const json = exportSchema.parse(JSON.parse(exported('json')));
  expect(json.pickups).toEqual(stage.markup.pickups);
  expect(json.gates[0].key).toBe('brass');
  expect(JSON.parse(exported('gltf-text')).nodes).toContainEqual(
    expect.objectContaining({
      translation: [3, 0, 0],
      extras: expect.objectContaining({ kind: 'pickup', weapon: 'pistol' }),
    }),
  );
  expect(exported('godot-scene')).toMatch(/name="gun"[^\n]*parent="Pickups"/);
});
