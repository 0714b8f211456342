// The ways into a play test.
import { roundTo } from '#shared/base/values.ts';
import { wrapDegrees } from '#shared/geometry/angles.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { ticksIn } from '#shared/sim/clock.ts';
import type { TimedInput } from '#shared/sim/inputs.ts';
import { tidyPoint } from '../actions/transform.ts';
import { seekTick, start } from '../play/run.ts';
import { hasRun, logStore, momentStore } from '../play/store.ts';
import { cameraStore, currentPose } from '../state/camera.ts';
import { currentLevel } from '../state/document.ts';
import { type Placement, placementOf } from '../state/markers.ts';
import { notify } from '../state/notices.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';
import { cursorStore, floorAlong } from '../tools/placing.ts';
import { rayThrough } from '../viewport/camera/lens.ts';
import { startPlaying } from './session.tsx';

/** Seconds. */
export const SECOND_CHANCE = 5;

function enterAt(place: Vec3, facing: number): void {
  if (!hasRun()) return;
  const yaw = roundTo(wrapDegrees(facing), 1);
  startPlaying(yaw, 0, [{ do: 'enter', position: tidyPoint(place), yaw }]);
}

/** Facing as the camera does. It joins the run at the shown moment, or starts one. */
export async function playFrom(place: Vec3): Promise<void> {
  const facing = cameraStore.getState().eyes?.yaw ?? currentPose().yaw + 180;
  if (!hasRun()) await start('paused');
  enterAt(place, facing);
}

export async function playFromHere(): Promise<void> {
  const { width, height } = cameraStore.getState();
  const { cursor } = cursorStore.getState();
  const place =
    (cursor && floorAlong(rayThrough(cursor))) ?? floorAlong(rayThrough({ x: width / 2, y: height / 2 }));
  if (place) await playFrom(place);
  else notify('There is no ground there to play from. Point at some, and try again.');
}

export function playerStart(): Placement | undefined {
  const object = objectsOfKind(currentLevel().objects, 'player-start').at(0);
  return object && placementOf(object);
}

/** In a new run. */
export async function playFromStart(): Promise<void> {
  const place = playerStart();
  if (!place) return;
  await start('paused');
  enterAt(place.position, place.rotation);
}

/** As the player that the recording has at the shown moment. */
export function goOnPlaying(): void {
  const body = momentStore.getState().frame?.body;
  if (body) startPlaying(body.yaw, body.pitch);
}

function pastInputs(time: number): TimedInput[] {
  return logStore.getState().inputs.filter((input) => input.time < time);
}

/** From where and when the player last came in, with the level as it was then. */
export function tryAgain(): void {
  const entry = pastInputs(momentStore.getState().time).findLast((input) => input.do === 'enter');
  if (entry?.do !== 'enter') return;
  seekTick(ticksIn(entry.time));
  enterAt(entry.position, entry.yaw ?? 0);
}

/** From a little earlier, looking as the player did then. */
export function goBackALittle(): void {
  const time = momentStore.getState().time - SECOND_CHANCE;
  if (logStore.getState().inputs.some((input) => input.do === 'enter' && input.time >= time))
    return tryAgain();
  let [yaw, pitch] = [0, 0];
  for (const input of pastInputs(time)) {
    if (input.do === 'enter') [yaw, pitch] = [input.yaw ?? 0, 0];
    if (input.do === 'controls') [yaw, pitch] = [input.yaw ?? yaw, input.pitch ?? pitch];
  }
  seekTick(ticksIn(time));
  startPlaying(yaw, pitch);
}
