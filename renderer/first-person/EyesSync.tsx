import { useFrame } from '@react-three/fiber';
import { usePlay } from '../play/store.ts';
import { followMoment } from './service.ts';

/** Before whatever is drawn relative to the camera. */
const PRIORITY = -1;

/** For the scene in first person: places the eyes at the last moment before each frame of a going run. */
export function EyesSync(): null {
  useFrame(() => {
    if (usePlay.getState().status === 'running') followMoment();
  }, PRIORITY);
  return null;
}
