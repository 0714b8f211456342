import { clamp } from '#shared/base/values.ts';
import { add, scale, type Vec3 } from '#shared/geometry/vec3.ts';
import { cameraStore, currentPose } from '../../state/camera.ts';
import { axesOf } from './lens.ts';
import { shifted } from './moves.ts';
import { setPose } from './travel.ts';

/** Right, up and back. By key position, so that any keyboard layout steers the same. */
const STEERING: Readonly<Record<string, Vec3>> = {
  KeyW: [0, 0, -1],
  KeyS: [0, 0, 1],
  KeyA: [-1, 0, 0],
  KeyD: [1, 0, 0],
  KeyE: [0, 1, 0],
  KeyQ: [0, -1, 0],
};
const SPRINT = 3;
const LONGEST_FRAME_S = 0.25;

let speedFactor = 1;

export function changeFlightSpeed(factor: number): void {
  speedFactor = clamp(speedFactor * factor, 0.05, 50);
}

/** Steers the camera by keys until the returned function is called, which says whether any were used. */
export function startFlight(): () => boolean {
  const held = new Set<string>();
  const listening = new AbortController();
  const cruise = clamp(currentPose().distance / 2, 4, 60);
  let sprinting = false;
  let steered = false;
  let last = performance.now();
  let frame = 0;

  const advance = (): void => {
    const now = performance.now();
    const seconds = Math.min((now - last) / 1000, LONGEST_FRAME_S);
    last = now;
    if (held.size === 0) return;
    const [right, up, back] = [...held].map((code) => STEERING[code]).reduce(add);
    const axes = axesOf(currentPose());
    const heading = add(add(scale(axes.right, right), scale(axes.back, back)), [0, up, 0]);
    const speed = cruise * speedFactor * (sprinting ? SPRINT : 1);
    setPose(shifted(currentPose(), scale(heading, speed * seconds)));
  };
  const tick = (): void => {
    advance();
    frame = requestAnimationFrame(tick);
  };
  const handleKey = (event: KeyboardEvent): void => {
    advance();
    sprinting = event.shiftKey;
    if (!(event.code in STEERING)) return;
    event.preventDefault();
    steered = true;
    if (event.type === 'keydown') held.add(event.code);
    else held.delete(event.code);
  };

  window.addEventListener('keydown', handleKey, { signal: listening.signal });
  window.addEventListener('keyup', handleKey, { signal: listening.signal });
  cameraStore.setState({ flying: true });
  tick();
  return () => {
    listening.abort();
    cancelAnimationFrame(frame);
    cameraStore.setState({ flying: false });
    return steered;
  };
}
