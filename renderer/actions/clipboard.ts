// What is copied is a small level, as text, so it can cross to another window or into a text editor.
import { encodeText } from '#shared/base/text.ts';
import { sameValue, withChanges } from '#shared/base/values.ts';
import { writeLevel } from '#shared/compile/read-level.ts';
import { subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import { DEFAULT_SETTINGS, LEVEL_FORMAT, type LevelObject } from '#shared/level/level.ts';
import { referencesOf } from '#shared/level/references.ts';
import { snapshotLevel } from '#shared/level/serialize-level.ts';
import { currentLevel, currentResolver, useDocument } from '../state/document.ts';
import { placementOf } from '../state/markers.ts';
import { notify } from '../state/notices.ts';
import { inParts } from '../state/slices.ts';
import { pointUnderCursor } from '../tools/placing.ts';
import { levelOfBytes } from '../workers/file-client.ts';
import { insertMoved, selectionToCopy } from './copies.ts';
import { deleteObjects } from './objects.ts';
import { snapAcross } from './snapping.ts';
import { describeObjects, pivotOf, positionOf } from './transform.ts';

/** Laying out more for people to read would hold up the UI thread. */
const MOST_LAID_OUT = 1000;

/** With `objects` and `documentId` if it was copied in this window. */
let clipboard: { text: string; objects?: readonly LevelObject[]; documentId?: string } | undefined;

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
  const objects = selectionToCopy().map(withPrefabValues);
  const write = objects.length > MOST_LAID_OUT ? snapshotLevel : writeLevel;
  const text = write({ settings: DEFAULT_SETTINGS, objects });
  clipboard = { text, objects, documentId: useDocument.getState().id };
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

/** The middle of them, at the height of the one that is nearest to it. */
function anchorOf(objects: readonly LevelObject[]): Vec3 {
  const [x, , z] = pivotOf(objects);
  const gap = ([otherX, , otherZ]: Vec3): number => Math.hypot(otherX - x, otherZ - z);
  const nearest = objects.map(positionOf).reduce((best, point) => (gap(point) < gap(best) ? point : best));
  return [x, nearest[1], z];
}

/** Under the cursor, or where they were copied from when `inPlace` or the cursor is outside the viewport. */
export async function paste({ inPlace }: { inPlace: boolean }): Promise<void> {
  if (!clipboard) {
    notify('There are no objects on the clipboard.');
    return;
  }
  const { text, objects: kept, documentId } = clipboard;
  const { id } = useDocument.getState();
  const destination = inPlace ? undefined : pointUnderCursor();
  const copied = kept ?? (await levelOfBytes(encodeText(text), 'The clipboard')).objects;
  const objects = await inParts(copied, (part) => part.map(withoutPrefabValues));
  const placed = await inParts(objects, (part) => part.filter((object) => placementOf(object)));
  if (useDocument.getState().id !== id) return;
  const offset: Vec3 =
    destination && placed.length > 0 ? snapAcross(subtract(destination, anchorOf(placed)), false) : [0, 0, 0];
  await insertMoved('Paste', objects, offset, { fromSameLevel: documentId === id });
}
