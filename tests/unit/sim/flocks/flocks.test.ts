import { expect, test } from 'vitest';
import { rotateByYaw } from '#shared/geometry/angles.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { distance, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import { loadSimulation } from '#shared/runtime/sim.ts';
import type { BirdView } from '#shared/sim/flocks/contract.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { block, run, slab, stageOf } from '../stages.ts';

const flock = (rest = {}) => ({
  id: 'doves',
  kind: 'flock',
  position: [0, 0, 0],
  size: [24, 8, 24],
  ...rest,
});
const isDown = ({ activity }: BirdView) => activity !== 'flying' && activity !== 'landing';
const downCount = (simulation: Simulation) => simulation.flocks.views().filter(isDown).length;
const start = async (objects: Parameters<typeof stageOf>[0]) => new Simulation(await stageOf(objects), 1);

test('birds rest on the mesh, hop and peck, fly together, and land again elsewhere', async () => {
  const simulation = await start([slab(30, 30), flock({ flyTime: 8, restTime: 8 })]);
  const first = simulation.flocks.views()[0].position;
  const activities = new Set<string>();
  const phases: string[] = [];
  const spreads: number[] = [];
  const gaps: number[] = [];
  for (let tick = 0; tick < 1200; tick++) {
    simulation.step();
    const birds = simulation.flocks.views();
    for (const { activity } of birds) activities.add(activity);
    for (const { position } of birds.filter(isDown)) expect(position[1]).toBeCloseTo(0.02, 4);
    const isUp = birds.every(({ position }) => position[1] > 1.5);
    const phase = isUp ? 'up' : birds.every(isDown) && 'down';
    if (phase && phase !== phases.at(-1)) phases.push(phase);
    if (!isUp) continue;
    const others = birds.slice(1).map(({ position }) => distance(position, birds[0].position));
    spreads.push(Math.max(...others));
    gaps.push(Math.min(...others));
  }
  const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
  expect([...activities].sort()).toEqual(['flying', 'hopping', 'landing', 'pecking', 'standing']);
  expect(phases.slice(0, 5)).toEqual(['down', 'up', 'down', 'up', 'down']);
  expect(median(spreads)).toBeLessThan(6);
  expect(median(gaps)).toBeGreaterThan(0.5);
  expect(distance(simulation.flocks.views()[0].position, first)).toBeGreaterThan(1);
});

test.each([
  ['a noise', 'heard a noise', (at: Vec3) => ({ do: 'noise', position: at, radius: 6 }) as const],
  ['a blast', 'heard barrel', () => ({ do: 'damage', target: 'barrel' }) as const],
  ['the player', 'the player came near', (at: Vec3) => ({ do: 'player', position: at }) as const],
])('%s scatters them', async (_name, reason, inputAt) => {
  const barrel = { id: 'barrel', kind: 'destructible', prefab: 'barrel', position: [8, 0, 8] };
  const simulation = await start([slab(30, 30), barrel, flock({ size: [12, 6, 12], restTime: 600 })]);
  run(simulation, 2, [{ time: 1, do: 'noise', position: [14, 0, 14], radius: 3 }]);
  expect(downCount(simulation)).toBe(16);
  const events = run(simulation, 1.5, [{ time: 2, ...inputAt(simulation.flocks.views()[0].position) }]);
  expect(events.filter(({ type }) => type === 'scattered')).toMatchObject([{ object: 'doves', reason }]);
  expect(downCount(simulation)).toBe(0);
});

test('an NPC who walks up scatters them, unless they are tame', async () => {
  const reasons = async (shyness: number) => {
    const simulation = await start([
      slab(30, 30),
      flock({ size: [3, 5, 3], restTime: 600, shyness }),
      { id: 'there', kind: 'waypoint', position: [12, 0, 0] },
      { id: 'way', kind: 'group', waypoints: ['there'], mode: 'once' },
      { id: 'ann', name: 'Ann', kind: 'npc', position: [-12, 0, 0], patrol: 'way' },
    ]);
    return run(simulation, 12).flatMap(({ type, reason }) => (type === 'scattered' ? [reason] : []));
  };
  expect(await reasons(3)).toEqual(['Ann came near']);
  expect(await reasons(0)).toEqual([]);
});

test('tame birds still flee from the footsteps of a player who runs past', async () => {
  const simulation = await start([slab(30, 30), flock({ size: [3, 5, 3], restTime: 600, shyness: 0 })]);
  const events = run(simulation, 3, [
    { time: 0, do: 'enter', position: [0, 0, -12] },
    { time: 0, do: 'controls', move: [0, 1], held: ['run'] },
  ]);
  expect(events.find(({ type }) => type === 'scattered')?.reason).toMatch(/^heard .*step/);
});

test('in any box, no bird leaves it, passes through the level, or stands off the mesh', async () => {
  const walls = [
    block([0, 0, 0], [0.05, 5, 14]),
    block([6, 0, 6], [5, 4, 5]),
    block([-6, 3, -4], [8, 0.1, 8]),
    { kind: 'ramp', position: [7, 0, -7], size: [5, 2, 8] },
  ];
  const random = seededRandom(5);
  const between = (least: number, most: number) => least + (most - least) * random();
  const boxes = [
    { size: [0.001, 0.001, 0.001] },
    { size: [30, 0.05, 30] },
    { size: [0.3, 40, 0.3], position: [3, -5, 0] },
    { size: [500, 100, 500], speed: 50 },
    { position: [80, 0, 80] },
    { position: [0, 20, 0] },
    { position: [6, 0, 6], size: [7, 6, 7], restTime: 0 },
    ...Array.from({ length: 8 }, () => ({
      position: [between(-8, 8), between(-2, 0.5), between(-8, 8)],
      size: [between(6, 30), between(3, 10), between(6, 30)],
      rotation: between(-180, 180),
      speed: between(0.5, 20),
    })),
  ];
  const flocks = boxes.map((box, index) =>
    flock({ id: `f${index}`, count: 4, flyTime: 5, restTime: 4, ...box }),
  );
  const simulation = await start([slab(30, 30), walls, flocks]);
  const specs = new Map(simulation.stage.scenario.flocks.map((spec) => [spec.id, spec]));
  const faults = new Set<string>();
  const landed = new Set<string>();
  for (let tick = 0; tick < 4000; tick++) {
    const noise = { do: 'noise', position: [between(-15, 15), 0, between(-15, 15)], radius: 10 } as const;
    simulation.step(tick % 190 === 189 ? [noise] : []);
    for (const bird of simulation.flocks.views()) {
      const { position, size, rotation } = specs.get(bird.flock)!;
      const [x, y, z] = rotateByYaw(subtract(bird.position, position), -rotation);
      const beyond = Math.max(Math.abs(x) - size[0] / 2, Math.abs(z) - size[2] / 2, -y, y - size[1]);
      if (!(beyond < 1e-6)) faults.add(`${bird.flock} left its box`);
      if (!simulation.sight.isClear(bird.positionBefore, bird.position))
        faults.add(`${bird.flock} went through`);
      const [px, py, pz] = bird.position;
      if (Math.abs(px - 6) < 2.5 && Math.abs(pz - 6) < 2.5 && py > 0 && py < 4)
        faults.add(`${bird.flock} is inside`);
      if (bird.activity !== 'pecking') continue;
      if (tick > 1000) landed.add(bird.flock);
      const ground = simulation.navigator.pathfinder().nearestPoint(bird.position)?.position;
      if (!ground || distance(ground, bird.position) > 0.5) faults.add(`${bird.flock} is off the mesh`);
    }
  }
  expect([...faults]).toEqual([]);
  for (const id of ['f4', 'f5', 'f6']) expect(landed).not.toContain(id);
  expect(landed.size).toBeGreaterThan(6);
}, 60_000);

test('birds change nothing in a fight, and go on from a snapshot as they went', async () => {
  const fight = [
    slab(30, 30),
    { id: 'a', kind: 'npc', prefab: 'guard', faction: 'blue', position: [-8, 0, 0], rotation: 90 },
    { id: 'b', kind: 'npc', prefab: 'guard', faction: 'red', position: [8, 0, 0], rotation: -90 },
  ];
  const [plain, birdy] = [await start(fight), await start([...fight, flock()])];
  const [without, withBirds] = [run(plain, 12), run(birdy, 12)];
  expect(withBirds.find(({ type }) => type === 'scattered')?.reason).toBe('heard a shot');
  expect(withBirds.filter(({ type }) => type !== 'scattered')).toEqual(without);
  expect({ ...birdy.snapshot(), flocks: [] }).toEqual(plain.snapshot());

  const resumed = new Simulation(birdy.stage, 99);
  resumed.restore(structuredClone(birdy.snapshot()));
  for (const simulation of [birdy, resumed]) run(simulation, 40);
  expect(resumed.hash()).toBe(birdy.hash());
});

test('a game gets the same birds from a pack', async () => {
  const simulation = await start([slab(30, 30), flock({ count: 3, restTime: 0 })]);
  const game = loadSimulation(writePack(simulation.stage));
  run(simulation, 3);
  game.update(3.04);
  expect(game.hash()).toBe(simulation.hash());
  const [{ position, positionBefore }] = simulation.flocks.views();
  expect(game.birds()).toHaveLength(3);
  expect(game.birds()[0]).toMatchObject({ flock: 'doves', activity: 'flying' });
  expect(distance(game.birds()[0].position, position)).toBeCloseTo(
    0.2 * distance(positionBefore, position),
    4,
  );
});
