import { add, type Vec3 } from '#shared/geometry/vec3.ts';
import { appendTo } from '#shared/base/append-to.ts';
import { memoize } from '#shared/base/memoize.ts';
import type { Level, LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { referencesOf } from '#shared/level/references.ts';
import { currentLevel, currentResolver } from '../state/document.ts';
import { lookOf } from '../state/markers.ts';
import { rememberingFilter } from '../state/remembering-filter.ts';

/** Metres over the feet of what has no size, and over the anchor of a member for its squad. */
const USUAL_HEIGHT = 1;
const OVER_MEMBER: Vec3 = [0, 1.4, 0];

function middleOf(object: LevelObject | undefined): Vec3 | undefined {
  const placement = object && lookOf(object).placement;
  if (!placement) return undefined;
  return add(placement.position, [0, placement.canResize ? placement.size[1] / 2 : USUAL_HEIGHT, 0]);
}

const keepReferring = rememberingFilter<LevelObject>(
  (object) => referencesOf(object, currentResolver().kinds).length > 0,
);

/** For each id, those that it refers to and those that refer to it. */
const relativesAmong = memoize((referring: readonly LevelObject[]): Map<string, string[]> => {
  const relatives = new Map<string, string[]>();
  for (const object of referring) {
    for (const { target } of referencesOf(object, currentResolver().kinds)) {
      appendTo(relatives, object.id, target);
      appendTo(relatives, target, object.id);
    }
  }
  return relatives;
});

function middleOfFirstRelative(level: Level, id: string): Vec3 | undefined {
  for (const relative of relativesAmong(keepReferring(level.objects)).get(id) ?? []) {
    const middle = middleOf(findObject(level, relative));
    if (middle) return middle;
  }
  return undefined;
}

/** Where lines to an object end. One with no place of its own, such as a squad, hangs over a member. */
export function anchorOf(id: string | undefined): Vec3 | undefined {
  const object = findObject(currentLevel(), id);
  if (!object) return undefined;
  const own = middleOf(object);
  const member = own ? undefined : middleOfFirstRelative(currentLevel(), object.id);
  return own ?? (member && add(member, OVER_MEMBER));
}
