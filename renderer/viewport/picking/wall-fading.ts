import { add, distance, scale, subtract } from '#shared/geometry/vec3.ts';
import { cameraStore, currentPose } from '../../state/camera.ts';
import { unhurried } from '../../state/catching-up.ts';
import { useDocument } from '../../state/document.ts';
import { useGeometry } from '../../state/geometry.ts';
import { placementOf, standsOnGround } from '../../state/markers.ts';
import { usePreferences } from '../../state/preferences.ts';
import { useSession } from '../../state/session.ts';
import { watch } from '../../state/watch.ts';
import { lastSpatialSelected } from '../../actions/transform.ts';
import { axesOf, eyeOf, metresPerPixel } from '../camera/lens.ts';
import { type Cutaway, cutawayStore } from './cutaway.ts';
import { isBehindGeometry } from './surfaces.ts';

const FOCUS_HEIGHT_M = 0.6;
const RADIUS_PX = 130;

function cutawayForSelection(): Cutaway | undefined {
  if (!usePreferences.getState().fadeWalls || cameraStore.getState().eyes) return undefined;
  const subject = lastSpatialSelected();
  // A selected solid shows through as an outline. Fading would take the solid itself away.
  const position = subject && standsOnGround(subject) ? placementOf(subject)?.position : undefined;
  if (!position) return undefined;
  const focus = add(position, [0, FOCUS_HEIGHT_M, 0]);
  if (!isBehindGeometry(focus, { includeFaded: true })) return undefined;

  const pose = currentPose();
  const radius = RADIUS_PX * metresPerPixel(focus);
  if (pose.orthographic) return { focus, radius, towardEye: axesOf(pose).back, taper: 0 };
  const taper = 1 / distance(eyeOf(pose), focus);
  return { focus, radius, towardEye: scale(subtract(eyeOf(pose), focus), taper), taper };
}

/** Keeps the cutaway on the selection for as long as something hides it. */
export function startWallFading(): void {
  const update = unhurried(() => {
    const cutaway = cutawayForSelection();
    if (cutaway || cutawayStore.getState().cutaway) cutawayStore.setState({ cutaway });
  });
  cameraStore.subscribe(update);
  useGeometry.subscribe(update);
  watch(useDocument, (document) => [document.level], update);
  watch(useSession, (session) => [session.selection, session.section], update);
  watch(usePreferences, (preferences) => [preferences.fadeWalls, preferences.showBackFaces], update);
}
