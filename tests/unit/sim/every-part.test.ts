// Each part has tests of its own. This runs them all together, under ids that every JavaScript object seems to have.
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { EXPORTERS } from '#shared/formats/exporters.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { lua } from '#shared/lua/host.ts';
import { readStage } from '#shared/pack/read-stage.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import type { SimInput } from '#shared/sim/inputs.ts';
import { ORDER_IDS } from '#shared/sim/npcs/order-list.ts';
import { SINGLE_ACTIONS } from '#shared/sim/player/contract.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { withScripts } from '../lua/scripted.ts';
import { stageOf } from './stages.ts';

const RENAMED = {
  ann: '__proto__',
  pair: 'constructor',
  keg: 'toString',
  door: 'valueOf',
  camp: 'hasOwnProperty',
  carbine: 'isPrototypeOf',
  round: 'toLocaleString',
  'brass-key': '__defineGetter__',
};
const SOURCE = `
function on_start() level.after(0.4, "again") end
function again()
  for _, id in ipairs(npc.all()) do npc.set(id, "__proto__", npc.info(id).position) end
  level.after(math.random(), "again")
end
function on_event(event) level.set(event.object, event.type) end`;
const TICKS = 300;

let stage: Stage;
beforeAll(async () => {
  let text = readFileSync('tests/fixtures/version-1-every-kind.navlevel', 'utf8');
  for (const [id, odd] of Object.entries(RENAMED)) text = text.replaceAll(`"${id}"`, `"${odd}"`);
  const { objects, bake, layers } = JSON.parse(text);
  const launcher = {
    kind: 'pickup',
    item: 'weapon',
    weapon: 'grenade-launcher',
    position: [0, 0, -4],
    respawn: 1,
  };
  stage = withScripts(await stageOf([objects, launcher], { bake, layers }), { constructor: SOURCE });
});

function inputsOf(seed: number): SimInput[][] {
  const random = seededRandom(seed);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
  const place = (): Vec3 => [16 * random() - 8, 0, 16 * random() - 8];
  const target = () => pick([...Object.values(RENAMED), 'bo', 'cy', 'crate', 'lever', 'player']);
  const makers: (() => SimInput)[] = [
    () => ({ do: 'enter', position: pick([place(), [0, 0, -4]]) }),
    () => ({
      do: 'controls',
      move: [0, random()],
      yaw: 360 * random(),
      held: [pick(['fire', 'run', 'crouch'])],
    }),
    () => ({ do: 'act', action: pick(SINGLE_ACTIONS) }),
    () => ({ do: 'damage', target: target(), amount: 30 * random(), from: place() }),
    () => ({ do: pick(['ignite', 'open', 'close', 'use', 'spawn', 'alert']), target: target() }),
    () => ({ do: 'order', target: target(), order: pick(ORDER_IDS), position: place() }),
    () => ({ do: 'noise', position: place(), radius: 9 }),
    () => ({
      do: 'tune',
      changes: {
        npcs: stage.scenario.npcs.map((npc) => ({ ...npc, brain: pick(stage.scenario.brains).id })),
      },
    }),
  ];
  return Array.from({ length: TICKS }, () => (random() < 0.4 ? [pick(makers)()] : []));
}

test.each([1, 2])('with seed %d, a run of the pack takes over from the level at any tick', (seed) => {
  const packed = readStage(writePack(stage), 'a.navpack');
  const whole = new Simulation(stage, seed, lua);
  const types = new Set<string>();
  let other = new Simulation(packed, seed, lua);
  for (const [tick, inputs] of inputsOf(seed).entries()) {
    if (tick % 17 === seed) {
      other = new Simulation(packed, seed, lua);
      other.restore(structuredClone(whole.snapshot()));
    }
    const events = whole.step(inputs);
    expect(other.step(inputs)).toEqual(events);
    expect(other.hash()).toBe(whole.hash());
    for (const { type } of events) types.add(type);
  }
  expect([...types]).toEqual(expect.arrayContaining(['fired', 'hit', 'exploded', 'spawned', 'ordered']));
  expect(types).not.toContain('script-error');
});

test.each(EXPORTERS.filter(({ id }) => ['json', 'gltf-text', 'godot-scene'].includes(id)))(
  '$id keeps those ids',
  (exporter) => {
    const text = new TextDecoder().decode(exporter.write(stage, {}));
    for (const id of [RENAMED.ann, RENAMED.keg, RENAMED.door, RENAMED.round]) expect(text).toContain(id);
  },
);
