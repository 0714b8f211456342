import {
  DoubleSide,
  BufferAttribute,
  BufferGeometry,
  Mesh,
  MeshBasicMaterial,
  Raycaster,
  Vector3,
} from 'three';
import { expect, test } from 'vitest';
import { type Primitive, soupOfPrimitives } from '#shared/geometry/primitives.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import { StageSight } from '#shared/sim/props/sight.ts';
import { NO_PROPS } from '#shared/sim/props/specs.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { run } from '../stages.ts';
import { barrel, crate, gate, smash, yard } from './scenes.ts';

test("rays meet the level where three's raycaster does", () => {
  const random = seededRandom(3);
  const point = (span: number): Vec3 => [span * random(), (span * random()) / 8, span * random()];
  const solids = Array.from({ length: 150 }, (_, index): Primitive => {
    const shape = (['box', 'wedge', 'cylinder'] as const)[index % 3];
    return { shape, position: point(40), size: [0.2 + 3 * random(), 2, 1], rotation: 360 * random() };
  });
  const collision = soupOfPrimitives(solids);
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(collision.positions, 3));
  const mesh = new Mesh(
    geometry.setIndex([...collision.indices]),
    new MeshBasicMaterial({ side: DoubleSide }),
  );
  const sight = new StageSight({ collision, scenario: NO_PROPS });

  let hits = 0;
  for (let ray = 0; ray < 400; ray++) {
    const from = point(40);
    const to: Vec3 = ray % 4 === 0 ? [40 * random(), from[1], from[2]] : point(40);
    const direction = new Vector3(...to).sub(new Vector3(...from)).normalize();
    const wanted = new Raycaster(new Vector3(...from), direction, 0, distance(from, to))
      .intersectObject(mesh)
      .at(0);
    expect(sight.isClear(from, to)).toBe(!wanted);
    if (!wanted) continue;
    hits++;
    expect(sight.cast(from, to)!.share * distance(from, to)).toBeCloseTo(wanted.distance, 6);
  }
  expect(hits).toBeGreaterThan(100);
  expect(hits).toBeLessThan(350);
});

test('what stands stops rays, unless it is ignored, open or see-through', async () => {
  const stage = await yard([
    crate('fence', [-8, 0], { prefab: 'fence', rotation: 90 }),
    gate('ajar', -6, { open: true }),
    crate('crate', [-3, 0], { rotation: 45 }),
    gate('door', 5),
    barrel('drum', [0, 4], { size: [2, 1, 2] }),
  ]);
  const simulation = new Simulation(stage, 1);
  const [from, to]: Vec3[] = [
    [-10, 0.5, 0],
    [10, 0.5, 0],
  ];
  for (const sight of [simulation.sight, new StageSight(stage)]) {
    expect(sight.cast(from, to)).toEqual({ object: 'crate', share: expect.closeTo((7 - Math.SQRT1_2) / 20) });
    expect(sight.cast(from, to, 'crate')?.object).toBe('door');
    expect(sight.cast([0, 5, 0], [0, -5, 0])).toEqual({ share: expect.closeTo(0.5) });
    // Past the corner of its box, and through its side.
    expect(sight.isClear([0.9, 5, 4.9], [0.9, 0.1, 4.9])).toBe(true);
    expect(sight.cast([-5, 0.5, 4.6], [5, 0.5, 4.6])).toEqual({
      object: 'drum',
      share: expect.closeTo(0.42),
    });
  }
  run(simulation, 1, [smash('crate'), { time: 0, do: 'open', target: 'door' }]);
  expect(simulation.sight.isClear(from, to)).toBe(true);
});
