// What is copied is a small level, as text, so it can cross to another window or into a text editor.
import { encodeText } from '#shared/base/text.ts';
import { sameValue, withChanges } from '#shared/base/values.ts';
import { readLevel, writeLevel } from '#shared/compile/read-level.ts';
import { add, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import { insertCopies, objectsToCopy } from '#shared/level/copies.ts';
import { DEFAULT_SETTINGS, LEVEL_FORMAT, type LevelObject } from '#shared/level/level.ts';
import { referencesOf } from '#shared/level/references.ts';
import { currentLevel, currentResolver, edit, useDocument } from '../state/document.ts';
import { lookOf, placementOf, standsOnGround } from '../state/markers.ts';
import { notify } from '../state/notices.ts';
import { usePreferences } from '../state/preferences.ts';
import { select } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { pointUnderCursor } from '../tools/placing.ts';
import { deleteObjects } from './objects.ts';
import { nearestFloor, snapAcross } from './snapping.ts';
import { describeObjects, pivotOf, positionOf, withPointsMoved } from './transform.ts';

let clipboard: { text: string; documentId?: string } | undefined;

function selectionToCopy(): LevelObject[] {
  return objectsToCopy(currentLevel(), useSession.getState().selection, currentResolver().kinds);
}

/** The level that it is pasted into may not have the user's prefab, so the copy carries the values. */
function withPrefabValues(object: LevelObject): LevelObject {
  const resolver = currentResolver();
  const prefab = resolver.prefabOf(object);
  if (!prefab || !useDocument.getState().userPrefabs.includes(prefab)) return object;
  const values = Object.keys(prefab.values).map((key): [string, unknown] => [
    key,
    resolver.declared(object, key),
  ]);
  return withChanges(object, Object.fromEntries(values));
}

function withoutPrefabValues(object: LevelObject): LevelObject {
  const prefab = currentResolver().prefabOf(object);
  if (!prefab) return withChanges(object, { prefab: undefined });
  const repeated = Object.keys(prefab.values).filter((key) => sameValue(object[key], prefab.values[key]));
  return withChanges(object, Object.fromEntries(repeated.map((key) => [key, undefined])));
}

/** Through a copy event, which needs no permission; the desktop shell grants none. */
function writeSystemClipboard(text: string): void {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  document.execCommand('copy');
  document.removeEventListener('copy', fill);
}

export function copySelection(): void {
  const objects = selectionToCopy();
  const text = writeLevel({ settings: DEFAULT_SETTINGS, objects: objects.map(withPrefabValues) });
  clipboard = { text, documentId: useDocument.getState().id };
  writeSystemClipboard(text);
  notify(`Copied ${describeObjects(objects)}`);
}

export function cutSelection(): void {
  const cut = selectionToCopy();
  const ids = new Set(cut.map(({ id }) => id));
  const { kinds } = currentResolver();
  const bereft = currentLevel().objects.filter(
    (object) => !ids.has(object.id) && referencesOf(object, kinds).some(({ target }) => ids.has(target)),
  );
  copySelection();
  deleteObjects('Cut', cut);
  if (bereft.length > 0)
    notify(`Cut ${describeObjects(cut)}. References from ${describeObjects(bereft)} were cleared.`);
}

/** Takes what the system clipboard holds, if that is level objects. */
export function offerClipboardText(text: string): void {
  const unixText = text.replaceAll('\r\n', '\n');
  if (unixText.includes(LEVEL_FORMAT) && unixText !== clipboard?.text) clipboard = { text: unixText };
}

/** Markers land on the floor, unless they come with solids that they may be standing on. */
function movedBy(objects: readonly LevelObject[], offset: Vec3): LevelObject[] {
  const isInPlace = offset.every((metres) => metres === 0);
  const lands =
    usePreferences.getState().snapToSurface &&
    !isInPlace &&
    !objects.some((object) => lookOf(object).isSolid);
  return objects.map((object) => {
    const move = (point: Vec3): Vec3 => {
      const to = add(point, offset);
      return lands && standsOnGround(object) ? (nearestFloor(to) ?? to) : to;
    };
    return withChanges(object, withPointsMoved(object, move));
  });
}

function insertMoved(
  verb: string,
  objects: readonly LevelObject[],
  offset: Vec3,
  fromSameLevel: boolean,
): void {
  const moved = movedBy(objects, offset);
  let ids: string[] = [];
  edit(`${verb} ${describeObjects(objects)}`, (transaction) => {
    ids = insertCopies(transaction, moved, { fromSameLevel });
  });
  select(ids);
}

/** The middle of them, at the height of the one that is nearest to it. */
function anchorOf(objects: readonly LevelObject[]): Vec3 {
  const [x, , z] = pivotOf(objects);
  const gap = ([otherX, , otherZ]: Vec3): number => Math.hypot(otherX - x, otherZ - z);
  const nearest = objects.map(positionOf).reduce((best, point) => (gap(point) < gap(best) ? point : best));
  return [x, nearest[1], z];
}

/** Under the cursor, or where they were copied from when `inPlace` or the cursor is outside the viewport. */
export function paste({ inPlace }: { inPlace: boolean }): void {
  if (!clipboard) {
    notify('There are no objects on the clipboard.');
    return;
  }
  const objects = readLevel(encodeText(clipboard.text), 'The clipboard').objects.map(withoutPrefabValues);
  const placed = objects.filter((object) => placementOf(object));
  const destination = inPlace ? undefined : pointUnderCursor();
  const offset: Vec3 =
    destination && placed.length > 0 ? snapAcross(subtract(destination, anchorOf(placed)), false) : [0, 0, 0];
  insertMoved('Paste', objects, offset, clipboard.documentId === useDocument.getState().id);
}

export function duplicateSelection(): void {
  const step = Math.max(usePreferences.getState().gridStep, 1);
  insertMoved('Duplicate', selectionToCopy(), [step, 0, step], true);
}
