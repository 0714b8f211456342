// Keeps a landing from leading through a wall or over a pit.
import { type Outline, planDistance, planeOf, turnOf } from '../../geometry/convex.ts';
import { add, cross, dot, lerp, subtract, type Vec3 } from '../../geometry/vec3.ts';
import type { VoxelSettings } from '../settings.ts';

export interface Obstacles {
  /** The level's own triangles. */
  readonly triangles: readonly Outline[];
  readonly settings: VoxelSettings;
  /** The greatest difference in height across which ground is joined. */
  readonly step: number;
}

/** A patch drawn by hand may stop this many cells short of the floor. */
const FORGIVEN_CELLS = 1;
/** A wall this near behind the start still counts, so that a patch drawn onto its face stays on its own side. */
const BACK_OFF_M = 0.02;

/** Whether floor leads all the way from a patch's edge to a point on the mesh, with nothing standing on it. */
export function canWalkStraight(from: Vec3, to: Vec3, obstacles: Obstacles): boolean {
  const { settings, step } = obstacles;
  const heights = [step + settings.cellHeight, (settings.heightCells * settings.cellHeight) / 2];
  const isBlockedAt = (height: number): boolean =>
    meetsWall(add(from, [0, height, 0]), add(to, [0, height, 0]), obstacles);
  return hasFloor(from, to, obstacles) && !heights.some(isBlockedAt);
}

function hasFloor(from: Vec3, to: Vec3, { triangles, settings, step }: Obstacles): boolean {
  const cells = planDistance(from, to) / settings.cellSize;
  for (let cell = FORGIVEN_CELLS; cell < cells; cell++) {
    const point = lerp(from, to, cell / cells);
    const isUnder = (triangle: Outline): boolean =>
      coversFromAbove(triangle, point) && Math.abs(planeOf(triangle)(point) - point[1]) <= step;
    if (!triangles.some(isUnder)) return false;
  }
  return true;
}

function coversFromAbove([a, b, c]: Outline, point: Vec3): boolean {
  return turnOf(a, b, c) > 0 && Math.min(turnOf(a, b, point), turnOf(b, c, point), turnOf(c, a, point)) >= 0;
}

function meetsWall(from: Vec3, to: Vec3, { triangles, settings }: Obstacles): boolean {
  const length = planDistance(from, to);
  const way = subtract(to, from);
  return triangles.some(([a, b, c]) => {
    const normal = cross(subtract(b, a), subtract(c, a));
    const approach = dot(normal, way);
    if (approach === 0) return false;
    const share = dot(normal, subtract(a, from)) / approach;
    // A patch that was drawn through a wall may end just before coming out of it.
    const nearest = approach < 0 ? -BACK_OFF_M : FORGIVEN_CELLS * settings.cellSize;
    if (share * length < nearest || share > 1) return false;
    const hit = lerp(from, to, share);
    const isInside = (start: Vec3, end: Vec3): boolean =>
      dot(cross(subtract(end, start), subtract(hit, start)), normal) >= 0;
    return isInside(a, b) && isInside(b, c) && isInside(c, a);
  });
}
