import { clamp } from '#shared/base/values.ts';
import { add, scale, type Vec3 } from '#shared/geometry/vec3.ts';
import { cameraStore, currentPose } from '../../state/camera.ts';
import { trackDrag } from '../../ui/drag.ts';
import { pickSurface } from '../picking/surfaces.ts';
import { changeFlightSpeed, startFlight } from './flight.ts';
import { axesOf, eyeOf, meetPlane, metresPerPixel, rayThrough, type ScreenPoint } from './lens.ts';
import { shifted, turned, zoomed } from './moves.ts';
import { isAxisView, setPose } from './travel.ts';

const ORBIT_DEGREES_PER_PIXEL = 0.35;
const LOOK_DEGREES_PER_PIXEL = 0.2;
const ZOOM_PER_WHEEL_PIXEL = 0.0016;
const WHEEL_LINE_PIXELS = 33;

/** What is under the cursor or, over empty space, the point there at the depth of the target. */
function anchorAt(at: ScreenPoint): Vec3 {
  const ray = rayThrough(at);
  const pose = currentPose();
  return pickSurface(ray)?.point ?? meetPlane(ray, pose.target, axesOf(pose).back) ?? pose.target;
}

type Nudge = (byX: number, byY: number) => void;

export function followPointer(press: PointerEvent, nudge: Nudge, finish?: (moved: boolean) => void): void {
  let last = press;
  trackDrag(press, {
    move(event) {
      nudge(event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
    },
    end: (_, moved) => finish?.(moved),
    cancel: () => finish?.(true),
  });
}

function panning(at: ScreenPoint): Nudge {
  const metres = metresPerPixel(anchorAt(at));
  return (byX, byY) => {
    const { right, up } = axesOf(currentPose());
    setPose(shifted(currentPose(), add(scale(right, -byX * metres), scale(up, byY * metres))));
  };
}

export function orbitAbout(pivot: Vec3): Nudge {
  return (byX, byY) => {
    const pose = currentPose();
    // As in Blender, turning out of a flat view brings perspective back.
    const from = isAxisView(pose) ? { ...pose, orthographic: false } : pose;
    setPose(turned(from, pivot, -byX * ORBIT_DEGREES_PER_PIXEL, byY * ORBIT_DEGREES_PER_PIXEL));
  };
}

function lookAround(byX: number, byY: number): void {
  const pose = currentPose();
  setPose(turned(pose, eyeOf(pose), -byX * LOOK_DEGREES_PER_PIXEL, byY * LOOK_DEGREES_PER_PIXEL));
}

/** Takes a press that moves the camera, and says whether it did. A right click that stays put is passed on. */
export function startNavigation(press: PointerEvent, at: ScreenPoint, onRightClick: () => void): boolean {
  if (press.button === 1 || (press.button === 0 && press.altKey)) {
    const pivot = pickSurface(rayThrough(at))?.point ?? currentPose().target;
    followPointer(press, press.shiftKey ? panning(at) : orbitAbout(pivot));
    return true;
  }
  if (press.button !== 2) return false;

  const pans = currentPose().orthographic || press.shiftKey;
  const land = pans ? undefined : startFlight();
  followPointer(press, pans ? panning(at) : lookAround, (moved) => {
    const steered = land?.();
    if (!moved && !steered) onRightClick();
  });
  return true;
}

export function zoomByWheel(event: WheelEvent, at: ScreenPoint): void {
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
  const factor = Math.exp(clamp(pixels, -400, 400) * ZOOM_PER_WHEEL_PIXEL);
  if (cameraStore.getState().flying) changeFlightSpeed(1 / factor);
  else setPose(zoomed(currentPose(), anchorAt(at), factor));
}
