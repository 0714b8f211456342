import { describe, expect, test } from 'vitest';
import { planDistance } from '#shared/geometry/convex.ts';
import { type Matrix, transformPoint } from '#shared/geometry/matrix.ts';
import { distance, dot, type Vec3 } from '#shared/geometry/vec3.ts';
import { FOOT, MOTION, MOTION_SIZE } from '#shared/sim/motion/layout.ts';
import { Recording } from '#shared/sim/recording/recording.ts';
import { Figure } from '../../../renderer/mannequin/figure.ts';
import { groundOf } from '../../../renderer/mannequin/ground.ts';
import { poseOf } from '../../../renderer/mannequin/pose.ts';
import { ANKLE, BONE, HEEL, TOE } from '../../../renderer/mannequin/skeleton.ts';
import { weaponLookOf } from '../../../renderer/mannequin/weapon.ts';
import { block, slab, stageOf } from '../sim/stages.ts';

const FEET = [BONE.leftLeg + 2, BONE.rightLeg + 2];

const patrol = (stops: number[][], rest = {}) => [
  ...stops.map((position, index) => ({ id: `stop${index}`, kind: 'waypoint', position })),
  { id: 'way', kind: 'group', waypoints: stops.map((_, index) => `stop${index}`) },
  { id: 'ann', kind: 'npc', position: stops[0], patrol: 'way', ...rest },
];

const record = async (objects: Parameters<typeof stageOf>[0], settings = {}) =>
  new Recording(await stageOf(objects, settings), 1);

function advance(recording: Recording, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) recording.step();
}

/** An NPC as it is drawn, with its bones' points in the world. */
function drawn({ simulation, motions }: Recording, share = 1, npc = 0) {
  const { weapon, reload } = simulation.npcs.view(npc);
  const look = {
    color: [1, 1, 1] as const,
    height: simulation.stage.meshes[0].agent.height,
    weapon: simulation.stage.scenario.weapons.filter(({ id }) => id === weapon).map(weaponLookOf)[0],
    reload,
  };
  const time = (simulation.tick - 1 + share) / 20;
  const ticks = { before: motions.frame.npcsBefore, now: motions.frame.npcs, share, time };
  const figure = new Figure(look, ticks, MOTION_SIZE * npc);
  const bones = poseOf(figure, groundOf(simulation.stage.collision));
  const { aheadX: x, aheadZ: z, scale, root } = figure;
  const toWorld: Matrix = {
    x: [z * scale, 0, -x * scale],
    y: [0, scale, 0],
    z: [x * scale, 0, z * scale],
    origin: root,
  };
  const at = (bone: number, point: Vec3 = [0, 0, 0]) =>
    transformPoint(toWorld, transformPoint(bones[bone], point));
  const soles = FEET.map((foot) => [HEEL, TOE].map((along) => at(foot, [0, -ANKLE, along])));
  return { figure, bones, at, soles };
}

/**
 * At 60 drawings a second, a foot is planted while its heel or toe stays within 1 cm of the floor. It slides by
 * the least that such a point moves.
 */
function measureSlide(recording: Recording, seconds: number) {
  let before = drawn(recording);
  const sums = { slid: 0, travelled: 0, planted: 0 };
  for (let drawing = 0; drawing < 60 * seconds; drawing++) {
    if (drawing % 3 === 0) recording.step();
    const now = drawn(recording, ((drawing % 3) + 1) / 3);
    sums.travelled += planDistance(before.figure.root, now.figure.root);
    now.soles.forEach((points, foot) => {
      const earlier = before.soles[foot];
      const moves = points.flatMap((point, end) =>
        Math.max(point[1], earlier[end][1]) < 0.01 ? [planDistance(point, earlier[end])] : [],
      );
      if (moves.length === 0) return;
      sums.planted += 1 / (2 * 60 * seconds);
      sums.slid += Math.min(...moves);
    });
    before = now;
  }
  return { ...sums, share: sums.slid / sums.travelled };
}

describe('a planted foot slides less than 10% of the way', () => {
  const corners = [
    [-9, 0, -6],
    [9, 0, -6],
    [9, 0, 6],
    [2, 0, -2],
  ];
  test.each([
    ['creeping', 0.4, 0.5],
    ['at a walk', 1.5, 0.5],
    ['at a jog', 2.6, 0.3],
    ['at a run', 4.5, 0.22],
    ['at a sprint', 7, 0.12],
  ])('%s, with starts and corners', async (_name, speed, leastPlanted) => {
    const { share, planted, travelled } = measureSlide(
      await record([slab(24, 20), patrol(corners, { speed })]),
      25,
    );
    expect(travelled).toBeGreaterThan(15 * speed);
    expect(planted).toBeGreaterThan(leastPlanted);
    expect(share).toBeLessThan(0.1);
  });
});

test.each([
  ['stairs', (z: number) => Math.min(2, Math.max(0, Math.ceil((z + 2) / 0.4) * 0.2))],
  ['ramp', (z: number) => Math.min(2, Math.max(0, (z + 2) / 2))],
])('feet stand on the %s, up and down', async (kind, floorAt) => {
  const rise = { kind, position: [0, 0, 0], size: [3, 2, 4], riser: 0.2 };
  const recording = await record([
    slab(8, 16),
    rise,
    block([0, 0, 4], [3, 2, 4]),
    patrol([
      [0, 0, -5],
      [0, 2, 4],
    ]),
  ]);
  const gaps: number[] = [];
  for (let tick = 0; tick < 300; tick++) {
    recording.step();
    const { soles, figure } = drawn(recording);
    soles.forEach((points, foot) => {
      const isPlanted = figure.latest((foot ? MOTION.rightFoot : MOTION.leftFoot) + FOOT.swing) === 0;
      if (isPlanted && Math.abs(points[0][2]) < 2)
        gaps.push(Math.min(...points.map(([, y, z]) => y - floorAt(z))));
    });
  }
  expect(gaps.length).toBeGreaterThan(80);
  expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(0.03);
});

const FIGHT = [
  slab(30, 30),
  { id: 'a', kind: 'npc', prefab: 'guard', faction: 'blue', position: [-8, 0, 0], rotation: 90, health: 400 },
  { id: 'b', kind: 'npc', prefab: 'guard', faction: 'red', position: [8, 0, 3], rotation: -90, health: 400 },
];

test('a moment is posed the same whether it was played to or wound back to', async () => {
  const recording = await record([
    ...FIGHT,
    patrol([
      [-9, 0, 9],
      [9, 0, 9],
    ]),
  ]);
  const posesNow = () => [0, 1, 2].map((npc) => drawn(recording, 1, npc).bones);
  const played = Array.from({ length: 200 }, () => (recording.step(), posesNow()));
  for (const tick of [137, 80, 3, 199, 41]) {
    recording.seek(tick);
    expect(posesNow()).toEqual(played[tick - 1]);
  }
  expect(played[136]).not.toEqual(played[79]);
});

test('it points its weapon at its target, and takes a hand off it to reload', async () => {
  const recording = await record(FIGHT);
  const alignments: number[] = [];
  let farthestHand = 0;
  for (let tick = 0; tick < 400; tick++) {
    recording.step();
    const { lookAt, reload } = recording.simulation.npcs.view(0);
    const { at, figure } = drawn(recording);
    const grip = at(BONE.weapon);
    if (reload !== undefined) farthestHand = Math.max(farthestHand, distance(at(BONE.leftArm + 2), grip));
    else if (lookAt && figure.latest(MOTION.aim) === 1) {
      const toward = (point: Vec3) =>
        point.map((value, axis) => (value - grip[axis]) / distance(point, grip));
      alignments.push(dot(toward(at(BONE.weapon, [0, 0, 1])) as never, toward(lookAt) as never));
    }
  }
  expect(alignments.toSorted((a, b) => a - b)[alignments.length >> 1]).toBeGreaterThan(0.99);
  expect(farthestHand).toBeGreaterThan(0.35);
});

describe('a shot from the west', () => {
  async function shot(height: number, amount: number, ticks: number, scenery: object[] = []) {
    const dummy = {
      id: 'ann',
      kind: 'npc',
      position: [0, 0, 0],
      rotation: -90,
      hitLocations: { stagger: 0 },
    };
    const recording = await record([slab(12, 12), dummy, ...(scenery as never[])]);
    const standing = drawn(recording);
    recording.give({ do: 'damage', target: 'ann', amount, from: [-3, 0, 0], position: [-0.2, height, 0] });
    const events = recording.step();
    advance(recording, ticks);
    return { standing, events, ...drawn(recording) };
  }

  test('throws the chest back, or buckles a leg', async () => {
    const body = await shot(1.2, 5, 1);
    expect(body.events[0]).toMatchObject({ type: 'hit', location: 'body', direction: [1, 0, 0] });
    expect(body.at(BONE.head)[0] - body.standing.at(BONE.head)[0]).toBeGreaterThan(0.12);
    const leg = await shot(0.4, 5, 1);
    expect(leg.at(BONE.pelvis)[1]).toBeLessThan(body.at(BONE.pelvis)[1] - 0.15);
  });

  test('lays it on the floor to the east, unless a wall is there', async () => {
    const open = await shot(1.2, 1000, 20);
    expect(open.events[1]).toMatchObject({ type: 'died', location: 'body', direction: [1, 0, 0] });
    expect(open.at(BONE.head)[0]).toBeGreaterThan(0.9);
    for (let bone = 0; bone < BONE.weapon; bone++)
      expect(Math.abs(open.at(bone)[1] - 0.15)).toBeLessThan(0.2);
    const walled = await shot(1.2, 1000, 20, [block([1.2, 0, 0], [0.4, 3, 8])]);
    expect(Math.abs(walled.at(BONE.head)[2])).toBeGreaterThan(0.9);
  });
});

test('it climbs a link with its hands over its head, and the view tells of the link', async () => {
  const link = {
    id: 'up',
    kind: 'link',
    from: [-0.6, 0, 0],
    to: [0.8, 4, 0],
    traversal: 'ladder',
    animation: 'haul',
  };
  const recording = await record([
    slab(12, 6),
    block([3, 0, 0], [6, 4, 6]),
    link,
    patrol([
      [-3, 0, 0],
      [3, 4, 0],
    ]),
  ]);
  const linkNow = () => recording.simulation.npcs.view(0).link;
  for (let tick = 0; tick < 200 && (linkNow()?.progress ?? 0) < 0.25; tick++) recording.step();
  expect(linkNow()).toMatchObject({ id: 'up', traversal: 'ladder', animation: 'haul', phase: 'up' });
  const { at } = drawn(recording);
  expect(Math.max(at(BONE.leftArm + 2)[1], at(BONE.rightArm + 2)[1])).toBeGreaterThan(at(BONE.head)[1]);
  for (let tick = 0; tick < 300 && linkNow()?.phase !== 'down'; tick++) recording.step();
  expect(linkNow()?.phase).toBe('down');
});

test("the player's body is followed while it is there, through a death and a new start", async () => {
  const recording = await record([slab(20, 20)]);
  const row = () => recording.motions.frame.player;
  expect(row()).toHaveLength(0);
  recording.give({ do: 'enter', position: [0, 0, -5] });
  recording.give({ do: 'controls', move: [0, 1], held: ['crouch'] });
  advance(recording, 40);
  expect(row()[MOTION.travelled]).toBeCloseTo(recording.simulation.body.view()!.position[2] + 5, 0);
  expect(row()[MOTION.crouch]).toBe(1);
  recording.give({ do: 'damage', target: 'player' });
  advance(recording, 5);
  expect(row()[MOTION.diedAt]).toBe(41);
  recording.give({ do: 'enter', position: [5, 0, 0] });
  advance(recording, 1);
  expect(row()[MOTION.diedAt]).toBeLessThan(0);
  expect(row()[MOTION.x]).toBeCloseTo(5);
});

test('a waypoint asks for a clip with only what it overrides', async () => {
  const commands = [
    { do: 'animate', clip: 'wave' },
    { do: 'animate', clip: 'sit', start: 'wait', blend: 0.4, repeat: 'loop', speed: 2 },
  ];
  const recording = await record([
    slab(8, 8),
    { id: 'here', kind: 'waypoint', position: [1, 0, 0], commands },
    { id: 'way', kind: 'group', waypoints: ['here'], mode: 'once' },
    { id: 'ann', kind: 'npc', position: [0, 0, 0], patrol: 'way' },
  ]);
  advance(recording, 80);
  const asked = recording.events.entries.filter(({ type }) => type === 'animation');
  expect(asked.map(({ overrides }) => overrides)).toEqual([
    undefined,
    { start: 'wait', blend: 0.4, loop: true, speed: 2 },
  ]);
});
