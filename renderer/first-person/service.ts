import { refresh } from '../play/playback.ts';
import { hasRun, momentStore, usePlay } from '../play/store.ts';
import { watch } from '../state/watch.ts';
import { useControls } from './controls/settings.ts';
import { leaveEyes, placeEyes } from './eyes.ts';
import { watchPointerLock } from './pointer-lock.ts';
import { followSession, stopPlaying } from './session.tsx';
import { isPlayingInPerson, useFirstPerson } from './store.ts';

function notePresence(): void {
  const body = momentStore.getState().frame?.body;
  const life = body && body.health > 0 ? 'alive' : 'dead';
  const presence = body ? life : 'none';
  if (presence !== useFirstPerson.getState().presence) useFirstPerson.setState({ presence });
}

function followRecording(): void {
  const { mode, wantsToWatch, presence } = useFirstPerson.getState();
  const wanted = wantsToWatch && presence !== 'none' ? 'watching' : undefined;
  if (wanted) placeEyes();
  else leaveEyes();
  if (mode !== wanted) useFirstPerson.setState({ mode: wanted });
}

export function followMoment(): void {
  notePresence();
  if (isPlayingInPerson()) followSession();
  else followRecording();
}

function endWithRun(): void {
  if (hasRun()) return;
  stopPlaying();
  useFirstPerson.setState({ wantsToWatch: false });
}

function fillWindow(): void {
  document.body.classList.toggle('in-play-test', isPlayingInPerson());
}

export function startFirstPerson(): void {
  momentStore.subscribe(followMoment);
  useControls.subscribe(followMoment);
  watch(useFirstPerson, (view) => [view.wantsToWatch], followMoment);
  // The radar needs every cone, and what is drawn of a run is only drawn again for a new frame.
  watch(useFirstPerson, (view) => [view.mode, view.showsAi], refresh);
  watch(useFirstPerson, (view) => [view.mode], fillWindow);
  watch(usePlay, (play) => [play.status], endWithRun);
  watchPointerLock(stopPlaying);
}
