import { useFrame, useThree } from '@react-three/fiber';
import { useLayoutEffect } from 'react';
import { exposeViewport } from '../../app/diagnostics.ts';
import { cameraStore } from '../../state/camera.ts';
import { useDocument } from '../../state/document.ts';
import { shownPlaceOf } from '../../state/markers.ts';
import { useSession } from '../../state/session.ts';
import { watch, watchAll } from '../../state/watch.ts';
import { activeCamera } from '../camera/lens.ts';
import { NO_SECTION, viewUniforms } from '../materials/view-uniforms.ts';
import { cutawayStore } from '../picking/cutaway.ts';

/** Matches no owner, not even that of markers which have none. */
const NOTHING_HOVERED = -2;

function hoveredOwner(): number {
  const owner = shownPlaceOf(useSession.getState().hovered);
  return owner < 0 ? NOTHING_HOVERED : owner;
}

function writeUniforms(): void {
  const { width, height, eyes } = cameraStore.getState();
  const { cutaway } = cutawayStore.getState();
  viewUniforms.uViewport.value.set(width, height);
  viewUniforms.uSection.value = eyes ? NO_SECTION : (useSession.getState().section ?? NO_SECTION);
  viewUniforms.uHovered.value = hoveredOwner();
  viewUniforms.uFadeCone.value.set(cutaway?.radius ?? 0, cutaway?.taper ?? 0);
  if (!cutaway) return;
  viewUniforms.uFadeFocus.value.set(...cutaway.focus);
  viewUniforms.uFadeAxis.value.set(...cutaway.towardEye);
}

/** Carries what changes every frame straight to three.js, and asks for a frame when it does. */
export function ViewSync(): null {
  const getThree = useThree((three) => three.get);
  useFrame(exposeViewport);
  useLayoutEffect(() => {
    const sync = (): void => {
      const { camera, set, invalidate } = getThree();
      if (camera !== activeCamera()) set({ camera: activeCamera() });
      writeUniforms();
      invalidate();
    };
    const stops = [
      watchAll([cameraStore, cutawayStore], sync),
      watch(useSession, (session) => [session.section, session.hovered], sync),
      watch(useDocument, (document) => [document.level], sync),
    ];
    sync();
    return () => stops.forEach((stop) => stop());
  }, [getThree]);
  return null;
}
