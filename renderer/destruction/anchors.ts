import { add, type Vec3 } from '#shared/geometry/vec3.ts';
import { memoize } from '#shared/base/memoize.ts';
import type { Level, LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { referencesOf } from '#shared/level/references.ts';
import { currentLevel, currentResolver } from '../state/document.ts';
import { lookOf } from '../state/markers.ts';

/** Metres over the feet of what has no size, and over the anchor of a member for its squad. */
const USUAL_HEIGHT = 1;
const OVER_MEMBER: Vec3 = [0, 1.4, 0];

function middleOf(object: LevelObject | undefined): Vec3 | undefined {
  const placement = object && lookOf(object).placement;
  if (!placement) return undefined;
  return add(placement.position, [0, placement.canResize ? placement.size[1] / 2 : USUAL_HEIGHT, 0]);
}

/** For each id, the first placed object that refers to it or that it refers to. */
const standInsOf = memoize((level: Level): Map<string, LevelObject> => {
  const standIns = new Map<string, LevelObject>();
  for (const object of level.objects.toReversed()) {
    for (const { target } of referencesOf(object, currentResolver().kinds)) {
      const other = findObject(level, target);
      if (middleOf(object)) standIns.set(target, object);
      else if (other && middleOf(other)) standIns.set(object.id, other);
    }
  }
  return standIns;
});

/** Where lines to an object end. One with no place of its own, such as a squad, hangs over a member. */
export function anchorOf(id: string | undefined): Vec3 | undefined {
  const object = findObject(currentLevel(), id);
  if (!object) return undefined;
  const own = middleOf(object);
  const member = own ? undefined : middleOf(standInsOf(currentLevel()).get(object.id));
  return own ?? (member && add(member, OVER_MEMBER));
}
