// Plays the events of a run as the shown time passes them. A run that is scrubbed or stepped is silent.
import { Vector3 } from 'three';
import { secondsAt } from '#shared/sim/clock.ts';
import { countBefore } from '#shared/sim/recording/journal.ts';
import { logStore, type Moment, momentStore, usePlay } from '../../play/store.ts';
import { usePreferences } from '../../state/preferences.ts';
import { watchAll } from '../../state/watch.ts';
import { activeCamera } from '../../viewport/camera/lens.ts';
import { weaponOf } from '../weapons.ts';
import { cuesOf } from './cues.ts';
import type { Listener } from './placing.ts';
import { Speaker } from './speaker.ts';

/** A run that is faster would be a din. */
const FASTEST_HEARD = 2;
/** Seconds. A longer step of the shown time is a jump, and what lies between is not heard. */
const LONGEST_STEP = 1;

/** Made for the first sound, so that an editor in which nothing is heard never opens the audio device. */
let speaker: Speaker | undefined;

function isAudible(): boolean {
  const { status, speed } = usePlay.getState();
  return status === 'running' && speed <= FASTEST_HEARD && !usePreferences.getState().muted;
}

function listener(): Listener {
  const { position, matrixWorld } = activeCamera();
  return { position: position.toArray(), right: new Vector3().setFromMatrixColumn(matrixWorld, 0).toArray() };
}

function playPassed({ frame }: Moment, { frame: before }: Moment): void {
  if (!frame || !before || frame.tick <= before.tick || !isAudible()) return;
  const [from, to] = [secondsAt(before.tick), secondsAt(frame.tick)];
  if (to - from > LONGEST_STEP) return;
  const { events } = logStore.getState();
  const passed = events.slice(countBefore(events, from), countBefore(events, to));
  for (const cue of cuesOf(passed, listener(), weaponOf)) {
    speaker ??= new Speaker();
    speaker.play(cue.recipe, cue);
  }
}

export function startSounds(): void {
  momentStore.subscribe(playPassed);
  watchAll([usePlay, usePreferences], () => {
    if (!isAudible()) speaker?.hush();
  });
}
