import { type InstancedBufferGeometry, PerspectiveCamera } from 'three';
import { expect, test, vi } from 'vitest';
import { soupOfPrimitives } from '#shared/geometry/primitives.ts';
import { startMotion } from '#shared/sim/motion/follow.ts';
import { MOTION_SIZE } from '#shared/sim/motion/layout.ts';
import { Figure } from '../../../renderer/mannequin/figure.ts';
import { Ground } from '../../../renderer/mannequin/ground.ts';
import { MannequinBatch } from '../../../renderer/mannequin/mannequin-batch.ts';

// It would connect to a host.
vi.mock('../../../renderer/state/preferences.ts', () => ({}));

const box = (position: [number, number, number], size: [number, number, number]) =>
  ({ shape: 'box', position, size, rotation: 0 }) as const;

function crowdOf(count: number) {
  const rows = new Float32Array(MOTION_SIZE * count);
  const ticks = { before: rows, now: rows, share: 1, time: 0 };
  return Array.from({ length: count }, (_, index) => {
    const position = [(index % 20) - 10, 0, -Math.floor(index / 20)] as const;
    const bearing = {
      position,
      headingX: 0,
      headingZ: 1,
      height: 1.8,
      crouching: false,
      aiming: false,
      airborne: false,
    };
    startMotion(rows, MOTION_SIZE * index, bearing);
    return new Figure({ color: [1, 0, 0], height: 1.8 }, ticks, MOTION_SIZE * index);
  });
}

function drawsOf(count: number, away: number) {
  const camera = new PerspectiveCamera(45, 2);
  camera.position.set(0, 5, away);
  camera.updateMatrixWorld();
  const batch = new MannequinBatch();
  const ground = new Ground(soupOfPrimitives([box([0, -1, 0], [200, 1, 200])]));
  batch.fill(crowdOf(count), ground, {
    camera,
    height: 700,
    leastPixels: 26,
    section: Infinity,
    seesThroughWalls: true,
  });
  const drawn = batch.meshes
    .filter(({ visible }) => visible)
    .map(({ geometry }) => geometry as InstancedBufferGeometry);
  return {
    instances: drawn.map(({ instanceCount }) => instanceCount),
    triangles: drawn.reduce((sum, { instanceCount, index }) => sum + (instanceCount * index!.count) / 3, 0),
  };
}

test('a thousand mannequins take three draw calls at most, and only near ones are jointed', () => {
  expect(drawsOf(30, 80).instances).toEqual([30, 30]);
  expect(drawsOf(1000, 20).instances).toEqual([96, 96, 904]);
  expect(drawsOf(1000, 80)).toEqual({ instances: [1000], triangles: 60_000 });
  expect(drawsOf(1000, -100).instances).toEqual([]);
  expect(drawsOf(1, 80).triangles / 2).toBeLessThan(900);
});

test('the ground under a foot is the highest floor within reach, on its own storey', () => {
  const tiles = Array.from({ length: 900 }, (_, at) =>
    box([at % 30, 0, Math.floor(at / 30)], [1, 0.1 + at / 2000, 1]),
  );
  const ground = new Ground(
    soupOfPrimitives([box([15, -1, 15], [40, 1, 40]), box([15, 3, 15], [40, 0.2, 40]), ...tiles]),
  );
  for (let at = 0; at < 900; at += 7)
    expect(ground.heightAt((at % 30) + 0.3, 0.2, Math.floor(at / 30) - 0.4, 0.6)).toBeCloseTo(
      0.1 + at / 2000,
      5,
    );
  expect(ground.heightAt(4, 3.4, 4, 0.6)).toBeCloseTo(3.2, 5);
  expect(ground.heightAt(4, 1.6, 4, 0.6)).toBeUndefined();
  expect(ground.heightAt(400, 0, 4, 0.6)).toBeUndefined();
});
