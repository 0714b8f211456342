import { currentPose } from '../state/camera.ts';
import { useDocument } from '../state/document.ts';
import { usePreferences } from '../state/preferences.ts';
import { chooseTool, SELECT_TOOL, useSession } from '../state/session.ts';
import { watch } from '../state/watch.ts';
import { setPose } from '../viewport/camera/travel.ts';
import { startFollowingEdits } from './follow-edits.ts';
import { startFollowingMarkers } from './follow-markers.ts';
import { startSurveyingHeat } from './heat.ts';
import { refresh } from './playback.ts';
import { stop } from './run.ts';
import { useSavedInputs } from './save-inputs.ts';
import { momentStore, shareOfTick, shownPosition, usePlay } from './store.ts';
import { resetTimelineView } from './timeline/view.ts';
import { PLAY_TOOLS, useToolSettings } from './tools.ts';

function forgetLevel(): void {
  stop();
  usePlay.setState({ selected: undefined, isFollowing: false, breakpoints: [], heat: undefined });
  useToolSettings.setState({ squad: undefined, group: undefined });
}

/** Selecting an NPC of the level watches it, and selecting nothing watches none. Other objects leave it be. */
function followSelection(): void {
  const { selection } = useSession.getState();
  const npc = usePlay.getState().scenario?.npcs.find(({ id }) => selection.has(id));
  if (npc || selection.size === 0) usePlay.setState({ selected: npc?.id });
}

function followRun(): void {
  resetTimelineView();
  useSavedInputs.setState({ saved: undefined });
  if (useSession.getState().selection.size > 0) followSelection();
}

function followWithCamera(): void {
  const moment = momentStore.getState();
  if (!usePlay.getState().isFollowing || !moment.frame?.selected) return;
  const target = shownPosition(moment.frame, moment.frame.selected.index, shareOfTick(moment));
  setPose({ ...currentPose(), target });
}

/** The run's tools go with the run. The others go as it starts, or a click on an NPC would place something. */
function putToolsDown(): void {
  const isOfRun = PLAY_TOOLS.some(({ id }) => id === useSession.getState().tool);
  if (usePlay.getState().status === (isOfRun ? 'stopped' : 'starting')) chooseTool(SELECT_TOOL);
}

export function startPlay(): void {
  watch(useDocument, (document) => [document.id], forgetLevel);
  watch(useSession, (session) => [session.selection], followSelection);
  watch(usePlay, (play) => [play.stage], followRun);
  watch(usePlay, (play) => [play.status], putToolsDown);
  watch(usePlay, (play) => [play.selected, play.heat], refresh);
  watch(usePreferences, (preferences) => [preferences.showCones], refresh);
  watch(usePlay, (play) => [play.isFollowing], followWithCamera);
  momentStore.subscribe(followWithCamera);
  startFollowingEdits();
  startFollowingMarkers();
  startSurveyingHeat();
}
