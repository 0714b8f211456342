import { firstWhere } from '../../base/first-where.ts';
import { seededRandom } from '../../geometry/random.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { polygonArea } from '../../nav/mesh-area.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { randomPointIn } from '../../nav/random-point.ts';
import type { PathFilter } from '../../search/access.ts';
import type { Pathfinder } from '../../search/pathfinder.ts';

export interface Ends {
  readonly from: Vec3;
  readonly to: Vec3;
}

const ANYWHERE: Vec3 = [0, 0, 0];
const MOST_TRIES_A_PAIR = 100;

/**
 * Seeded pairs of points with a path between them, spread evenly by area. There are fewer than `count` only
 * where next to no two places are joined.
 */
export function sampleQueries(
  pathfinder: Pathfinder,
  filter: PathFilter,
  count: number,
  seed: number,
): Ends[] {
  const { mesh } = pathfinder;
  const areasSoFar = new Float64Array(mesh.polygonCount);
  let total = 0;
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    if (pathfinder.canReach(polygon, polygon, filter)) total += polygonArea(mesh, polygon);
    areasSoFar[polygon] = total;
  }
  if (total === 0) return [];

  const random = seededRandom(seed);
  const anyPolygon = (): number => {
    const chosen = random() * total;
    return firstWhere(mesh.polygonCount, (polygon) => areasSoFar[polygon] > chosen);
  };
  const pointIn = (polygon: number): MeshPoint | undefined =>
    randomPointIn(mesh, [polygon], random, ANYWHERE, Infinity);

  const pairs: Ends[] = [];
  for (let tries = 0; pairs.length < count && tries < MOST_TRIES_A_PAIR * count; tries++) {
    const polygons = [anyPolygon(), anyPolygon()];
    if (!pathfinder.canReach(polygons[0], polygons[1], filter)) continue;
    const [from, to] = polygons.map(pointIn);
    if (from && to) pairs.push({ from: from.position, to: to.position });
  }
  return pairs;
}
