// One spell of playing: from taking the keys and the mouse to giving them back.
import type { PlayerInput } from '#shared/sim/player/contract.ts';
import { driveWith, wantedTick } from '../play/playback.ts';
import { giveInput, pause, playOrPause, resume, stepForward } from '../play/run.ts';
import { momentStore, usePlay } from '../play/store.ts';
import { showDialog } from '../state/dialogs.ts';
import { attempt } from '../state/notices.ts';
import { setHovered } from '../state/session.ts';
import type { Action } from './controls/actions.ts';
import { ControlsDialog } from './controls/ControlsDialog.tsx';
import { Pilot } from './controls/pilot.ts';
import { controlSettings, learnLayout } from './controls/settings.ts';
import { takeDevices } from './devices.ts';
import { leaveEyes, placeEyes } from './eyes.ts';
import { freePointer, lockPointer } from './pointer-lock.ts';
import { type Screen, useFirstPerson } from './store.ts';

/** Seconds. After a longer gap between frames, a held key turns no farther. */
const LONGEST_FRAME = 0.1;

interface Session {
  readonly pilot: Pilot;
  readonly giveBackDevices: () => void;
  /** Until the first inputs have been given and stepped, the frame is not this session's. */
  firstTick: number;
  turnedAt: number;
  /** It goes on by itself when what covers the view is put away, or the window is clicked again. */
  wasRunning: boolean;
}

let session: Session | undefined;

const isRunning = (): boolean => usePlay.getState().status === 'running';

function suspend(): void {
  if (!session) return;
  session.wasRunning ||= isRunning();
  session.pilot.presses.releaseAll();
  freePointer();
  pause();
}

function carryOn(): void {
  if (!session) return;
  lockPointer();
  if (session.wasRunning) resume();
  session.wasRunning = false;
}

export function showScreen(screen: Screen | undefined): void {
  useFirstPerson.setState({ screen });
  if (screen) suspend();
  else carryOn();
}

function toggleScreen(wanted: Screen): void {
  const { screen } = useFirstPerson.getState();
  if (screen !== 'death') showScreen(screen === wanted ? undefined : wanted);
}

export async function showControls(): Promise<void> {
  suspend();
  void learnLayout();
  await showDialog<void>((close) => <ControlsDialog close={close} />);
  if (!useFirstPerson.getState().screen) carryOn();
}

export function toggleAiOverlays(): void {
  useFirstPerson.setState(({ showsAi }) => ({ showsAi: !showsAi }));
}

/** Once the user has paused or stepped, a click no longer sets the run going. */
function byHand(change: () => Promise<void>): Promise<void> {
  if (session) session.wasRunning = false;
  return change();
}

const EDITOR_ACTIONS: Partial<Record<Action, () => unknown>> = {
  inventory: () => toggleScreen('inventory'),
  journal: () => toggleScreen('journal'),
  'ai-overlays': toggleAiOverlays,
  // A pause before the first tick would leave the player out of the level.
  pause: () => byHand(isRunning() && session?.firstTick === Infinity ? stepForward : playOrPause),
  step: () => byHand(stepForward),
  controls: showControls,
};

function escape(): void {
  const { screen } = useFirstPerson.getState();
  if (screen && screen !== 'death') showScreen(undefined);
  else stopPlaying();
}

/** Keeps the view with the run, and notices the player's end. */
export function followSession(): void {
  const { frame } = momentStore.getState();
  if (!session || !frame || wantedTick() !== frame.tick || frame.tick < session.firstTick) return;
  if (!frame.body) return stopPlaying();
  const now = performance.now();
  if (isRunning()) session.pilot.lookByKeys(Math.min((now - session.turnedAt) / 1000, LONGEST_FRAME));
  session.turnedAt = now;
  placeEyes(session.pilot);
  if (frame.body.health <= 0 && useFirstPerson.getState().screen !== 'death') showScreen('death');
}

/** Takes over at the wanted tick of the run, first giving `opening`. What was recorded after it is dropped. */
export function startPlaying(yaw: number, pitch: number, opening: readonly PlayerInput[] = []): void {
  session?.giveBackDevices();
  const pilot = new Pilot(controlSettings, yaw, pitch);
  const giveBackDevices = takeDevices(pilot, {
    onAction: (action) => attempt(() => EDITOR_ACTIONS[action]?.()),
    onLook: followSession,
    onEscape: escape,
    onClick: carryOn,
    onBlur: suspend,
  });
  const started = {
    pilot,
    giveBackDevices,
    firstTick: Infinity,
    turnedAt: performance.now(),
    wasRunning: true,
  };
  const waiting = [...opening];
  session = started;
  driveWith((tick) => {
    started.firstTick = Math.min(started.firstTick, tick + 1);
    return [...waiting.splice(0), ...pilot.takeInputs(!isRunning())];
  });
  setHovered(undefined);
  void learnLayout();
  usePlay.setState(({ speed }) => ({ speed: Math.min(speed, 1), isFollowing: false }));
  useFirstPerson.setState({ mode: 'playing', wantsToWatch: false });
  showScreen(undefined);
}

/** Back to the editor's camera, with the run paused. */
export function stopPlaying(): void {
  if (!session) return;
  const { pilot, giveBackDevices } = session;
  session = undefined;
  giveBackDevices();
  driveWith(undefined);
  freePointer();
  pilot.letGo().forEach(giveInput);
  pause();
  leaveEyes();
  useFirstPerson.setState({ mode: undefined, screen: undefined });
  document.querySelector<HTMLElement>('.viewport-surface')?.focus();
}
