import fc from 'fast-check';
import { Ray, Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { passageThrough } from '#shared/geometry/primitive-ray.ts';
import { type Primitive, soupOfPrimitives } from '#shared/geometry/primitives.ts';
import { seededRandom } from '#shared/geometry/random.ts';

const side = fc.double({ min: 0.5, max: 8, noNaN: true });
const anyPrimitive: fc.Arbitrary<Primitive> = fc.record({
  shape: fc.constantFrom('box', 'wedge', 'cylinder'),
  position: fc.tuple(side, side, side),
  size: fc.tuple(side, side, side),
  rotation: fc.integer({ min: -360, max: 360 }),
});
const SHARE_OF_BOX = { box: 1, wedge: 0.5, cylinder: 2 * Math.sin(Math.PI / 8) };

function trianglesOf(primitives: Primitive[]): Triangle[] {
  const { positions, indices } = soupOfPrimitives(primitives);
  const corner = (place: number) => new Vector3().fromArray(positions, 3 * indices[place]);
  return Array.from(
    { length: indices.length / 3 },
    (_, n) => new Triangle(corner(3 * n), corner(3 * n + 1), corner(3 * n + 2)),
  );
}

test('solids are closed and face outward, so their faces add up to their volume', () => {
  const property = fc.property(fc.array(anyPrimitive, { minLength: 1, maxLength: 3 }), (primitives) => {
    const triangles = trianglesOf(primitives);
    const enclosed = triangles.reduce((sum, { a, b, c }) => sum + a.dot(b.clone().cross(c)) / 6, 0);
    const volume = primitives.reduce(
      (sum, { shape, size: [x, y, z] }) => sum + SHARE_OF_BOX[shape] * x * y * z,
      0,
    );
    expect(enclosed).toBeCloseTo(volume, 2);
    expect(triangles.filter((triangle) => triangle.getArea() === 0)).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test('a ray passes through a primitive where it meets its triangles', () => {
  const random = seededRandom(1);
  const scatter = (reach: number) =>
    new Vector3(random(), random(), random()).subScalar(0.5).multiplyScalar(reach);
  const outcomes = new Set<boolean>();
  const property = fc.property(anyPrimitive, (primitive) => {
    const aim = new Vector3(...primitive.position)
      .add(scatter(3))
      .add({ x: 0, y: primitive.size[1] / 2, z: 0 });
    const direction = scatter(1).normalize();
    const ray = new Ray(aim.addScaledVector(direction, -30), direction);
    const hits = trianglesOf([primitive])
      .flatMap((triangle) => {
        const point = ray.intersectTriangle(triangle.a, triangle.b, triangle.c, false, new Vector3());
        return point
          ? { distance: point.distanceTo(ray.origin), normal: triangle.getNormal(new Vector3()) }
          : [];
      })
      .toSorted((a, b) => a.distance - b.distance);
    const close = (value: number): unknown => expect.closeTo(value, 2);
    const expected =
      hits.length === 0
        ? undefined
        : {
            enter: close(hits[0].distance),
            exit: close(hits[1].distance),
            normal: hits[0].normal.toArray().map(close),
          };
    expect(
      passageThrough(primitive, { origin: ray.origin.toArray(), direction: direction.toArray() }),
    ).toEqual(expected);
    outcomes.add(hits.length > 0);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(outcomes.size).toBe(2);
});

test('a wedge rises the way it faces, and a ray along its side misses it', () => {
  const wedge: Primitive = { shape: 'wedge', position: [0, 0, 0], size: [2, 2, 4], rotation: 90 };
  const dropAt = (x: number, z: number) =>
    passageThrough(wedge, { origin: [x, 2, z], direction: [0, -1, 0] })?.enter;
  expect([dropAt(-1, 0), dropAt(1, 0), dropAt(0, 1.1)]).toEqual([1.5, 0.5, undefined]);
});
