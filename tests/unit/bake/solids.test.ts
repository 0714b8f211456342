import { describe, expect, it } from 'vitest';
import type { BakeSolid } from '#shared/bake/bake-input.ts';
import { mergeSoups } from '#shared/geometry/soup-edits.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { atHeight, groundFinder, rectangle } from './edit-scenes.ts';
import { bakeMesh, box, faces, floor, inlineBaker, sceneOf, terrain } from './scenes.ts';

const SPOT: Vec3 = [0.3, 0, 0.7];
const GROUND = sheet(30, 0);
const HOUSE = box([0, -1, 0], [10, 7, 10]);

function sheet(side: number, y: number): BakeSolid {
  return faces(atHeight(rectangle(-side / 2, -side / 2, side / 2, side / 2), y));
}

function insideOut(solid: BakeSolid): BakeSolid {
  return { ...solid, indices: solid.indices.toReversed() };
}

/** A box's faces are its top, its bottom and then its four sides. */
function without(face: number, solid: BakeSolid): BakeSolid {
  return { ...solid, indices: solid.indices.filter((_, index) => Math.floor(index / 6) !== face) };
}

/** The same answer is due whether the parts come in one file or several. */
async function isWalkable(solids: readonly BakeSolid[], point: Vec3): Promise<boolean[]> {
  const meshes = [await bakeMesh(sceneOf(solids)), await bakeMesh(sceneOf([mergeSoups(solids)]))];
  return meshes.map((mesh) => groundFinder(mesh)(point).length > 0);
}

describe('the inside of a solid', () => {
  it.each([
    ['a box on a slab', [floor(30, 30), box([0, 0, 0], [8, 4, 8])]],
    ['a box sunk into the ground', [GROUND, HOUSE]],
    ['a box with no bottom', [GROUND, without(1, HOUSE)]],
    ['one that hovers a little', [GROUND, without(1, box([0, 0.2, 0], [8, 4, 8]))]],
    ['overlapping boxes', [GROUND, HOUSE, box([3, 2.5, 3], [10, 2, 10], 30), box([-2, 0, 0], [9, 9, 9], 10)]],
    [
      'a large box with a plank in it',
      [
        GROUND,
        ...[-13, 13].map((x) => box([x, 0, 0], [1, 1, 1])),
        box([0, -1, 0], [20, 7, 20]),
        floor(2, 2, [6, 1, 6]),
      ],
    ],
    ['a box with a crate in it', [GROUND, HOUSE, box([3, 0, 3], [2, 2, 2])]],
    ['a box under a sky that faces inward', [GROUND, HOUSE, insideOut(box([0, -5, 0], [40, 30, 40]))]],
  ])('is not walkable: %s', async (_, solids) => {
    expect(await isWalkable(solids, SPOT)).toEqual([false, false]);
    expect(await isWalkable(solids, [12.1, 0, -12])).toEqual([true, true]);
  });

  it('is not walkable in blockout, whatever is in it', async () => {
    const mesh = await bakeMesh(sceneOf([{ ...HOUSE, isFilled: true }, floor(8, 8)]));
    expect([SPOT, [0.3, 6, 0.7] as const].map((point) => groundFinder(mesh)(point).length)).toEqual([0, 1]);
  });

  it('is not walkable where a solid shares corners with a sheet', async () => {
    const { positions, indices } = box([0, 0, 0], [8, 4, 8]);
    const corners = Array.from(indices, (vertex) => positions.subarray(3 * vertex, 3 * vertex + 3).join());
    const indexed = { positions, indices: Uint32Array.from(corners, (corner) => corners.indexOf(corner)) };
    const awning = faces(atHeight(rectangle(4, -4, 6, 4), 4));
    expect(await isWalkable([GROUND, indexed, awning], SPOT)).toEqual([false, false]);
  });

  it.each([1, 2, 3])('leaves only the streets and the roofs of a town (seed %d)', async (seed) => {
    const random = seededRandom(seed);
    const houses = Array.from({ length: 9 }, (_, index) => {
      const place: Vec3 = [8 + 12 * (index % 3), -2, 8 + 12 * Math.floor(index / 3)];
      return without(1, box(place, [5 + 2 * random(), 7, 5 + 2 * random()], 90 * random()));
    });
    const mesh = await bakeMesh(
      sceneOf([mergeSoups([terrain(40, 20, (x, z) => Math.sin(x / 9) * Math.cos(z / 7)), ...houses])]),
    );
    expect(mesh.zoneCount).toBe(1 + houses.length);
  });
});

describe('a room', () => {
  const room = insideOut(box([0, 0, 0], [8, 3, 8]));
  const pyramid = faces(
    ...atHeight(rectangle(-5, -5, 5, 5), 3).map((corner, index, base): Vec3[] => [
      corner,
      base[(index + 1) % 4],
      [0, 9, 0],
    ]),
  );
  const walls = [0, 90].flatMap((yaw) =>
    [-4, 4].map((at) => box(yaw ? [at, 0, 0] : [0, 0, at], [9, 3, 1], yaw)),
  );
  const crates = [-9, -6, 6, 9].map((x) => box([x, 0, 5], [1, 1, 1]));

  it.each([
    ['that faces inward', [room]],
    ['under a single-sided roof', [GROUND, sheet(10, 3)]],
    ['under a pyramid roof', [GROUND, pyramid]],
    ['with an open side', [GROUND, without(2, HOUSE)]],
    ['inside a closed outer skin', [GROUND, HOUSE, room]],
    ['with only a floor inside its skin', [HOUSE, sheet(10, 0)]],
    ['with a slab for a floor inside its skin', [HOUSE, floor(9, 9)]],
    ['that is a lone slab under a wide sky', [floor(5, 5), box([0, -5, 0], [50, 30, 50])]],
    ['built of brushes', [floor(9, 9), ...walls, floor(9, 9, [0, 3.4, 0])]],
    ['under a sky that faces outward', [GROUND, ...crates, box([0, -5, 0], [25, 30, 25])]],
  ])('%s stays walkable', async (_, solids) => {
    expect(await isWalkable(solids, SPOT)).toEqual([true, true]);
  });

  it('opens up all of its skin when it is added', async () => {
    const baker = inlineBaker();
    const solids = [floor(60, 60), box([0, -1, 0], [50, 7, 50])];
    await baker.bake(sceneOf(solids));
    const furnished = sceneOf([...solids, room]);
    expect((await baker.bake(furnished)).meshes).toEqual([await bakeMesh(furnished)]);
  });
});
