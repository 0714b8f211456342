// Puts the camera at the player's eyes.
import { clamp } from '#shared/base/values.ts';
import { wrapDegrees } from '#shared/geometry/angles.ts';
import { add, lerp } from '#shared/geometry/vec3.ts';
import { TICKS_A_SECOND } from '#shared/sim/clock.ts';
import type { PlayerView } from '#shared/sim/player/contract.ts';
import type { Frame } from '#shared/sim/recording/frame.ts';
import { clockAt } from '../play/playback.ts';
import { momentStore, usePlay } from '../play/store.ts';
import { cameraStore } from '../state/camera.ts';
import { controlSettings } from './controls/settings.ts';

/** Ticks. While the next is on its way from the worker the eyes carry on, or the view would judder. */
const FARTHEST_GUESS = 0.5;

type Gaze = Pick<PlayerView, 'yaw' | 'pitch'>;

let latest: Frame | undefined;
let before: Gaze | undefined;

/** A replay turns smoothly from the tick before, where that was shown. */
function recordedGaze(frame: Frame, body: PlayerView, share: number): Gaze {
  if (frame.tick !== latest?.tick) before = latest?.tick === frame.tick - 1 ? latest.body : undefined;
  latest = frame;
  const { yaw, pitch } = before ?? body;
  const part = Math.min(share, 1);
  return { yaw: yaw + wrapDegrees(body.yaw - yaw) * part, pitch: pitch + (body.pitch - pitch) * part };
}

/** Without a gaze, it looks where the recording says. */
export function placeEyes(gaze?: Gaze): void {
  const { frame } = momentStore.getState();
  if (!frame?.body) return;
  const { body } = frame;
  const isRunning = usePlay.getState().status === 'running';
  const share = isRunning
    ? clamp(clockAt(performance.now()) * TICKS_A_SECOND - frame.tick + 1, 0, 1 + FARTHEST_GUESS)
    : 1;
  const from = add(body.positionBefore, [0, body.eyesBefore, 0]);
  const position = lerp(from, add(body.position, [0, body.eyes, 0]), share);
  const { yaw, pitch } = gaze ?? recordedGaze(frame, body, share);
  cameraStore.setState({ eyes: { position, yaw, pitch, fieldOfView: controlSettings().fieldOfView } });
}

export function leaveEyes(): void {
  if (cameraStore.getState().eyes) cameraStore.setState({ eyes: undefined });
}
