import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cosDegrees, rotateByYaw, sinDegrees, wrapDegrees } from '#shared/geometry/angles.ts';

test("sine and cosine agree with the engine's own", () => {
  const property = fc.property(fc.integer({ min: -1_000_000, max: 1_000_000 }), (thousandths) => {
    const degrees = thousandths / 1000;
    expect(sinDegrees(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 13);
    expect(cosDegrees(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 13);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('right angles turn +Z toward +X exactly', () => {
  const turned = [0, 90, 180, -90, 450].map((yaw) => rotateByYaw([0, 2, 1], yaw).join(' '));
  expect(turned).toEqual(['0 2 1', '1 2 0', '0 2 -1', '-1 2 0', '1 2 0']);
});

test('angles wrap into (−180, 180]', () => {
  expect([180, -180, 181, -190, 725].map(wrapDegrees)).toEqual([180, 180, -179, 170, 5]);
});
