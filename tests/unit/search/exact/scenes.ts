import type { BakeInput } from '#shared/bake/bake-input.ts';
import { rotateByYaw } from '#shared/geometry/angles.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { add, type Vec3 } from '#shared/geometry/vec3.ts';
import { areaOf, rectangle, surfaceOf } from '../../bake/edit-scenes.ts';
import { blocker, faces, sceneOf } from '../../bake/scenes.ts';

/** Squares of one metre as they are, with no bake. Turned or moved, their corners are only nearly in line. */
export function squares(
  side: number,
  has: (x: number, z: number) => boolean,
  yaw = 0,
  origin: Vec3 = [0, 0, 0],
): BakeInput {
  const outlines = Array.from({ length: side * side }, (_, index) => [index % side, Math.floor(index / side)])
    .filter(([x, z]) => has(x, z))
    .map(([x, z]) =>
      rectangle(x, z, x + 1, z + 1).map(([cornerX, cornerZ]) =>
        add(origin, rotateByYaw([cornerX, 0, cornerZ], yaw)),
      ),
    );
  return sceneOf([], {
    surfaces: [surfaceOf(faces(...outlines))],
    settings: { cellSize: 0.25, tileSize: 22 },
  });
}

/** Holes, areas and crates that touch at their corners and line up with each other. */
export function checkerboard(seed: number, yaw = 0, origin?: Vec3): BakeInput {
  const random = seededRandom(seed);
  const cell = () => Math.floor(12 * random());
  const areas = Array.from({ length: 10 }, (_, index) => {
    const [x, z] = [cell(), cell()];
    return areaOf(`area-${index}`, rectangle(x, z, x + 1, z + 2), {
      name: ['road', 'lawn', 'mud'][index % 3],
    });
  });
  const blockers = [0, 1, 2].map((index) => blocker(`crate-${index}`, [cell(), 0, cell()], [1.2, 1, 1.2]));
  return { ...squares(12, () => random() > 0.22, yaw, origin), areas, blockers };
}
