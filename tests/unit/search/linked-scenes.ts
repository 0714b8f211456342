import type { BakeInput } from '#shared/bake/bake-input.ts';
import type { BakeArea, BakeLink } from '#shared/bake/nav-edits.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { TRAVERSALS } from '#shared/nav/link-arc.ts';
import { type NavArea, type NavMesh } from '#shared/nav/nav-mesh.ts';
import { areaOf, randomStar } from '../bake/edit-scenes.ts';
import { blocker, floor, randomYard } from '../bake/scenes.ts';

export function link(id: string, from: Vec3, to: Vec3, rest: Partial<BakeLink> = {}): BakeLink {
  return { id, from, to, traversal: 'jump', twoWay: true, cost: 1, animation: '', agents: [], ...rest };
}

/** A yard with six islands beside it, and links of all sorts between them. Even seeds have none cheaper than walking. */
export function linkedYard(seed: number): BakeInput {
  const random = seededRandom(seed);
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const islands = Array.from({ length: 6 }, (_, index): Vec3 => [26, index % 3, 7 * index - 18]);
  const place = (): Vec3 => {
    const [[x, y, z], side] = random() < 0.5 ? [pick(islands), 4] : [[0, 0, 0], 38];
    return [x + side * (random() - 0.5), y, z + side * (random() - 0.5)];
  };
  const costs = seed % 2 === 0 ? [1, 1, 3] : [0, 0.4, 1, 3];
  const links = Array.from({ length: 14 }, (_, index) =>
    link(`link-${index}`, place(), place(), {
      traversal: pick(TRAVERSALS),
      twoWay: random() < 0.3,
      cost: pick(costs),
    }),
  );
  const yard = randomYard(seed);
  return { ...yard, solids: [...yard.solids, ...islands.map((centre) => floor(5, 5, centre))], links };
}

/** Puts each polygon in the area that `areaAt` gives for the mean of its corners. */
export function painted(mesh: NavMesh, areas: readonly NavArea[], areaAt: (centre: Vec3) => number): NavMesh {
  const polygonAreas = mesh.polygonAreas.map((_, polygon) => {
    const corners = [...mesh.corners.subarray(mesh.cornerStarts[polygon], mesh.cornerStarts[polygon + 1])];
    const mean = (axis: number): number =>
      corners.reduce((sum, vertex) => sum + pointAt(mesh.vertices, vertex)[axis], 0) / corners.length;
    return areaAt([mean(0), mean(1), mean(2)]);
  });
  return { ...mesh, areas, polygonAreas };
}

/** Cheap and costly ground, in concave outlines that overlap. */
export function randomAreas(seed: number): BakeArea[] {
  const random = seededRandom(seed);
  return [0.3, 1, 1.5, 4, 4, 10_000].map((cost, index) =>
    areaOf(`area-${index}`, randomStar(random, 16, 10), { name: ['road', 'lawn', 'mud'][index % 3], cost }),
  );
}

/** A linked yard with areas, and so many long blockers that they overlap and cut it into parts. */
export function clutteredYard(seed: number): BakeInput {
  const random = seededRandom(seed + 100);
  const blockers = Array.from({ length: 24 }, (_, index) =>
    blocker(
      `fence-${index}`,
      [36 * random() - 18, 0, 36 * random() - 18],
      [2 + 12 * random(), 1.5, 0.6],
      180 * random(),
    ),
  );
  return { ...linkedYard(seed), blockers, areas: seed === 2 ? [] : randomAreas(seed).slice(0, 4) };
}
