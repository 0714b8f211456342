import { expect, it } from 'vitest';
import { BoxTree } from '#shared/geometry/box-tree.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { SoupIndex } from '#shared/geometry/soup-index.ts';
import type { Bounds } from '#shared/geometry/soup.ts';
import { add, type Vec3 } from '#shared/geometry/vec3.ts';
import { box, faces } from '../bake/scenes.ts';

it('finds the same boxes as a look at each, also among huge and identical ones', () => {
  const random = seededRandom(5);
  const within = (size: number): Vec3 => [
    Math.floor(size * random()),
    Math.floor(size * random()),
    Math.floor(size * random()),
  ];
  const boxOf = (size: number): Bounds => {
    const min = within(100);
    return { min, max: add(min, within(size)) };
  };
  const boxes = Array.from({ length: 600 }, (_, index) => boxOf(index % 50 === 0 ? 1000 : 8));
  boxes.push(...Array.from({ length: 40 }, () => boxes[1]));
  const tree = BoxTree.ofBounds(boxes);
  for (const query of [boxes[1], ...Array.from({ length: 100 }, () => boxOf(30))]) {
    const overlaps = ({ min, max }: Bounds): boolean =>
      [0, 1, 2].every((axis) => min[axis] <= query.max[axis] && max[axis] >= query.min[axis]);
    const found: number[] = [];
    tree.visit(query, (index) => found.push(index));
    expect(found.sort((a, b) => a - b)).toEqual([...boxes.keys()].filter((index) => overlaps(boxes[index])));
  }
});

it('measures only the part of a triangle that is inside a cylinder', () => {
  const leaning = faces([
    [0, 0, -5],
    [0, 0, 5],
    [4, 4, 5],
    [4, 4, -5],
  ]);
  const index = new SoupIndex([faces(), leaning, box([9, 1, 0], [2, 2, 2])]);
  const cylinder = { x: -1, z: 0, radius: 3, bottom: 1, top: 2 };
  expect(index.nearestWithin(cylinder)?.point).toEqual([1, 1, 0]);
  expect(index.nearestWithin({ ...cylinder, radius: 1.9 })).toBeUndefined();
  expect(index.lowestWithin({ x: 3, z: 0, radius: 0.5, bottom: 0, top: 9 })).toBeCloseTo(2.5);
  expect(index.crossings(9.5, 0.25, -9, 9).map(({ point }) => point[1])).toEqual([1, 3]);
});
