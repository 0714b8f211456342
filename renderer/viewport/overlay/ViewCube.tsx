import type { PointerEvent, ReactElement } from 'react';
import { add, dot, scale, type Vec3 } from '#shared/geometry/vec3.ts';
import { cameraStore, currentPose } from '../../state/camera.ts';
import { axesOf } from '../camera/lens.ts';
import { followPointer, orbitAbout } from '../camera/mouse-navigation.ts';
import { lookFrom, STANDARD_VIEWS, type StandardView } from '../camera/travel.ts';
import { asHandle, type Mark, pathMark } from './marks.ts';
import { useMarks } from './use-marks.ts';

const HALF_SIDE_PX = 21;
const STORES = [cameraStore];

function cubeMarks(): Mark[] {
  const camera = axesOf(currentPose());
  const flatten = (point: Vec3): { x: number; y: number } => ({
    x: dot(point, camera.right),
    y: -dot(point, camera.up),
  });
  return Object.entries(STANDARD_VIEWS).flatMap(([view, { label, yaw, pitch }]): Mark[] => {
    const face = axesOf({ ...currentPose(), yaw, pitch });
    if (dot(face.back, camera.back) < 0.02) return [];
    const corner = (across: number, up: number): Vec3 =>
      scale(add(face.back, add(scale(face.right, across), scale(face.up, up))), HALF_SIDE_PX);
    const outline = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)].map(flatten);
    const columns = [face.right, scale(face.up, -1), corner(0, 0)].map(flatten);
    const transform = `matrix(${columns.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join(' ')})`;
    return [
      asHandle(pathMark(view, `cube-face ${view}`, outline), view),
      { key: `${view}-label`, tag: 'text', attributes: { class: 'cube-label', transform }, text: label },
    ];
  });
}

function press(event: PointerEvent): void {
  const view = (event.target as SVGElement).dataset.handle as StandardView | undefined;
  followPointer(event.nativeEvent, orbitAbout(currentPose().target), (moved) => {
    if (view && !moved) lookFrom(view);
  });
}

/** Click a face to look straight at it, or drag to orbit. The View menu does the same by keyboard. */
export function ViewCube(): ReactElement {
  const svg = useMarks(STORES, cubeMarks);
  return <svg ref={svg} className="view-cube" viewBox="-40 -40 80 80" aria-hidden onPointerDown={press} />;
}
