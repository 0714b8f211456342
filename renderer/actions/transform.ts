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
import { useSession } from '../state/session.ts';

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

/** Itself if it stands somewhere. A route stands for its stops. */
function standInsFor(object: LevelObject): LevelObject[] {
  if (placementOf(object)) return [object];
  return findObjects(currentLevel(), stopsOf(object)).filter((stop) => placementOf(stop));
}

/** The selected objects that stand somewhere, and the stops of selected routes. */
export function spatialSelection(): LevelObject[] {
  const spatial = new Set<LevelObject>();
  for (const object of selectedObjects()) {
    for (const standIn of standInsFor(object)) spatial.add(standIn);
  }
  return [...spatial];
}

/** The last of them, without a look at the thousands that may come before it. */
export function lastSpatialSelected(): LevelObject | undefined {
  for (const id of [...useSession.getState().selection].reverse()) {
    const last = findObjects(currentLevel(), [id]).flatMap(standInsFor).at(-1);
    if (last) return last;
  }
  return undefined;
}

export function movableSelection(): LevelObject[] {
  const level = currentLevel();
  return spatialSelection().filter((object) => !isLocked(level, object) && isShown(level, object));
}

export function positionOf(object: LevelObject): Vec3 {
  return placementOf(object)?.position ?? [0, 0, 0];
}

export function pivotOf(objects: readonly LevelObject[]): Vec3 {
  const positions = new Float64Array(3 * objects.length);
  objects.forEach((object, index) => positions.set(positionOf(object), 3 * index));
  const bounds = boundsOfPoints(positions);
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
