import { describe, expect, test } from 'vitest';
import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import { PLAYER, type TimedInput } from '#shared/sim/inputs.ts';
import { block, run } from '../stages.ts';
import { brain, detailOf, group, npc, only, placeOf, simulationOf, targetsOf, waypoint } from './scenes.ts';

const statue = brain('statue', { states: [{ id: 'still' }] });
const turret = brain('turret', { states: [{ id: 'fire', action: { type: 'shoot' } }] });
const gun = (fields = {}) => ({ id: 'gun', kind: 'weapon', spread: 0, ...fields });
const shooter = npc('s', [0, 0, 0], { faction: 'red', brain: 'turret', weapon: 'gun' });
const dummy = (fields = {}) => npc('d', [0, 0, 10], { faction: 'blue', brain: 'statue', ...fields });
const THREAT: TimedInput = { time: 0, do: 'player', position: [0, 0, 15] };

describe('weapons', () => {
  test('fire in bursts at their rate, and reload', async () => {
    const weapon = gun({ rate: 10, burst: 2, pause: 1, magazine: 4, reload: 3 });
    const events = run(await simulationOf([turret, weapon, shooter]), 10, [THREAT]);
    const times = only(events, 'fired').map(({ time }) => time);
    const [first, pause, second, reload] = times.slice(1).map((time, index) => time - times[index]);
    expect([first, second, reload]).toEqual([0.1, 0.1, 3].map((gap) => expect.closeTo(gap)));
    expect(Math.abs(pause - 1)).toBeLessThan(0.36);
    expect(only(events, 'hit', PLAYER)).toHaveLength(times.length);
  });

  test('kill by their damage, and then fall silent', async () => {
    const target = dummy({ hitLocations: { stagger: 0 } });
    const simulation = await simulationOf([turret, statue, gun({ damage: 30 }), shooter, target]);
    const events = run(simulation, 15);
    expect(only(events, 'hit').map(({ amount }) => amount)).toEqual([30, 30, 30, 10]);
    expect(only(events, 'fired')).toHaveLength(4);
    expect(only(events, 'fired')[0].to?.[2]).toBeCloseTo(10 - 0.28, 1);
    expect(only(events, 'died')).toMatchObject([
      { object: 'd', source: 's', reason: 'was hit in the body by s' },
    ]);
    expect(detailOf(simulation, 'd')).toMatchObject({ alive: false, state: 'dead', health: 0 });
  });

  test('are not fired beyond their range, or through a friend', async () => {
    expect(
      only(run(await simulationOf([turret, gun({ range: 12 }), shooter]), 6, [THREAT]), 'fired'),
    ).toEqual([]);
    const events = run(await simulationOf([turret, gun(), shooter, npc('f', [0, 0, 5])]), 6, [THREAT]);
    expect(targetsOf(events, 'noticed')).toEqual([PLAYER]);
    expect(only(events, 'fired')).toEqual([]);
  });

  test('stray within their spread, stop at the level, and damage destructibles', async () => {
    const crate = { id: 'crate', kind: 'destructible', position: [0, 0, 17], size: [2, 2, 1], health: 1e6 };
    const simulation = await simulationOf([
      turret,
      gun({ spread: 8 }),
      shooter,
      crate,
      block([0, 0, 20.5], [20, 9, 1]),
    ]);
    const events = run(simulation, 60, [THREAT]);
    const ends = only(events, 'fired').map(({ to }) => to as Vec3);
    expect(Math.max(...ends.map(([, , z]) => z))).toBeCloseTo(20);
    const widest = Math.max(...ends.map(([x, , z]) => (Math.atan(Math.abs(x) / z) * 180) / Math.PI));
    expect(widest).toBeGreaterThan(4);
    expect(widest).toBeLessThan(8.1);
    expect(only(events, 'damaged', 'crate').length).toBeGreaterThan(0);
  });
});

describe('hit locations', () => {
  const hit = (position: Vec3): TimedInput => ({ time: 0, do: 'damage', target: 'n', amount: 10, position });

  async function struck(position: Vec3, fields = {}) {
    const simulation = await simulationOf([npc('n', [0, 0, 0], fields)]);
    const [{ reason, amount }] = only(run(simulation, 0.25, [hit(position)]), 'hit');
    const [x, , z] = placeOf(simulation, 'n').map((metres) =>
      Math.abs(metres) < 0.02 ? 0 : Math.sign(metres),
    );
    return [reason, amount, x, z];
  }

  test.each<[Vec3, unknown[]]>([
    [
      [0, 1.75, 0.1],
      ['head', 100, 0, 0],
    ],
    [
      [0, 1.2, 0.28],
      ['body', 10, 0, -1],
    ],
    [
      [0, 1.2, -0.28],
      ['body', 10, 0, 1],
    ],
    [
      [0.28, 1, 0],
      ['side', 10, -1, 0],
    ],
    [
      [-0.28, 1, 0],
      ['side', 10, 1, 0],
    ],
    [
      [0.28, 1.4, 0],
      ['arm', 5, 0, 0],
    ],
    [
      [0, 0.4, 0.28],
      ['leg', 5, 0, 0],
    ],
  ])('a hit at %j gives %j', async (position, expected) => {
    expect(await struck(position)).toEqual(expected);
  });

  test('are its own to define', async () => {
    const helmet = { hitLocations: { headKills: false, head: 2, stagger: 0 } };
    expect(await struck([0, 1.75, 0.1], helmet)).toEqual(['head', 20, 0, 0]);
  });

  test('a leg slows it until it recovers', async () => {
    const walker = npc('n', [0, 0, 0], { speed: 2, patrol: 'g', hitLocations: { recovery: 4 } });
    const simulation = await simulationOf([waypoint('a', [0, 0, 28]), group('g', ['a']), walker]);
    run(simulation, 3, [hit([0, 0.4, 0.28])]);
    expect(simulation.crowd.velocities[1]).toBeCloseTo(1, 1);
    run(simulation, 3);
    expect(simulation.crowd.velocities[1]).toBeCloseTo(2, 1);
  });

  test('an arm spoils its aim', async () => {
    const hits = async (inputs: TimedInput[]) => {
      const armed = { ...shooter, id: 'n', hitLocations: { shake: 5, recovery: 100 } };
      const simulation = await simulationOf([turret, gun({ spread: 1.5 }), armed]);
      return only(run(simulation, 40, [THREAT, ...inputs]), 'hit', PLAYER).length;
    };
    expect(await hits([hit([0.28, 1.4, 0])])).toBeLessThan((await hits([])) / 2);
  });
});

describe('cover', () => {
  const guard = (id: string, position: number[], fields = {}) =>
    npc(id, position, { prefab: 'guard', ...fields });
  const cover = (id: string, position: number[], fields = {}) => ({ id, kind: 'cover', position, ...fields });
  const lowWall = (id: string, x: number, z: number) => [
    block([x, 0, z + 1], [2, 1.1, 0.5]),
    cover(id, [x, 0, z]),
  ];
  const NEAR: TimedInput = { time: 0, do: 'player', position: [0, 0, 11] };

  test('is the nearest that faces the threat, hides it and can be reached, and each has its own', async () => {
    const pen = [
      block([-3, 0, -1], [3, 1.1, 0.3]),
      ...[-4.4, -1.6].map((x) => block([x, 0, 0], [0.3, 1.1, 2])),
    ];
    const simulation = await simulationOf([
      [cover('backwards', [1, 0, -1], { rotation: 180 }), cover('bare', [0, 0, 0.5])],
      [...lowWall('penned', -3, 0), block([-3, 0, 1], [3, 1.1, 0.3]), ...pen],
      [...lowWall('good', 4, 0), ...lowWall('next', 7, 1), ...lowWall('far', 10, 2)],
      [guard('a', [0, 0, -2]), guard('b', [1, 0, -3])],
    ]);
    run(simulation, 6, [NEAR]);
    expect(new Set(['a', 'b'].map((id) => detailOf(simulation, id).cover))).toEqual(
      new Set(['good', 'next']),
    );
  });

  test('low cover is crouched behind, and fired over', async () => {
    const simulation = await simulationOf([lowWall('c', 0, 0), guard('a', [2, 0, -1])]);
    run(simulation, 4, [NEAR]);
    const ticks = Array.from({ length: 400 }, () => ({
      fired: only(simulation.step(), 'fired').length > 0,
      down: detailOf(simulation, 'a').crouching,
    }));
    expect(ticks.filter(({ down }) => down).length).toBeGreaterThan(80);
    expect(ticks.filter(({ fired }) => fired).length).toBeGreaterThan(8);
    expect(ticks.some(({ fired, down }) => fired && down)).toBe(false);
  });

  test('high cover is stepped out of, on the side that shows the threat', async () => {
    const pillar = [
      block([0, 0, 1], [1.2, 3, 0.5]),
      cover('c', [0, 0, 0], { height: 'high', peekOver: false, peekLeft: true }),
    ];
    const simulation = await simulationOf([pillar, guard('a', [-3, 0, -1])]);
    run(simulation, 4, [NEAR]);
    const muzzles = only(run(simulation, 20), 'fired').map(({ position }) => position?.[0] ?? 0);
    expect(muzzles.length).toBeGreaterThan(5);
    expect(Math.min(...muzzles)).toBeGreaterThan(0.55);
  });

  test('is left when what gave it is destroyed', async () => {
    const crate = { id: 'crate', kind: 'destructible', position: [0, 0, 1.1], health: 1e6 };
    const simulation = await simulationOf([
      crate,
      cover('c', [0, 0, 0], { object: 'crate' }),
      lowWall('other', 6, 0),
      guard('a', [-2, 0, -1]),
    ]);
    run(simulation, 4, [NEAR]);
    expect(detailOf(simulation, 'a').cover).toBe('c');
    const events = run(simulation, 3, [{ time: 4, do: 'damage', target: 'crate' }]);
    expect(only(events, 'state')[0].reason).toMatch(/no longer protected/);
    expect(detailOf(simulation, 'a').cover).toBe('other');
  });

  test('a squad shares what it sees, and advances one at a time under covering fire', async () => {
    const walls = [-8, 0].flatMap((z) => [-4, 4].flatMap((x) => lowWall(`c${x}/${z}`, x, z)));
    const pair = [
      guard('a', [-4, 0, -9], { squad: 'q' }),
      guard('b', [4, 0, -9], { squad: 'q', rotation: 180 }),
    ];
    const simulation = await simulationOf([walls, pair, { id: 'q', kind: 'squad' }]);
    const events = [];
    for (let tick = 0; tick < 600; tick++) {
      events.push(...simulation.step(tick === 0 ? [NEAR] : []));
      expect(['a', 'b'].map((id) => detailOf(simulation, id).state)).not.toEqual(['advance', 'advance']);
    }
    expect(only(events, 'noticed', 'b')[0].reason).toBe('was told of the player by a');
    expect(only(events, 'fired').map(({ reason }) => reason)).toEqual(
      expect.arrayContaining(['covering a', 'covering b']),
    );
    for (const id of ['a', 'b']) expect(distance(placeOf(simulation, id), [0, 0, 11])).toBeLessThan(13);
  });
});
