// The outpost sample, played. The bounds are loose, so that tuning the AI does not break them.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { distance, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { MeshQueries } from '#shared/nav/mesh-queries.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import type { TimedInput } from '#shared/sim/inputs.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { only, targetsOf } from './npcs/scenes.ts';
import { run, stageOf } from './stages.ts';

const { objects, ...settings } = JSON.parse(readFileSync('resources/samples/outpost.navlevel', 'utf8'));
const TIME_LIMIT_MS = 120_000;
const BARRELS = [1, 2, 3, 4, 5, 6].map((number) => `powder-barrel-${number}`);
const WALL = 'breach-barricade';
const BREACH: Vec3 = [22, 0, 6.3];
const GATEWAY: Vec3 = [0, 0, 18];

let stage: Stage;
beforeAll(async () => {
  stage = await stageOf(objects, settings);
}, TIME_LIMIT_MS);

/** Runs the level, and notes four times a second where everyone is and what they do. */
function play(seed: number, seconds: number, inputs: TimedInput[] = []) {
  const simulation = new Simulation(stage, seed);
  const { npcs, crowd } = simulation;
  const ground = new MeshQueries(simulation.navigator.pathfinder());
  const events: SimEvent[] = [];
  const sightings = [];
  while (simulation.time < seconds) {
    events.push(...run(simulation, 0.25, inputs));
    for (let npc = 0; npc < npcs.count; npc++) {
      const detail = npcs.detail(npc);
      if (!detail.alive) continue;
      const position = pointAt(crowd.positions, npc);
      const gap = Math.abs((ground.heightAt(position) ?? Infinity) - position[1]);
      const isOnMesh = crowd.statusOf(npc) === 'on-link' || gap <= 0.4;
      sightings.push({ ...detail, time: simulation.time, position, isOnMesh });
    }
  }
  return {
    events,
    sightings,
    factionOf: (id = '') => npcs.view(npcs.indexOf(id)).faction,
    timeOf: (type: SimEvent['type'], object?: string) => only(events, type, object).at(0)?.time ?? NaN,
    passing: (place: Vec3, reach = 1.5) =>
      sightings.filter(({ position }) => distance(position, place) < reach),
  };
}

type Played = ReturnType<typeof play>;

function expectChain({ events, timeOf }: Played) {
  const blasts = only(events, 'exploded').filter(({ object }) => object.startsWith('powder-'));
  expect(blasts.map(({ object }) => object)).toEqual([...BARRELS, 'powder-keg']);
  expect(timeOf('destroyed', WALL)).toBe(timeOf('exploded', 'powder-keg'));
  expect(timeOf('ignited', 'supply-crate-1')).toBeLessThan(timeOf('destroyed', WALL));
  // No blast reaches the last crate: the fire creeps there.
  expect(only(events, 'ignited', 'supply-crate-5')[0].reason).toMatch(/heat of Supply crate/);
}

test('it has forty NPCs in two factions', () => {
  const { sightings } = play(1, 0.25);
  expect(sightings).toHaveLength(40);
  expect(new Set(sightings.map(({ faction }) => faction))).toEqual(new Set(['garrison', 'raiders']));
});

describe.each([1, 2, 3])('left alone, with seed %i', (seed) => {
  let played: Played;
  beforeAll(() => {
    played = play(seed, 240);
  }, TIME_LIMIT_MS);

  test('it begins calmly, with patrols on the stairs, the walls and the balconies', () => {
    const { events, sightings, timeOf } = played;
    expect(timeOf('noticed')).toBeGreaterThan(20);
    const calm = events.filter(({ time }) => time < timeOf('noticed'));
    expect(targetsOf(calm, 'arrived')).toEqual(
      expect.arrayContaining(['balcony', 'east-balcony-lookout', 'gate-lookout', 'well', 'camp-north']),
    );
    const heights = sightings.filter(({ id, time }) => id === 'keep-guard-1' && time < 20);
    expect(new Set(heights.map(({ position }) => Math.round(position[1])))).toEqual(new Set([0, 1, 2, 3, 4]));
  });

  test('each side notices the other, takes cover, shoots from it and loses people', () => {
    const { events, sightings, factionOf } = played;
    for (const side of ['garrison', 'raiders']) {
      const own = events.filter(
        ({ type, object }) => ['noticed', 'fired', 'died'].includes(type) && factionOf(object) === side,
      );
      expect(only(own, 'noticed').some(({ reason }) => reason?.startsWith('saw'))).toBe(true);
      expect(only(own, 'noticed').some(({ reason }) => reason?.startsWith('was told'))).toBe(true);
      expect(only(own, 'fired').filter(({ reason }) => reason).length).toBeGreaterThan(10);
      expect(only(own, 'died').length).toBeGreaterThan(0);
      const fighting = sightings.filter(({ faction, state }) => faction === side && state === 'attack');
      expect(fighting.filter(({ cover }) => cover).length).toBeGreaterThan(fighting.length / 2);
    }
    const hits = only(events, 'hit').filter(({ reason }) => /^(head|body|side|arm|leg)$/.test(reason ?? ''));
    const onFriends = hits.filter(({ object, source }) => factionOf(object) === factionOf(source));
    expect(onFriends.length).toBeLessThan(hits.length / 10);
  });

  test('no two hold the same cover', () => {
    const held = played.sightings.flatMap(({ time, cover }) => (cover ? `${time} ${cover}` : []));
    expect(new Set(held).size).toBe(held.length);
  });

  test('the raiders set off the alarm, and the gatekeeper shuts the gate', () => {
    const { timeOf } = played;
    expect(timeOf('used', 'alarm-bell')).toBeGreaterThan(timeOf('entered', 'east-approach'));
    expect(timeOf('used', 'gate-lever')).toBeGreaterThan(timeOf('used', 'alarm-bell'));
    expect(timeOf('closed', 'main-gate')).toBeLessThan(timeOf('destroyed', WALL));
    expect(timeOf('opened', 'main-gate')).toBeGreaterThan(timeOf('destroyed', WALL));
  });

  test('the sappers light the fuse, and the barrels set the crates alight and breach the wall', () => {
    expect(played.timeOf('ignited', 'fuse')).toBeLessThan(played.timeOf('exploded', BARRELS[0]));
    expectChain(played);
  });

  test('the raiders advance and storm the breach, and the reserve turns out', () => {
    const { events, passing } = played;
    expect(targetsOf(events, 'state')).toEqual(expect.arrayContaining(['advance', 'charge']));
    // The garrison may shoot them all at its mouth.
    expect(passing(BREACH, 3).some(({ faction }) => faction === 'raiders')).toBe(true);
    expect(only(events, 'spawned').filter(({ target }) => target === 'barracks-reserve')).toHaveLength(4);
  });

  test('the picket is kept manned, and goes by the gate until it can go by the breach', () => {
    const { passing, timeOf } = played;
    const picketAt = (place: Vec3) =>
      passing(place).filter(({ patrol, state }) => patrol === 'picket' && state === 'patrol');
    expect(picketAt(GATEWAY)[0].time).toBeLessThan(timeOf('destroyed', WALL));
    expect(picketAt(BREACH)[0].time).toBeGreaterThan(timeOf('destroyed', WALL));
    const last = played.sightings.filter(({ time }) => time === 240);
    expect(last.filter(({ patrol }) => patrol === 'picket')).toHaveLength(2);
  });

  test('the fight comes to an end', () => {
    const last = played.sightings.filter(({ time }) => time === 240);
    expect(last.filter(({ state }) => state === 'patrol').length).toBeGreaterThan(last.length / 2);
  });

  test('nobody is stuck or off the mesh, or flickers between states', () => {
    const { events, sightings } = played;
    expect(only(events, 'stuck')).toEqual([]);
    expect(sightings.filter(({ isOnMesh }) => !isOnMesh).slice(0, 3)).toEqual([]);
    const changes = only(events, 'state');
    const flickering = changes.filter(({ object, time }) => {
      const soon = only(changes, 'state', object).filter((next) => next.time >= time && next.time < time + 3);
      return soon.length > 8;
    });
    expect(flickering).toEqual([]);
  });
});

test('a scout who dies is replaced from the route that matters least', () => {
  const { events } = play(1, 1, [
    { time: 0.5, do: 'damage', target: 'yard-guard-1' },
    { time: 0.75, do: 'damage', target: 'scout-1' },
  ]);
  // The gatekeeper has no route, so it is the first to be taken.
  expect(only(events, 'reassigned')).toMatchObject([
    { object: 'gatekeeper', target: 'yard-round' },
    { object: expect.stringMatching(/^yard-guard|gatekeeper/), target: 'picket' },
  ]);
});

test('one shot at the first barrel breaches the wall at once, and the picket turns to the new way', () => {
  const played = play(1, 25, [{ time: 0.5, do: 'damage', target: BARRELS[0], amount: 25 }]);
  expectChain(played);
  expect(played.timeOf('destroyed', WALL)).toBeLessThan(5);
  expect(played.passing(BREACH).some(({ patrol }) => patrol === 'picket')).toBe(true);
  expect(played.passing(GATEWAY)).toEqual([]);
});
