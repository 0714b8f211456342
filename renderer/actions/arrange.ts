// Moving and turning the selection from the keyboard.
import { rotateByYaw } from '#shared/geometry/angles.ts';
import { add, scale, type Vec3 } from '#shared/geometry/vec3.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { currentPose } from '../state/camera.ts';
import { edit } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { usePreferences } from '../state/preferences.ts';
import { floorUnder } from '../viewport/picking/surfaces.ts';
import { followGround } from './snapping.ts';
import { describeObjects, movableSelection, moveTo, pivotOf, positionOf, turnAbout } from './transform.ts';

/** Something sunk this far into a floor is lifted onto it rather than dropped through. */
export const SUNK_M = 0.5;

const idsOf = (objects: readonly LevelObject[]): Set<string> => new Set(objects.map((object) => object.id));

/** One grid step. `direction` is as seen on screen, turned to the nearest world axis. */
export function nudgeStep(direction: Vec3): Vec3 {
  const heading = rotateByYaw(direction, Math.round(currentPose().yaw / 90) * 90);
  return scale(heading, usePreferences.getState().gridStep);
}

export function nudge(direction: Vec3): void {
  const objects = movableSelection();
  const ids = idsOf(objects);
  const step = nudgeStep(direction);
  const move = moveTo(objects, (object) => {
    const to = add(positionOf(object), step);
    return step[1] === 0 ? followGround(object, to, ids) : to;
  });
  edit(`Nudge ${describeObjects(objects)}`, move);
}

export function turnByStep(direction: 1 | -1): void {
  const objects = movableSelection();
  const degrees = direction * usePreferences.getState().angleStep;
  edit(`Rotate ${describeObjects(objects)}`, turnAbout(objects, pivotOf(objects), degrees));
}

export function dropToFloor(): void {
  const objects = movableSelection();
  const ids = idsOf(objects);
  const floors = new Map(objects.map((object) => [object, floorUnder(positionOf(object), SUNK_M, ids)]));
  const move = moveTo(objects, (object) => floors.get(object)?.point ?? positionOf(object));
  edit(`Drop ${describeObjects(objects)}`, move);
  const stranded = objects.filter((object) => !floors.get(object));
  if (stranded.length > 0) notify(`There is no floor under ${describeObjects(stranded)}.`);
}
