import { expect, test } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import type { TimedInput } from '#shared/sim/inputs.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { run } from '../stages.ts';
import { crate, gate, playerAt, smash, thing, walker, wire, yard } from './scenes.ts';

const SECONDS = 14;

test.each([1, 2, 3, 4])('a run goes on bit for bit from a snapshot at any tick: level %i', async (seed) => {
  const random = seededRandom(seed);
  const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
  const place = () => [16 * random() - 8, 8 * random() - 4];
  const props = Array.from({ length: 24 }, (_, n) =>
    crate(`p${n}`, place(), {
      prefab: pick(['crate', 'crate', 'barrel', 'fence', 'wall']),
      rotation: 180 * random(),
      drops: ['coin'],
    }),
  );
  const stage = await yard([
    props,
    gate('door', -10),
    thing('fire', 'fire', place(), { lit: seed % 2 === 0, burnTime: 5 }),
    thing('switch', 'lever', place()),
    thing('trigger', 'zone', [-10, 0]),
    thing('timer', 'beat', place(), { seconds: 1.3, repeat: true }),
    wire('beat', 'timer', 'toggle', 'door', { delay: 0.4 }),
    wire('zone', 'leave', 'use', 'lever'),
    wire('lever', 'use', 'ignite', 'fire', { once: true }),
    props
      .slice(0, 6)
      .map(({ id }) =>
        wire(id, 'destroyed', pick(['ignite', 'damage']), pick(props).id, { delay: random() }),
      ),
    walker('east', [-13, 0], [13, 0]),
    walker('west', [13, 3], [-13, 3]),
  ]);
  const inputs: TimedInput[] = [
    smash('p0', 1),
    smash('p1', 3),
    { time: 2, do: 'ignite', target: 'p2' },
    playerAt(2, -10),
    playerAt(5, -14, 5),
  ];

  const original = new Simulation(stage, seed);
  const ticks = Array.from({ length: SECONDS * 20 }, () => ({
    snapshot: original.snapshot(),
    views: original.props.views(),
    events: run(original, 0.05, inputs),
  }));
  const hash = original.hash();
  expect(new Set(ticks.flatMap(({ events }) => events.map(({ type }) => type))).size).toBeGreaterThan(9);

  for (let trial = 0; trial < 12; trial++) {
    const tick = Math.floor(random() * ticks.length);
    const { snapshot, views } = ticks[tick];
    const again = trial % 2 === 0 ? original : new Simulation(stage, 99);
    again.restore(trial % 2 === 0 ? snapshot : structuredClone(snapshot));
    expect(again.props.views()).toEqual(views);
    expect(run(again, SECONDS - tick / 20, inputs)).toEqual(
      ticks.slice(tick).flatMap(({ events }) => events),
    );
    expect(again.hash()).toBe(hash);
  }
});

test('props that nothing has touched are in no snapshot, and keep their views', async () => {
  const crates = (count: number) => Array.from({ length: count }, (_, n) => crate(`c${n}`, [2 * n - 10, 0]));
  const [few, many] = [new Simulation(await yard(crates(1)), 1), new Simulation(await yard(crates(10)), 1)];
  const [views, breakables] = [many.props.views(), many.props.breakables()];
  run(few, 1);
  run(many, 1);
  expect(many.props.snapshot()).toEqual(few.props.snapshot());
  expect(many.props.views()).toBe(views);
  expect(many.props.breakables()).toBe(breakables);
});
