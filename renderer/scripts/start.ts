import { script as SCRIPT } from '#shared/kinds/script.ts';
import { usePlay } from '../play/store.ts';
import { useDocument } from '../state/document.ts';
import { selectedObjects } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { watch } from '../state/watch.ts';
import { showScript } from './actions.ts';
import { startConsole } from './console/entries.ts';
import { dropSavedDrafts } from './drafts.ts';
import { startFollowingScripts } from './live.ts';
import { NO_SCRIPT_OPEN, useScriptEditor } from './state.ts';

function openSelectedScript(): void {
  if (useSession.getState().selection.size !== 1) return;
  const object = selectedObjects().at(0);
  if (object?.kind === SCRIPT.name) showScript(object.id);
}

function dropConfirmation(): void {
  if (useScriptEditor.getState().confirmation) useScriptEditor.setState({ confirmation: undefined });
}

export function startScripts(): void {
  watch(
    useDocument,
    (document) => [document.id],
    () => useScriptEditor.setState(NO_SCRIPT_OPEN, true),
  );
  watch(useDocument, (document) => [document.committed], dropSavedDrafts);
  watch(useDocument, (document) => [document.committed], dropConfirmation);
  watch(usePlay, (play) => [play.stage], dropConfirmation);
  watch(useSession, (session) => [session.selection], openSelectedScript);
  startFollowingScripts();
  startConsole();
}
