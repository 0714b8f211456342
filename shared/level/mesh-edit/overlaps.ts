import { planDistance, turnOf } from '../../geometry/convex.ts';
import { lerp, type Vec3 } from '../../geometry/vec3.ts';
import { cornersOf, type EditMesh, facingUp, isDegenerate } from './mesh.ts';
import { forEachNearPair } from './near-pairs.ts';

export interface Overlap {
  readonly triangles: readonly [number, number];
  /** The outline of the ground that both cover. */
  readonly outline: readonly Vec3[];
}

/** Counter-clockwise seen from above. */
type Corners = readonly [Vec3, Vec3, Vec3];

/** Further apart in height than this, one triangle is a storey over the other. */
const SAME_FLOOR_M = 0.5;
/** Rounding to millimetres can push a vertex this far over an edge. */
const GRAZE_M = 0.005;

function hasSideThatExcludes(triangle: Corners, other: Corners): boolean {
  for (let side = 0; side < 3; side++) {
    const from = triangle[side];
    const to = triangle[(side + 1) % 3];
    const inmost = Math.max(
      turnOf(from, to, other[0]),
      turnOf(from, to, other[1]),
      turnOf(from, to, other[2]),
    );
    if (inmost <= GRAZE_M * planDistance(from, to)) return true;
  }
  return false;
}

function partLeftOf(outline: readonly Vec3[], from: Vec3, to: Vec3): Vec3[] {
  return outline.flatMap((point, corner) => {
    const next = outline[(corner + 1) % outline.length];
    const [here, there] = [turnOf(from, to, point), turnOf(from, to, next)];
    const crossing = here * there < 0 ? [lerp(point, next, here / (here - there))] : [];
    return here >= 0 ? [point, ...crossing] : crossing;
  });
}

function heightOn([a, b, c]: Corners, point: Vec3): number {
  const weighted = turnOf(b, c, point) * a[1] + turnOf(c, a, point) * b[1] + turnOf(a, b, point) * c[1];
  return weighted / turnOf(a, b, c);
}

function sharedGround(first: Corners, second: Corners): readonly Vec3[] | undefined {
  if (hasSideThatExcludes(first, second) || hasSideThatExcludes(second, first)) return undefined;
  let outline: readonly Vec3[] = first;
  for (let side = 0; side < 3; side++) outline = partLeftOf(outline, second[side], second[(side + 1) % 3]);
  const rises = outline.map((point) => point[1] - heightOn(second, point));
  return Math.min(...rises) < SAME_FLOOR_M && Math.max(...rises) > -SAME_FLOOR_M ? outline : undefined;
}

/** Pairs of triangles that cover the same ground. */
export function findOverlaps(mesh: EditMesh): Overlap[] {
  const sound = [...mesh.triangles.keys()].filter((index) => !isDegenerate(mesh, mesh.triangles[index]));
  const shapes = sound.map((index) => cornersOf(mesh, facingUp(mesh, mesh.triangles[index])));
  const overlaps: Overlap[] = [];
  // A negative reach spares the test for the many neighbours whose boxes only touch.
  forEachNearPair(shapes, { across: -GRAZE_M / 5, up: SAME_FLOOR_M }, (first, second) => {
    const outline = sharedGround(shapes[first], shapes[second]);
    if (outline) overlaps.push({ triangles: [sound[first], sound[second]], outline });
  });
  return overlaps;
}
