// Measures a part of a way that has no ground: a gap or a wall.
import { planDistance } from '../../geometry/convex.ts';
import { atHeight, headingTo, movedAlong } from '../../geometry/outline.ts';
import { dot, scale, subtract, type Vec3 } from '../../geometry/vec3.ts';
import type { NavScene } from '../scene/nav-scene.ts';
import { SAME_SURFACE_M, type Surroundings, surroundingsOf } from '../scene/surroundings.ts';
import { limitToward } from './clearance.ts';
import type { Obstruction } from './finding.ts';
import { groundFieldOf } from './ground-field.ts';
import * as named from './obstructions.ts';
import type { Stop } from './stops.ts';

/** Through the air or a wall, from the last ground to the next. */
export function examineLeap(scene: NavScene, from: Vec3, stops: readonly Stop[], to: Vec3): Obstruction {
  const surroundings = surroundingsOf(scene);
  const reach = 3 * groundFieldOf(scene).cell;
  const heading = headingTo(from, to);
  const inWall = stops.filter((stop) => stop.on === 'wall');
  if (inWall.length > 0) {
    const before = movedAlong(inWall[0].point, heading, -reach / 2);
    return examineWall(
      surroundings,
      before,
      movedAlong(inWall[inWall.length - 1].point, heading, reach / 2),
      reach,
    );
  }
  const near = limitToward(surroundings, from, heading, reach)?.point ?? from;
  const far = limitToward(surroundings, to, scale(heading, -1), reach)?.point ?? to;
  return named.missingFloor(near, squareAcross(surroundings, near, far));
}

/** Its thickness is taken square to its near face. */
function examineWall(surroundings: Surroundings, before: Vec3, after: Vec3, reach: number): Obstruction {
  const faceNear = (outside: Vec3): Vec3 =>
    atHeight(surroundings.obstacleNear(outside, reach)?.point ?? outside, outside[1]);
  const near = faceNear(before);
  const inward = planDistance(before, near) > 0 ? headingTo(before, near) : headingTo(before, after);
  const thickness = Math.max(0, dot(subtract(faceNear(after), near), inward));
  return named.wall(named.widthLine(near, movedAlong(near, inward, thickness)), 'thick');
}

/** The way runs in one of eight headings. This finds the nearest point of the far edge. */
function squareAcross(surroundings: Surroundings, near: Vec3, far: Vec3): Vec3 {
  const band = { bottom: far[1] - SAME_SURFACE_M, top: far[1] + SAME_SURFACE_M };
  const radius = 0.7 * planDistance(near, far);
  return surroundings.solids.nearestWithin({ x: far[0], z: far[2], radius, ...band }, near)?.point ?? far;
}
