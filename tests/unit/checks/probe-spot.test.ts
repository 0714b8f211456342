import { describe, expect, it } from 'vitest';
import { probeSpot } from '#shared/checks/probe/probe.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { bakeMesh, faces, floor, sceneOf } from '../bake/scenes.ts';
import { block, fixed, levelOf, placementOf, sceneOfLevel, slab, wallWithDoor } from './levels.ts';

const YARD = [
  slab(24, 20),
  ...wallWithDoor(20, 0.6, { thickness: 2 }),
  block([6, 0, 6], [4, 3, 4]),
  block([-6, 1.4, 6], [4, 0.2, 4]),
  block([-3, 0, -6], [4, 3, 0.4]),
  { kind: 'ramp', position: [6, 0, -6], size: [3, 2 * Math.sqrt(3), 2] },
  { id: 'crate', kind: 'destructible', position: [-7, 0, 0], size: [1, 1, 1] },
  { id: 'pond', kind: 'area', position: [8, 0, 0], size: [2, 1, 2], agents: ['duck'] },
];

const SPOTS: [Vec3, object][] = [
  [[-4, 0, 0], { ok: true }],
  [[-4, 1, 0], { ok: true }],
  [[-4, 6, 0], { cause: 'no-floor', message: 'the floor is 6.00 m below' }],
  [[-20, 0, 0], { cause: 'no-floor', message: 'there is no floor under this point' }],
  [[-1.25, 0, 2], { detail: 'near-wall', message: '0.25 m from a wall, this agent keeps 0.40 m away' }],
  [[-1.2, 0, -5.55], { detail: 'near-wall', measure: { caption: '0.20 m' } }],
  [[-11.8, 0, 0], { detail: 'near-edge', measure: { caption: '0.20 m' } }],
  [[0, 0, 0.1], { cause: 'gap-too-narrow', message: 'gap 0.60 m wide, this agent is 0.80 m wide' }],
  [[-6, 0, 6], { cause: 'ceiling-too-low', message: 'headroom 1.40 m, this agent is 1.80 m tall' }],
  [[6, Math.sqrt(3), -6], { cause: 'too-steep', message: 'slope 60°, this agent walks up to 45°' }],
  [[-1, 2, 2], { cause: 'too-steep', measure: { caption: '90°' } }],
  [[6, 0, 6], { cause: 'blocked', detail: 'inside-solid' }],
  [[-7, 0, 0], { cause: 'blocked', detail: 'blocker', object: 'crate' }],
  [[8, 0, 0], { cause: 'blocked', detail: 'area', object: 'pond' }],
];

describe('a spot', () => {
  it.each([0, 1, 2, 4])('is explained wherever the level stands (seed %i)', async (seed) => {
    const { point, object } = placementOf(seed);
    const scene = await sceneOfLevel(levelOf(YARD.map(object)));
    expect(SPOTS.map(([spot]) => probeSpot(scene, point(spot)))).toMatchObject(
      SPOTS.map(([, finding]) => finding),
    );
  });

  it('becomes walkable by each fix', async () => {
    const level = levelOf([
      ...YARD,
      slab(6, 6, [-20, 0, 0]),
      { kind: 'seed', position: [-4, 0, 0] },
      { kind: 'seed', position: [4, 0, 0] },
    ]);
    const scene = await sceneOfLevel(level);
    const spots: Vec3[] = [
      [-6, 0, 6],
      [-7, 0, 0],
      [8, 0, 0],
      [-20, 0, 0],
    ];
    for (const spot of spots) {
      const { fixes, message } = probeSpot(scene, spot);
      expect(fixes, message).toHaveLength(1);
      expect(probeSpot(await sceneOfLevel(fixed(level, fixes[0])), spot).ok, fixes[0].label).toBe(true);
    }
  });

  it('is on a face that looks down, or that only blocks', async () => {
    const upsideDown = faces([
      [10, 0, 0],
      [16, 0, 0],
      [16, 0, 6],
      [10, 0, 6],
    ]);
    const blocking = { ...floor(6, 6, [-10, 0, 0]), blocksOnly: new Uint8Array(12).fill(1) };
    const input = sceneOf([floor(6, 6), upsideDown, blocking]);
    const scene = { input, mesh: await bakeMesh(input) };
    expect(probeSpot(scene, [13, 0, 2])).toMatchObject({ cause: 'no-floor', detail: 'facing-down' });
    expect(probeSpot(scene, [-10, 0, 1])).toMatchObject({ cause: 'blocked', detail: 'marked-blocking' });
  });
});
