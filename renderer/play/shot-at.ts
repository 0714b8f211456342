import { clamp } from '#shared/base/values.ts';
import type { Ray } from '#shared/geometry/primitive-ray.ts';
import { add, scale, subtract, type Vec3, withLength } from '#shared/geometry/vec3.ts';
import { closestOnAxis, meetPlane } from '../viewport/camera/lens.ts';
import { headOf, heightOf, type NpcHit, standingHeightOf } from './picking.ts';

/** Metres. The NPC looks into where a shot came from, so that must be on its floor and not at the camera. */
const SHOT_RANGE = 3;
/** The share of its height from its middle to the outside of an arm. */
const HALF_WIDTH = 0.14;

/** A shot from the camera's side, which lands on the body where the click did on the figure. */
export function shotAt({ npc, feet }: NpcHit, ray: Ray): { position: Vec3; from: Vec3 } {
  const drawnHeight = headOf(npc, feet)[1] - feet[1];
  const rise = clamp(closestOnAxis(ray, feet, [0, 1, 0]) ?? drawnHeight / 2, 0, drawnHeight);
  const middle = add(feet, [0, rise, 0]);
  const toLife = heightOf(npc) / drawnHeight;
  const [asideX, , asideZ] = scale(subtract(meetPlane(ray, middle, ray.direction) ?? middle, middle), toLife);
  const depth = Math.sqrt(Math.max(0, (HALF_WIDTH * standingHeightOf(npc)) ** 2 - asideX ** 2 - asideZ ** 2));

  const [x, , z] = ray.direction;
  const back = withLength([-x, 0, -z], 1);
  const position = add(add(feet, [asideX, rise * toLife, asideZ]), scale(back, depth));
  return { position, from: add(position, scale(back, SHOT_RANGE)) };
}
