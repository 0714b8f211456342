import { describe, expect, test } from 'vitest';
import { block, slab, stageOf, wallWithDoorway } from '../stages.ts';
import { FORWARD, Game, start, STILL } from './playing.ts';

const floor = slab(40, 20);
const USE = { do: 'act', action: 'use' } as const;
const guard = (fields = {}) => ({
  id: 'guard',
  kind: 'npc',
  faction: 'red',
  position: [10, 0, 0],
  rotation: -90,
  ...fields,
});
const gate = (fields = {}) => ({
  id: 'gate',
  name: 'North gate',
  kind: 'gate',
  position: [3, 0, 0],
  size: [0.2, 3, 20],
  ...fields,
});

describe('NPCs', () => {
  test('low cover hides a crouching player, but not one who stands', async () => {
    const game = new Game(
      await stageOf([
        floor,
        guard({ id: 'post', kind: 'spawner', atStart: false, count: 1, radius: 0 }),
        block([1, 0, 0], [0.4, 1.1, 6]),
      ]),
    );
    expect(
      game
        .play(0, { do: 'controls', held: ['crouch'] }, { do: 'spawn', target: 'post' })
        .play(10)
        .all('noticed'),
    ).toEqual([]);
    expect(game.play(3, { do: 'controls', held: [] }).all('noticed')).toMatchObject([{ target: 'player' }]);
  });

  test.each([
    [['crouch'], 2, undefined, false],
    [[], 3, undefined, true],
    [[], 8, undefined, false],
    [['run'], 8, undefined, true],
    [['run'], 3, 'red', false],
  ] as const)(
    'holding %j, %d m behind a guard, as %s, is heard: %s',
    async (held, behind, faction, isHeard) => {
      const stage = await stageOf([
        floor,
        start({ faction }),
        guard({ position: [0, 0, behind], rotation: 0 }),
      ]);
      const game = new Game(stage, [-2, 0, 0]).play(2, FORWARD, { do: 'controls', held });
      expect(game.all('stepped').length).toBeGreaterThan(1);
      expect(game.all('alert').at(0)?.reason).toBe(isHeard ? 'heard footsteps' : undefined);
    },
  );

  test.each([
    ['jump', 6, 'heard someone land'],
    ['fire', 15, 'heard a shot'],
  ] as const)('a %s is heard at %d m', async (action, x, reason) => {
    const stage = await stageOf([
      floor,
      start({ weapons: ['pistol'] }),
      guard({ position: [x, 0, 0], rotation: 90 }),
    ]);
    expect(new Game(stage, [0, 0, 0], 0).play(1, { do: 'act', action }).all('alert')[0].reason).toBe(reason);
  });

  test('they lose interest in the dead, who can enter again', async () => {
    const game = new Game(await stageOf([floor, guard()])).play(30);
    const [death] = game.all('died', 'player');
    expect(death.reason).toBe('was killed by guard');
    expect(game.all('fired').filter(({ time }) => time > death.time)).toEqual([]);
    expect(game.all('alert').map(({ reason }) => reason)).toContain('the player is dead');
    const { position } = game.body;
    expect(game.play(1, FORWARD).body).toMatchObject({ health: 0, position });
    expect(game.simulation.body.heal(10)).toBe(false);
    expect(game.play(0, { do: 'enter', position: [0, 0, 0] }).body.health).toBe(100);
  });

  test('a living one stops the player, and a dead one does not', async () => {
    const game = new Game(await stageOf([floor, guard({ faction: undefined, position: [3, 0, 0] })])).play(
      2,
      FORWARD,
    );
    expect(game.body.position[0]).toBeCloseTo(3 - 0.72, 1);
    expect(game.play(1, { do: 'damage', target: 'guard' }).body.position[0]).toBeGreaterThan(5);
  });

  test.each([
    ['in the open', [], true],
    ['in a narrow doorway', wallWithDoorway(20, 1.4), false],
  ])('one never walks through a player who stands %s', async (_, walls, getsBy) => {
    const game = new Game(await stageOf([floor, walls, guard({ faction: undefined, position: [6, 0, 0] })]));
    game.play(0, { do: 'order', target: 'guard', order: 'move', position: [-6, 0, 0] });
    const { crowd } = game.simulation;
    for (let tick = 0; tick < 300; tick++) {
      game.play(0);
      expect(Math.hypot(crowd.positions[0], crowd.positions[2])).toBeGreaterThan(0.68);
    }
    expect(crowd.positions[0] < -5).toBe(getsBy);
    expect(
      game.play(1, { do: 'controls', move: [0, -1] }).play(12, { do: 'player' }).simulation.crowd
        .positions[0],
    ).toBeLessThan(-5);
  });

  test('the threat marker takes the place of the body, and is hit without harm', async () => {
    const game = new Game(await stageOf([floor, guard()])).play(30, { do: 'player', position: [0, 0, 0] });
    expect(game.body).toBeUndefined();
    expect(game.all('hit', 'player').length).toBeGreaterThan(10);
    expect([game.all('died'), game.all('impact')]).toEqual([[], []]);
  });
});

describe('props', () => {
  test.each([
    ['a gate that is not opaque', gate({ opaque: false }), 'open'],
    [
      'a barrel',
      { id: 'gate', kind: 'destructible', position: [3.4, 0, 0], size: [1, 2, 9], shape: 'cylinder' },
      'damage',
    ],
  ] as const)('%s stops the player for as long as it stands', async (_, prop, action) => {
    const game = new Game(await stageOf([floor, prop])).play(2, FORWARD);
    expect(game.body.position[0]).toBeCloseTo(2.58, 1);
    expect(game.play(1, { do: action, target: 'gate' }).body.position[0]).toBeGreaterThan(5);
  });

  test('a gate waits to close until the player is through', async () => {
    const game = new Game(await stageOf([floor, gate({ open: true })]), [3, 0, 0]);
    const { position } = game.body;
    expect(game.play(2, { do: 'close', target: 'gate' }).body.position).toEqual(position);
    expect(game.all('closed')).toEqual([]);
    expect(game.play(1, FORWARD).all('closed')).toHaveLength(1);
  });

  test('a player who enters inside a closed gate walks out of it', async () => {
    const game = new Game(await stageOf([floor, gate()]), [3, 0, 0]).play(1, FORWARD);
    expect(game.body.position).toEqual([expect.closeTo(6.4, 0), expect.closeTo(0, 2), 0]);
  });

  test('fire and blasts hurt, and healing stops at full health', async () => {
    const barrel = { id: 'barrel', kind: 'destructible', position: [0, 0, 3], blast: { damage: 50 } };
    const game = new Game(await stageOf([floor, barrel, { id: 'fire', kind: 'fire', position: [0, 0, 0] }]));
    const { body } = game.simulation;
    expect(body.heal(5)).toBe(false);
    game.play(1).play(2, { do: 'damage', target: 'barrel' });
    expect(new Set(game.all('hit', 'player').map(({ source }) => source))).toEqual(
      new Set(['fire', 'barrel']),
    );
    expect(game.body.position[2]).toBeLessThan(-0.3);
    expect([body.heal(500), game.body.health]).toEqual([true, 100]);
  });

  test('a gate is used from near by, while it is looked at, with its key', async () => {
    const key = { id: 'key', name: 'Red key', kind: 'pickup', item: 'key', position: [-4, 0, 0] };
    const game = new Game(await stageOf([floor, key, gate({ key: 'key' })]));
    expect(game.body.usable).toBeUndefined();
    expect(game.play(1, FORWARD).play(0, USE).body.usable).toEqual({
      id: 'gate',
      prompt: 'North gate needs Red key',
      possible: false,
    });
    expect([game.all('refused').length, game.all('opened').length]).toEqual([1, 0]);
    expect(game.play(0, { do: 'controls', yaw: -90 }).body.usable).toBeUndefined();
    expect(game.play(2).play(3, { do: 'controls', yaw: 90 }).body.usable?.prompt).toBe('Open North gate');
    expect(game.play(0, STILL, USE).body.usable?.prompt).toBe('Close North gate');
    expect(game.play(0, USE).all('closed')).toMatchObject([{ source: 'player' }]);
  });

  test('a switch is used, but not through a wall; nor is a gate that has no handle', async () => {
    const lever = { id: 'lever', kind: 'switch', position: [1, 0, 0] };
    const game = new Game(
      await stageOf([floor, lever, block([1.2, 0, 0], [0.2, 3, 4]), gate({ byHand: false })]),
    );
    expect(game.play(0, USE).body.usable).toEqual({ id: 'lever', prompt: 'Use lever', possible: true });
    for (const yaw of [-90, 90]) game.play(0, { do: 'enter', position: [2, 0, 0], yaw }, USE);
    expect([game.all('used').length, game.all('opened').length]).toEqual([1, 0]);
  });
});
