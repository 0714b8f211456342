// Puts copies of objects into the level. There may be thousands, so all but the edit itself is done in slices.
import { withChanges } from '#shared/base/values.ts';
import { add, type Vec3 } from '#shared/geometry/vec3.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { copier, type CopyOptions, objectsToCopy } from '#shared/level/copies.ts';
import { EMPTY_LEVEL, type LevelObject } from '#shared/level/level.ts';
import { expectLoadable } from '#shared/level/loadable.ts';
import { Transaction } from '#shared/level/transaction.ts';
import { prepareObject } from '../derived/prepare-object.ts';
import { currentLevel, edit, useDocument } from '../state/document.ts';
import { lookOf, standsOnGround } from '../state/markers.ts';
import { usePreferences } from '../state/preferences.ts';
import { select } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { inParts } from '../state/slices.ts';
import { nearestFloor } from './snapping.ts';
import { describeObjects, withPointsMoved } from './transform.ts';

export function selectionToCopy(): LevelObject[] {
  return objectsToCopy(currentLevel(), useSession.getState().selection, KINDS);
}

/** Markers land on the floor, unless they come with solids that they may be standing on. */
function mover(objects: readonly LevelObject[], offset: Vec3): (object: LevelObject) => LevelObject {
  const isInPlace = offset.every((metres) => metres === 0);
  const lands =
    usePreferences.getState().snapToSurface &&
    !isInPlace &&
    !objects.some((object) => lookOf(object).isSolid);
  return (object) => {
    const move = (point: Vec3): Vec3 => {
      const to = add(point, offset);
      return lands && standsOnGround(object) ? (nearestFloor(to) ?? to) : to;
    };
    return withChanges(object, withPointsMoved(object, move));
  };
}

/** Does now what committing and drawing them would otherwise do all at once. */
function prepared(copies: readonly LevelObject[]): readonly LevelObject[] {
  const trial = new Transaction(EMPTY_LEVEL, KINDS);
  trial.insert(copies);
  expectLoadable(trial);
  for (const copy of copies) prepareObject(copy, useDocument.getState().compiler);
  return copies;
}

/** One undo step, named by `verb`, after which the copies are selected. */
export async function insertMoved(
  verb: string,
  originals: readonly LevelObject[],
  offset: Vec3,
  options: CopyOptions,
): Promise<void> {
  const { id, committed } = useDocument.getState();
  const move = mover(originals, offset);
  const copy = copier(committed, originals, KINDS, options);
  const copies = await inParts(originals, (part) => prepared(part.map(move).map(copy)));
  const now = useDocument.getState();
  if (now.id !== id) return;
  // An edit that was made meanwhile may have taken one of the new ids.
  if (now.committed !== committed) {
    await insertMoved(verb, originals, offset, options);
    return;
  }
  edit(`${verb} ${describeObjects(originals)}`, (transaction) => transaction.insert(copies));
  select(copies.map((each) => each.id));
}

export function duplicateSelection(): Promise<void> {
  const step = Math.max(usePreferences.getState().gridStep, 1);
  return insertMoved('Duplicate', selectionToCopy(), [step, 0, step], { fromSameLevel: true });
}
