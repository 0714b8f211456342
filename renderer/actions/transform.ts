// Moving and turning objects. These make edits; the gizmo previews them and commands apply them.
import { clamp, roundTo } from '#shared/base/values.ts';
import { rotateByYaw, wrapDegrees } from '#shared/geometry/angles.ts';
import { boundsOfPoints } from '#shared/geometry/soup.ts';
import { add, lerp, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import { MAX_COORDINATE } from '#shared/level/fields.ts';
import type { Edit } from '#shared/level/history.ts';
import { displayName, isLocked, isShown, type LevelObject } from '#shared/level/level.ts';
import { findObjects } from '#shared/level/object-index.ts';
import { movePoints } from '#shared/level/points.ts';
import type { ObjectChanges } from '#shared/level/transaction.ts';
import { counted } from '#shared/base/text.ts';
import { currentLevel, currentResolver } from '../state/document.ts';
import { placementOf } from '../state/markers.ts';
import { selectedObjects } from '../state/selection.ts';

/** To the millimetre, and within what a level file may hold. */
export function tidyPoint(point: Vec3): Vec3 {
  const [x, y, z] = point.map((coordinate) => clamp(roundTo(coordinate, 3), -MAX_COORDINATE, MAX_COORDINATE));
  return [x, y, z];
}

export function tidyYaw(degrees: number): number {
  return roundTo(wrapDegrees(degrees), 2);
}

/** "Gate" or "3 objects", for the name of an undo step. */
export function describeObjects(objects: readonly LevelObject[]): string {
  return objects.length === 1 ? displayName(objects[0]) : counted(objects.length, 'object');
}

export function stopsOf(object: LevelObject): readonly string[] {
  const resolver = currentResolver();
  return resolver.kindOf(object).route?.(resolver.resolve(object)).stops ?? [];
}

/** The selected objects that stand somewhere. A route stands for its stops. */
export function spatialSelection(): LevelObject[] {
  const ids = selectedObjects().flatMap((object) => (placementOf(object) ? [object.id] : stopsOf(object)));
  return findObjects(currentLevel(), new Set(ids)).filter((object) => placementOf(object));
}

export function movableSelection(): LevelObject[] {
  const level = currentLevel();
  return spatialSelection().filter((object) => !isLocked(level, object) && isShown(level, object));
}

export function positionOf(object: LevelObject): Vec3 {
  return placementOf(object)?.position ?? [0, 0, 0];
}

export function pivotOf(objects: readonly LevelObject[]): Vec3 {
  const bounds = boundsOfPoints(objects.flatMap(positionOf));
  return bounds ? lerp(bounds.min, bounds.max, 0.5) : [0, 0, 0];
}

/** The changes that send every point of an object through `move`. */
export function withPointsMoved(object: LevelObject, move: (point: Vec3) => Vec3): ObjectChanges {
  return movePoints(object, currentResolver().kindOf(object), (point) => tidyPoint(move(point)));
}

export function moveTo(objects: readonly LevelObject[], destination: (object: LevelObject) => Vec3): Edit {
  const changes = new Map<string, ObjectChanges>();
  for (const object of objects) {
    const shift = subtract(destination(object), positionOf(object));
    changes.set(
      object.id,
      withPointsMoved(object, (point) => add(point, shift)),
    );
  }
  return (transaction) => transaction.update(changes.keys(), ({ id }) => changes.get(id) ?? {});
}

export function turnAbout(objects: readonly LevelObject[], pivot: Vec3, degrees: number): Edit {
  const ids = degrees === 0 ? [] : objects.map((object) => object.id);
  return (transaction) =>
    transaction.update(ids, (object) => {
      const placement = placementOf(object);
      const moved = withPointsMoved(object, (point) =>
        add(pivot, rotateByYaw(subtract(point, pivot), degrees)),
      );
      return placement?.canRotate ? { ...moved, rotation: tidyYaw(placement.rotation + degrees) } : moved;
    });
}
