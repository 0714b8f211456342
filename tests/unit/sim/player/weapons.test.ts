import { describe, expect, test } from 'vitest';
import { BUILT_IN_WEAPONS } from '#shared/kinds/built-in-minds.ts';
import { block, slab, stageOf } from '../stages.ts';
import { Game, start } from './playing.ts';

const floor = slab(60, 30);
const wall = block([10.5, 0, 0], [1, 6, 20]);
const HOLD = { do: 'controls', held: ['fire'] } as const;
const RELEASE = { do: 'controls', held: [] } as const;
const act = (action: 'fire' | 'reload' | 'next-weapon' | 'previous-weapon') =>
  ({ do: 'act', action }) as const;
const look = (pitch: number) => ({ do: 'controls', pitch }) as const;
const dummy = (fields = {}) => ({ id: 'dummy', kind: 'npc', position: [5, 0, 0], rotation: -90, ...fields });
const crate = (fields = {}) => ({
  id: 'crate',
  kind: 'destructible',
  position: [5, 0, 0],
  size: [1, 2, 1],
  health: 500,
  ...fields,
});

async function armedWith(weapon: object, ...objects: Parameters<typeof stageOf>[0]) {
  const gun = { id: 'gun', kind: 'weapon', spread: 0, ...weapon };
  return new Game(await stageOf([floor, gun, start({ weapons: ['gun'] }), ...objects]));
}

describe('triggers and magazines', () => {
  test.each([
    ['automatic', 5, 15],
    ['automatic', 7, 21],
    ['tap', 5, 1],
    ['charged', 5, 0],
  ])('%s at %d a second, held for 3 s, fires %d shots', async (trigger, rate, shots) => {
    const game = (await armedWith({ trigger, rate, magazine: 99 })).play(3, HOLD);
    expect(game.all('fired')).toHaveLength(shots);
    expect(game.body.weapon).toMatchObject({ id: 'gun', loaded: 99 - shots });
  });

  test('taps come no faster than the rate', async () => {
    const game = await armedWith({ trigger: 'tap', rate: 2 });
    for (let tick = 0; tick < 40; tick++) game.play(0, act('fire'));
    expect(game.all('fired')).toHaveLength(4);
  });

  test('a charge grows while it is held, and decides the damage', async () => {
    const game = await armedWith({ trigger: 'charged', charge: 1, damage: 100 }, crate());
    expect(game.play(0.5, HOLD).body.weapon?.charge).toBe(0.5);
    game.play(1, RELEASE).play(3, HOLD).play(1, RELEASE).play(1, act('fire'));
    expect(game.all('damaged').map(({ amount }) => amount)).toEqual([62.5, 100, 25]);
  });

  test('an empty magazine is reloaded from the spare shots until there are none', async () => {
    const game = (await armedWith({ rate: 10, magazine: 4, spare: 6, reload: 1 })).play(0.85, HOLD);
    expect(game.body.weapon).toMatchObject({ loaded: 0, spare: 6, reload: 0.5 });
    game.play(5).play(0, RELEASE).play(0, act('fire'));
    expect(game.all('fired')).toHaveLength(10);
    expect(game.all('reloading')).toHaveLength(2);
    expect(game.all('empty')).toMatchObject([{ object: 'player', weapon: 'gun' }]);
  });

  test('a reload by hand tops it up, and changing weapons breaks it off', async () => {
    const game = new Game(await stageOf([floor, start({ weapons: ['pistol', 'shotgun', 'crossbow'] })]));
    game.play(0, act('fire')).play(0.5, act('reload')).play(3, act('previous-weapon'));
    expect(game.body.weapon?.id).toBe('crossbow');
    expect(game.play(3, act('next-weapon')).body.weapon).toMatchObject({
      id: 'pistol',
      loaded: 7,
      spare: 32,
    });
    expect(game.play(2, act('reload')).body.weapon).toMatchObject({ loaded: 8, spare: 31 });
    const missed: unknown[] = [];
    game.simulation.step(
      ['shotgun', 'rifle'].map((target) => ({ do: 'equip', target })),
      (input) => missed.push(input),
    );
    expect(missed).toMatchObject([{ target: 'rifle' }]);
    expect(game.body.weapon?.id).toBe('shotgun');
  });

  test('a weapon that is picked up is taken in hand', async () => {
    const pickup = { kind: 'pickup', item: 'weapon', weapon: 'shotgun', position: [3, 0, 0] };
    const game = (await armedWith({}, pickup)).play(1.5, { do: 'controls', move: [0, 1] });
    expect(game.body.weapon?.id).toBe('shotgun');
  });

  test('an edit of the weapon applies to the next shot', async () => {
    const game = await armedWith({ damage: 10 }, crate());
    const weapons = [{ ...game.simulation.stage.scenario.weapons[0], damage: 33 }];
    game.play(0, { do: 'tune', changes: { weapons } }, act('fire'));
    expect(game.all('damaged')).toMatchObject([{ amount: 33, source: 'player' }]);
  });
});

describe('hits', () => {
  test('an impact tells where, on what and which way the surface faces', async () => {
    const game = await armedWith({}, wall, crate({ position: [0, 0, 5] }));
    game.play(1, act('fire')).play(1, look(-45), act('fire'));
    game.play(1, { do: 'controls', yaw: 3, pitch: 0 }, act('fire')).play(1, look(80), act('fire'));
    const near = (...point: number[]) => point.map((value) => expect.closeTo(value, 1));
    expect(game.all('impact')).toMatchObject([
      {
        object: 'player',
        weapon: 'gun',
        target: undefined,
        position: near(10, 1.66, 0),
        normal: near(-1, 0, 0),
      },
      { position: near(1.66, 0, 0), normal: near(0, 1, 0) },
      { target: 'crate', normal: near(0, 0, -1) },
    ]);
    expect(game.all('fired', 'player').map(({ weapon }) => weapon)).toEqual(['gun', 'gun', 'gun', 'gun']);
  });

  test.each([
    [0, 'head'],
    [-6, 'body'],
    [-14, 'leg'],
  ])('a shot %d° from level hits the %s', async (pitch, reason) => {
    const game = (await armedWith({}, dummy())).play(0, look(pitch), act('fire'));
    expect(game.all('hit', 'dummy')).toMatchObject([{ reason, source: 'player' }]);
  });

  test('pellets spread, and are one shot', async () => {
    const game = (await armedWith({ pellets: 12, spread: 20, playerSpread: 5 }, wall)).play(0, act('fire'));
    const strays = game.all('impact').map(({ position }) => Math.hypot(position![1] - 1.66, position![2]));
    expect(new Set(strays).size).toBe(12);
    expect(Math.max(...strays)).toBeLessThan(10 * Math.tan((5 * Math.PI) / 180));
    expect(game.all('fired')).toHaveLength(1);
  });

  test('force pushes an NPC, and enough of it breaks a fragile thing', async () => {
    const pushed = (await armedWith({ damage: 0, force: 4 }, dummy())).play(0.4, look(-6), act('fire'));
    expect(pushed.simulation.crowd.positions[0]).toBeGreaterThan(5.5);
    for (const force of [3, 4]) {
      const game = (await armedWith({ force }, crate({ impact: 4 }))).play(0, act('fire'));
      expect(game.all('destroyed')).toHaveLength(force - 3);
    }
  });
});

describe('projectiles', () => {
  test('one takes its time and drops', async () => {
    const game = (await armedWith({ projectile: { speed: 20, gravity: 8 } }, wall)).play(0.25, act('fire'));
    expect(game.simulation.shots.projectiles()).toMatchObject([
      { weapon: 'gun', position: [expect.closeTo(5), expect.closeTo(1.656 - 0.25), 0] },
    ]);
    expect(game.play(1).all('impact')[0].position).toEqual([expect.closeTo(10), expect.closeTo(0.656), 0]);
    expect(game.simulation.shots.projectiles()).toEqual([]);
  });

  // At 20 and 200 m/s a tick ends exactly on the wall.
  test.each([7, 20, 200, 10_000])('at %d m/s it does not pass through a thin wall', async (speed) => {
    const thin = block([10.0005, 0, 0], [0.001, 6, 20]);
    const game = await armedWith({ projectile: { speed } }, thin, crate({ position: [12, 0, 0] }));
    expect(game.play(3, act('fire')).all('impact')).toMatchObject([
      { position: [expect.closeTo(10, 4), expect.anything(), 0] },
    ]);
  });

  test('it ends at its range', async () => {
    const game = (await armedWith({ range: 8, projectile: { speed: 500 } }, wall)).play(1, act('fire'));
    expect([game.all('impact'), game.simulation.shots.projectiles()]).toEqual([[], []]);
  });

  test('whoever dies of their own last shot does not reload', async () => {
    const game = (await armedWith({ magazine: 1, blast: { damage: 1000 } })).play(1, look(-80), act('fire'));
    expect([game.all('died').length, game.all('reloading')]).toEqual([1, []]);
  });

  test('a blast harms and throws all in the open, the shooter too', async () => {
    const weapon = { projectile: { speed: 20 }, blast: { radius: 5, damage: 60, force: 8 } };
    const sheltered = dummy({ id: 'sheltered', position: [3, 0, -3] });
    const game = await armedWith(
      weapon,
      dummy(),
      crate({ position: [3, 0, 2] }),
      sheltered,
      block([3, 0, -2], [6, 3, 0.2]),
    );
    game.play(2, look(-30), act('fire'));
    expect(game.all('exploded')).toMatchObject([{ object: 'player', weapon: 'gun', amount: 5 }]);
    expect(game.all('hit').map(({ object }) => object)).toEqual(['dummy', 'player']);
    expect(game.all('damaged')).toMatchObject([{ object: 'crate', source: 'player' }]);
    expect(game.body.position[0]).toBeLessThan(-0.5);
  });
});

describe('in the hands of an NPC', () => {
  const guard = (weapon: string, x: number) => dummy({ faction: 'red', weapon, position: [x, 0, 0] });

  test.each([...BUILT_IN_WEAPONS.keys()])('the %s kills a player who stands in the open', async (weapon) => {
    const game = new Game(await stageOf([floor, guard(weapon, 10)])).play(60);
    expect(game.all('died')).toMatchObject([{ object: 'player', source: 'dummy' }]);
    expect(new Set(game.all('fired').map((event) => event.weapon))).toEqual(new Set([weapon]));
  });

  test('it allows for the drop', async () => {
    const bow = { id: 'bow', kind: 'weapon', spread: 0, projectile: { speed: 20, gravity: 10 } };
    const game = new Game(await stageOf([floor, bow, guard('bow', 20)])).play(6);
    expect(game.all('impact')[0]).toMatchObject({ target: 'player' });
  });

  test('it does not fire into its own blast', async () => {
    const game = new Game(await stageOf([floor, guard('grenade-launcher', 2)])).play(5);
    expect(game.all('noticed')).toHaveLength(1);
    expect(game.all('fired')).toEqual([]);
  });
});

test.each([
  [{ spread: undefined }, 1],
  [{ spread: 0.25 }, 0.25],
  [{ spread: 10, pellets: 4 }, 10],
  [{ spread: 0, playerSpread: 5 }, 5],
])("a weapon with %o strays by up to %d° in the player's hands", async (fields, most) => {
  const game = (await armedWith({ ...fields, rate: 20, magazine: 99, range: 5 })).play(4, HOLD);
  const strays = game.all('fired').map(({ position, to }) => Math.acos((to![0] - position![0]) / 5));
  const widest = (Math.max(...strays) * 180) / Math.PI;
  expect(widest).toBeGreaterThan(0.7 * most);
  expect(widest).toBeLessThan(most);
});
