// Keeps a copy of unsaved work with the host, so that a crash costs a second of it at most.
import { messageOf } from '#shared/base/input-error.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { snapshotLevel } from '#shared/level/serialize-level.ts';
import { Transaction } from '#shared/level/transaction.ts';
import { useDocument } from '../state/document.ts';
import { askHost, failedWith } from '../state/host.ts';
import { reportError } from '../state/notices.ts';
import { coalesced, watch } from '../state/watch.ts';

const AUTOSAVE_DELAY_MS = 700;
const RETRY_DELAY_MS = 5000;

/** The documents that have a copy with the host. */
const copies = new Set<string>();
let hasWarned = false;

/** Writes the open level's copy if it has unsaved work, and drops every copy that is no longer needed. */
export async function updateRecoveryCopy(): Promise<void> {
  const { id, name, path, stamp, committed, pending, unsaved } = useDocument.getState();
  if (unsaved) {
    copies.add(id);
    const work = new Transaction(committed, KINDS);
    pending?.change(work);
    await askHost('recovery.write', { id, name, levelPath: path, stamp, text: snapshotLevel(work.level) });
  }
  for (const copy of copies) {
    const document = useDocument.getState();
    if (copy === document.id && document.unsaved) continue;
    copies.delete(copy);
    await askHost('recovery.discard', { id: copy });
  }
}

function autosave(): void {
  updateRecoveryCopy().then(
    () => (hasWarned = false),
    (error: unknown) => {
      retrySoon();
      // A lost connection has its own banner, and a full disk need only be mentioned once.
      if (hasWarned || failedWith(error, 'disconnected')) return;
      hasWarned = true;
      reportError(`Autosave failed. ${messageOf(error)}`);
    },
  );
}

const retrySoon = coalesced(autosave, RETRY_DELAY_MS);
export const autosaveSoon = coalesced(autosave, AUTOSAVE_DELAY_MS);

export function startAutosave(): void {
  watch(useDocument, (document) => [document.committed, document.pending, document.path], autosaveSoon);
  // At once: work that was saved or given up must never be offered for recovery.
  watch(
    useDocument,
    (document) => [document.id, document.unsaved],
    () => {
      if (!useDocument.getState().unsaved) autosave();
      else autosaveSoon();
    },
  );
}
