import { brain as BRAIN } from '#shared/kinds/brain.ts';
import { useDocument } from '../state/document.ts';
import { selectedObjects } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { watch } from '../state/watch.ts';
import { startFollowingRenamings } from './breakpoints.ts';
import { startFollowingThinker } from './live.ts';
import { showBrain } from './navigation.ts';
import { NOTHING_OPEN, useBrainEditor } from './state.ts';

/** Using these leaves the keys with whatever had them, since they act on that. */
const NEUTRAL = '.menu-bar, [role=menu], [role=dialog], .scrim, .menu-anchor, .splitter';

function followFocus({ target }: Event): void {
  if (!(target instanceof Element) || target === document.documentElement || target.closest(NEUTRAL)) return;
  const hasFocus = target.closest('[data-brain-editor]') !== null;
  if (hasFocus !== useBrainEditor.getState().hasFocus) useBrainEditor.setState({ hasFocus });
}

function openSelectedBrain(): void {
  if (useSession.getState().selection.size !== 1) return;
  const object = selectedObjects().at(0);
  if (object?.kind === BRAIN.name) showBrain(object.id);
}

export function startBrainEditor(): void {
  watch(
    useDocument,
    (document) => [document.id],
    () => useBrainEditor.setState(NOTHING_OPEN, true),
  );
  watch(useSession, (session) => [session.selection], openSelectedBrain);
  for (const type of ['pointerdown', 'focusin']) window.addEventListener(type, followFocus, true);
  startFollowingThinker();
  startFollowingRenamings();
}
