import { describe, expect, test } from 'vitest';
import { block, slab, stageOf } from '../stages.ts';
import { FORWARD, Game, start, STILL } from './playing.ts';

const floor = slab(40, 20);
const ramp = (rise: number, run: number) => [
  { kind: 'ramp', position: [2 + run / 2, 0, 0], size: [6, rise, run], rotation: 90 },
  block([2 + run + 5, 0, 0], [10, rise, 6]),
];
const JUMP = { do: 'act', action: 'jump' } as const;
const held = (...actions: ('run' | 'crouch')[]) => ({ do: 'controls', held: actions }) as const;

function speedOf({ body: { position, positionBefore } }: Game) {
  return 20 * Math.hypot(position[0] - positionBefore[0], position[2] - positionBefore[2]);
}

describe('on level ground', () => {
  test('it enters at the ground under the position, and stays there', async () => {
    const game = new Game(await stageOf([floor, block([0, 8, 0], [4, 1, 4])]), [1, 6, 1]);
    const { position } = game.body;
    expect(position[1]).toBeCloseTo(0, 2);
    expect(game.play(2).body).toMatchObject({ position, grounded: true, health: 100 });
  });

  test('it speeds up to the pace of its gait, no faster diagonally, and stops', async () => {
    const game = new Game(await stageOf([floor]), [-15, 0, 0]);
    expect(speedOf(game.play(0, FORWARD))).toBeCloseTo(2);
    expect(speedOf(game.play(1))).toBeCloseTo(3.5);
    expect(speedOf(game.play(1, held('run')))).toBeCloseTo(6);
    expect(speedOf(game.play(1, held('run', 'crouch'), { do: 'controls', move: [1, 1] }))).toBeCloseTo(1.6);
    // Facing +X, the right hand is toward +Z.
    expect(game.body.position[2]).toBeGreaterThan(1);
    expect(speedOf(game.play(0.2, STILL))).toBe(0);
  });

  test.each([0.5, 1, 3])('a jump of %d m rises that far', async (jumpHeight) => {
    const game = new Game(await stageOf([floor, start({ jumpHeight })])).play(0, JUMP);
    const heights = Array.from({ length: 40 }, () => game.play(0).body.position[1]);
    expect(Math.max(...heights)).toBeCloseTo(jumpHeight, 1);
    expect(game.body.grounded).toBe(true);
  });

  test('it slides along a wall of many blocks at full pace, and gets out of a sharp corner', async () => {
    const wall = Array.from({ length: 30 }, (_, x) => block([x - 15, 0, 1], [1, 3, 1]));
    const across = { ...block([10, 0, 0], [12, 3, 0.2]), rotation: -15 };
    const game = new Game(await stageOf([floor, wall, across]), [-14, 0, 0], 45).play(1, FORWARD);
    const speeds = Array.from({ length: 80 }, () => speedOf(game.play(0)));
    expect(Math.min(...speeds)).toBeGreaterThan(2);
    const cornered = game.play(10).body.position;
    expect(speedOf(game)).toBeLessThan(1e-6);
    expect(game.play(1, { do: 'controls', yaw: -90 }).body.position[0]).toBeLessThan(cornered[0] - 3);
  });

  test('it crouches under a low ceiling, and cannot stand there', async () => {
    const game = new Game(await stageOf([floor, block([4, 1.1, 0], [4, 1, 20])])).play(2, FORWARD);
    expect(game.body.position[0]).toBeLessThan(2);
    game.play(1, held('crouch')).play(0.5, held());
    expect(game.body.crouching).toBe(true);
    expect(game.body.eyes).toBeLessThan(0.9);
    expect(game.play(3).body).toMatchObject({ crouching: false, eyes: 1.8 * 0.92 });
  });
});

describe('steps and slopes', () => {
  test.each([
    [0.1, 1, true],
    [0.4, 1, true],
    [0.4, 0.1, true],
    [0.45, 1, false],
    [0.6, 1, false],
  ])('a step of %d m at %d of its pace is climbed: %s', async (height, effort, isClimbed) => {
    const game = new Game(await stageOf([floor, block([8, 0, 0], [14, height, 20])]));
    game.play(1.5 / effort, { do: 'controls', move: [0, effort] });
    expect(game.body.position[1]).toBeCloseTo(isClimbed ? height : 0, 2);
  });

  test.each([
    [0.95, true],
    [1.25, false],
  ])('a ledge of %d m is reached by a jump: %s', async (height, isReached) => {
    const game = new Game(await stageOf([floor, block([8, 0, 0], [14, height, 20])])).play(1, FORWARD);
    expect(game.play(2, JUMP).body.position[1]).toBeCloseTo(isReached ? height : 0, 2);
  });

  test.each(['stairs', 'ramp'])(
    'it runs up and down %s without leaving the ground or slowing',
    async (kind) => {
      const [slope, landing] = ramp(3, 4);
      const game = new Game(await stageOf([floor, { ...slope, kind }, landing])).play(
        0.2,
        FORWARD,
        held('run'),
      );
      const cross = () => {
        for (let tick = 0; tick < 24; tick++) {
          expect(game.play(0).body.grounded).toBe(true);
          expect(speedOf(game)).toBeGreaterThan(5.5);
        }
        return game.body.position[1];
      };
      expect(cross()).toBeCloseTo(3, 2);
      game.play(0.35, { do: 'controls', yaw: -90 });
      expect(cross()).toBeCloseTo(0, 2);
    },
  );

  test('it stands still on a slope that it can walk', async () => {
    const game = new Game(await stageOf([floor, ramp(3.9, 4)]), [4, 5, 0]);
    const { position } = game.body;
    expect(game.play(2).body).toMatchObject({ position, grounded: true });
  });

  test('it slides off a steeper one, and neither walks nor jumps up it', async () => {
    const game = new Game(await stageOf([floor, ramp(5, 4)]), [5, 6, 0]).play(3);
    expect(game.body.position[1]).toBeCloseTo(0, 2);
    game.play(0, FORWARD, held('run'));
    const heights = Array.from({ length: 200 }, () => game.play(0, JUMP).body.position[1]);
    expect(Math.max(...heights)).toBeLessThan(1.5);
  });

  test('it creeps up a kerb whose face is too steep to stand on', async () => {
    const game = new Game(await stageOf([floor, ramp(0.38, 0.25)])).play(10, {
      do: 'controls',
      move: [0, 0.1],
    });
    expect(game.body.position[1]).toBeCloseTo(0.38, 2);
  });

  test('it takes a step under a lintel that leaves little room', async () => {
    const stage = await stageOf([floor, block([8, 0, 0], [14, 0.2, 20]), block([8, 2.05, 0], [14, 1, 20])]);
    expect(new Game(stage).play(2, FORWARD).body.position[0]).toBeGreaterThan(6);
  });
});

describe('the edges of the level', () => {
  test('a fall out of the world ends the life', async () => {
    const game = new Game(await stageOf([slab(4, 4)])).play(5, FORWARD);
    expect(game.all('died')).toMatchObject([{ object: 'player', reason: 'fell out of the world' }]);
    expect(game.body.health).toBe(0);
    expect(game.simulation.player).toBeUndefined();
  });

  test('a patch bears it over a gap', async () => {
    const points = [
      [1, 0, -1],
      [1, 0, 1],
      [9, 0, 1],
      [9, 0, -1],
    ];
    const stage = await stageOf([slab(4, 4), slab(10, 4, [13, 0, 0]), { kind: 'patch', points }]);
    expect(new Game(stage).play(3.5, FORWARD).body.position).toEqual([
      expect.closeTo(12, 0),
      expect.closeTo(0, 1),
      expect.closeTo(0, 1),
    ]);
  });

  test('a stage with no triangles is walked on its navmesh', async () => {
    const collision = { positions: new Float32Array(), indices: new Uint32Array() };
    const game = new Game({ ...(await stageOf([floor])), collision }).play(3, FORWARD);
    expect(game.body.grounded).toBe(true);
    expect(game.body.position[0]).toBeGreaterThan(10);
  });

  test('entering in a wall puts it beside the wall', async () => {
    const game = new Game(await stageOf([floor, block([0.6, 0, 0], [1, 3, 8])]));
    expect(game.body.position[0]).toBeCloseTo(-0.22, 1);
  });
});
