// Typed code reaches neither the history nor the run until it is saved, but the document knows that it is there.
import { counted } from '#shared/base/text.ts';
import { linesOfCode } from '#shared/level/code.ts';
import { findObject } from '#shared/level/object-index.ts';
import type { Transaction } from '#shared/level/transaction.ts';
import { hasRun, momentStore } from '../play/store.ts';
import { edit, setPendingEdit, useDocument } from '../state/document.ts';
import { type Draft, findScript, sourceOf, useScriptEditor } from './state.ts';

function write(transaction: Transaction, drafts: Iterable<Draft>): void {
  for (const { object, text } of drafts) {
    const source = linesOfCode(text);
    if (findObject(transaction.level, object.id)) transaction.update([object.id], { source });
    else transaction.insert([{ ...object, source }]);
  }
}

function setDrafts(drafts: ReadonlyMap<string, Draft>): void {
  useScriptEditor.setState({ drafts, confirmation: undefined });
  const change = (transaction: Transaction): void => write(transaction, drafts.values());
  setPendingEdit(drafts.size > 0 ? { change, commit: () => commitDrafts([...drafts.keys()]) } : undefined);
}

/** Forgets the drafts that say the same as the level, as they do once saved. */
export function dropSavedDrafts(): void {
  const { drafts } = useScriptEditor.getState();
  const unsaved = [...drafts].filter(([id, { text }]) => {
    const object = findObject(useDocument.getState().committed, id);
    return !object || sourceOf(object) !== text;
  });
  if (unsaved.length < drafts.size) setDrafts(new Map(unsaved));
}

export function discardDraft(id: string): void {
  const drafts = new Map(useScriptEditor.getState().drafts);
  if (drafts.delete(id)) setDrafts(drafts);
}

export function noteTyped(id: string, text: string): void {
  const script = findScript(id);
  if (!script || text === script.text) return;
  if (text === script.source && !script.isDeleted) return discardDraft(id);
  setDrafts(new Map(useScriptEditor.getState().drafts).set(id, { object: script.object, text }));
}

/** Puts what was typed into the level as one step, from where a run picks it up. */
export function commitDrafts(ids: readonly string[]): void {
  const drafts = ids.flatMap((id) => useScriptEditor.getState().drafts.get(id) ?? []);
  if (drafts.length === 0) return;
  const what = drafts.length === 1 ? findScript(drafts[0].object.id)?.name : counted(drafts.length, 'script');
  edit(`Edit the code of ${what}`, (transaction) => write(transaction, drafts));
  const seconds = momentStore.getState().time.toFixed(1);
  useScriptEditor.setState({ confirmation: hasRun() ? `Swapped into the run at ${seconds} s` : 'Applied' });
}
