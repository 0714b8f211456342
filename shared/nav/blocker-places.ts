import { memoize } from '../base/memoize.ts';
import { planDistance } from '../geometry/convex.ts';
import { segmentDistanceSquared } from '../geometry/plan.ts';
import { lerp, pointAt, type Vec3 } from '../geometry/vec3.ts';
import type { NavMesh } from './nav-mesh.ts';

/** A circle seen from above. */
export interface Place {
  readonly position: Vec3;
  readonly radius: number;
}

const placesOf = memoize(measureBlockers);

/** The circle round the ground that a blocker closes, if it closes any. */
export function placeOfBlocker(mesh: NavMesh, id: string): Place | undefined {
  return placesOf(mesh).get(id);
}

/** Whether a line enters the circle round a blocker's ground. If not, it cannot cross that ground. */
export function comesNear(mesh: NavMesh, line: readonly Vec3[], id: string): boolean {
  const place = placeOfBlocker(mesh, id);
  if (!place) return false;
  const { position, radius } = place;
  return line.some(([x, , z], index) => {
    const [fromX, , fromZ] = line[Math.max(0, index - 1)];
    return segmentDistanceSquared(fromX, fromZ, x, z, position[0], position[2]) <= radius * radius;
  });
}

function measureBlockers(mesh: NavMesh): Map<string, Place> {
  const corners = mesh.blockerIds.map((): Vec3[] => []);
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    for (let entry = mesh.blockerStarts[polygon]; entry < mesh.blockerStarts[polygon + 1]; entry++) {
      for (let corner = mesh.cornerStarts[polygon]; corner < mesh.cornerStarts[polygon + 1]; corner++)
        corners[mesh.polygonBlockers[entry]].push(pointAt(mesh.vertices, mesh.corners[corner]));
    }
  }
  const places = new Map<string, Place>();
  for (const [blocker, points] of corners.entries()) {
    if (points.length === 0) continue;
    const position = points.reduce((mean, point, count) => lerp(mean, point, 1 / (count + 1)));
    const radius = points.reduce((most, point) => Math.max(most, planDistance(position, point)), 0);
    places.set(mesh.blockerIds[blocker], { position, radius });
  }
  return places;
}
