import { cosDegrees, rotateByYaw } from '../../geometry/angles.ts';
import { headingTo } from '../../geometry/outline.ts';
import { distance, dot, raised, type Vec3 } from '../../geometry/vec3.ts';
import { CHEST, CROUCH, EYES } from '../../sim/npcs/stature.ts';
import type { Stage } from '../../sim/scenario.ts';
import { sampleGround, type Terrain, terrainOf } from './terrain.ts';

export interface Viewpoint {
  /** At the feet. */
  readonly position: Vec3;
  /** Metres. */
  readonly range: number;
  readonly crouching?: boolean;
  /** Its yaw, and its degrees from edge to edge. Omitted: it sees all round. */
  readonly cone?: { readonly facing: number; readonly angle: number };
}

/** Whether someone at a place is seen: not at all, only when standing, or however they stand. */
export const EXPOSURE = { hidden: 0, standing: 1, always: 2 } as const;

export interface Visibility {
  /** Metres along the side of the square that each point stands for. */
  readonly cellSize: number;
  /** x, y, z of points on the ground, within the range and the cone. */
  readonly points: Float32Array;
  /** An `EXPOSURE` for each. */
  readonly exposure: Uint8Array;
}

const MOST_CELLS = 16_000;

/** As an NPC sees: the chest or the head will do. */
export function isSeen({ sight }: Terrain, eyes: Vec3, feet: Vec3, stature: number): boolean {
  return (
    sight.isClear(eyes, raised(feet, stature * EYES)) || sight.isClear(eyes, raised(feet, stature * CHEST))
  );
}

/** What someone at a spot can see of the ground that an agent walks on. */
export function visibilityFrom(stage: Stage, agent: string | undefined, viewpoint: Viewpoint): Visibility {
  const { position, range, crouching, cone = { facing: 0, angle: 360 } } = viewpoint;
  const terrain = terrainOf(stage, agent);
  const { height } = terrain.agent;
  const eyes = raised(position, height * EYES * (crouching ? CROUCH : 1));
  const ahead = rotateByYaw([0, 0, 1], cone.facing);
  const edge = cone.angle >= 360 ? -Infinity : cosDegrees(cone.angle / 2);
  const { spacing, points } = sampleGround(terrain, position, range, MOST_CELLS);
  const inView = points
    .map((point) => point.position)
    .filter((point) => distance(point, position) <= range && dot(headingTo(position, point), ahead) >= edge);
  const exposureOf = (feet: Vec3): number => {
    if (isSeen(terrain, eyes, feet, height * CROUCH)) return EXPOSURE.always;
    return isSeen(terrain, eyes, feet, height) ? EXPOSURE.standing : EXPOSURE.hidden;
  };
  return {
    cellSize: spacing,
    points: Float32Array.from(inView.flat()),
    exposure: Uint8Array.from(inView, exposureOf),
  };
}
