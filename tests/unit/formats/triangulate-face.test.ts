import fc from 'fast-check';
import { expect, it } from 'vitest';
import { triangulateFace } from '#shared/geometry/triangulate-face.ts';
import { areasAlong } from './fixtures/importing.ts';

it('covers a concave face exactly, in any plane, either way round and from any first corner', () => {
  const skylines = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 12 });
  const property = fc.property(
    skylines,
    fc.nat(2),
    fc.boolean(),
    fc.nat(),
    (heights, axis, isReversed, turn) => {
      // Columns side by side. Equal neighbours give repeated and collinear corners.
      const top = heights.flatMap((height, column) => [column, column + 1].map((u) => [u, height]));
      const outline = [[0, 0], [heights.length, 0], ...top.toReversed()];
      const positions = Float32Array.from(
        outline.flatMap(([u, v]) => [0, u, v, 0, u].slice((3 - axis) % 3).slice(0, 3)),
      );
      const corners = outline.map((_, index) => (index + turn) % outline.length);
      if (isReversed) corners.reverse();

      const indices = Uint32Array.from(triangulateFace(positions, corners), (corner) => corners[corner]);
      const area = heights.reduce((sum, height) => sum + height);
      expect(areasAlong(axis, [{ positions, indices }])).toEqual(
        isReversed ? { along: 0, against: area } : { along: area, against: 0 },
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
