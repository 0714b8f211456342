import { seededRandom } from '#shared/geometry/random.ts';
import { lerp, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { edgeEnd, edgeStart, NO_ZONE, type NavMesh } from '#shared/nav/nav-mesh.ts';

/** Pairs of points on open polygons: a third on vertices, a third on edges and a third inside. */
export function randomQueries(mesh: NavMesh, seed: number, count: number): [Vec3, Vec3][] {
  const random = seededRandom(seed);
  const pick = (limit: number): number => Math.floor(random() * limit);
  const open = [...mesh.zones.keys()].filter((polygon) => mesh.zones[polygon] !== NO_ZONE);
  const randomPoint = (): Vec3 => {
    const polygon = open[pick(open.length)];
    const cornerCount = mesh.cornerStarts[polygon + 1] - mesh.cornerStarts[polygon];
    const edge = pick(cornerCount);
    const vertex = pointAt(mesh.vertices, edgeStart(mesh, polygon, edge));
    const onEdge = lerp(vertex, pointAt(mesh.vertices, edgeEnd(mesh, polygon, edge)), random());
    const opposite = pointAt(mesh.vertices, edgeEnd(mesh, polygon, (edge + 1) % cornerCount));
    return [vertex, onEdge, lerp(onEdge, opposite, random())][pick(3)];
  };
  return Array.from({ length: count }, () => [randomPoint(), randomPoint()]);
}
