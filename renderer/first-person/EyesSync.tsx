import { useFrame } from '@react-three/fiber';
import { usePlay } from '../play/store.ts';
import { followMoment } from './service.ts';

/** Before whatever is drawn relative to the camera. */
const PRIORITY = -1;

/** For the scene in first person: places the eyes at the last moment before each frame of a going run. */
export function EyesSync(): null {
  useFrame(({ invalidate }) => {
    if (usePlay.getState().status !== 'running') return;
    followMoment();
    // Asked for only from the clock's own callback, every other frame would go undrawn.
    invalidate();
  }, PRIORITY);
  return null;
}
