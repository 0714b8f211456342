// The window's title, and the guard against closing it over unsaved work.
import { updateRecoveryCopy } from '../files/autosave.ts';
import { saveLevel } from '../files/save-level.ts';
import { useDocument } from '../state/document.ts';
import { askHost, host } from '../state/host.ts';
import { watch } from '../state/watch.ts';

function showState(): void {
  const { isOpen, name, unsaved, id } = useDocument.getState();
  document.title = isOpen ? `${unsaved ? '• ' : ''}${name} – Navwright` : 'Navwright';
  if (host.shell === 'desktop') void host.request('window.state', { name, unsaved, recoveryId: id });
}

export async function saveAndClose(): Promise<void> {
  if (!(await saveLevel())) return;
  await updateRecoveryCopy();
  await askHost('window.close', {});
}

export function startWindowState(): void {
  watch(useDocument, ({ id, name, unsaved }) => [id, name, unsaved], showState);
  showState();
  // In Electron this would cancel a close without a word, so there the main process asks.
  if (host.shell !== 'browser') return;
  window.addEventListener('beforeunload', (event) => {
    if (useDocument.getState().unsaved) event.preventDefault();
  });
}
