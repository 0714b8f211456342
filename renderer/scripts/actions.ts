import { script as SCRIPT } from '#shared/kinds/script.ts';
import { linesOfCode } from '#shared/level/code.ts';
import { idMaker } from '#shared/level/object-index.ts';
import { deleteObjects, draftObject } from '../actions/objects.ts';
import { saveLevel } from '../files/save-level.ts';
import { edit, useDocument } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { select } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { commitDrafts } from './drafts.ts';
import { type Script, useScriptEditor } from './state.ts';

export function showScript(id: string): void {
  if (useScriptEditor.getState().open !== id) useScriptEditor.setState({ open: id, confirmation: undefined });
  useSession.setState({ bottomTab: 'script' });
}

/** Shows it with the cursor in its code. */
export function goToCode(id: string, line?: number): void {
  showScript(id);
  useScriptEditor.setState({ jump: { line } });
}

/** Gives its id. */
export function addScript(name: string, text: string): string {
  const { objects } = useDocument.getState().committed;
  // A deleted script keeps its id for as long as it has typed code.
  const drafted = [...useScriptEditor.getState().drafts.values()].map(({ object }) => object);
  const id = idMaker([...objects, ...drafted])(SCRIPT.name);
  const object = draftObject(SCRIPT, { id, name, source: linesOfCode(text) });
  edit(`Add the script ${name}`, (transaction) => transaction.insert([object]));
  select([id]);
  goToCode(id);
  return id;
}

/** What was typed is saved first, so that undo brings all of it back. */
export function deleteScript({ id, object }: Script): void {
  commitDrafts([id]);
  deleteObjects('Delete', [object]);
}

/** Unlike the level's own Save, it never interrupts the typing to ask for a file name. */
export async function saveCode(): Promise<void> {
  const { pending, path } = useDocument.getState();
  pending?.commit();
  if (path) await saveLevel();
  else notify('The code is in the level, which has no file yet. File › Save gives it one.');
}
