import { useThree } from '@react-three/fiber';
import { type ReactElement, useEffect, useRef } from 'react';
import type { Group } from 'three';
import { currentPose } from '../../state/camera.ts';
import { cursorStore, pointUnderCursor } from '../../tools/placing.ts';
import { FIGURE_SHADERS } from '../materials/markers.ts';
import { viewMaterial } from '../materials/shader-parts.ts';
import type { ViewUniforms } from '../materials/view-uniforms.ts';
import { Instances, ORDER } from './Instances.tsx';
import { batchMarkers, MARKER_LAYOUT } from './marker-batches.ts';
import { FIGURE } from './shapes.ts';

const SCALE_FIGURE_NAME = 'scale-figure';

const ONE_FIGURE = batchMarkers([
  { shape: 'figure', position: [0, 0, 0], size: [1, 1, 1], rotation: 0, color: '#ffffff' },
]).figure;

/** Unlike a marker, it never grows to stay readable: its whole point is its true size. */
export function trueSizeMaterial(view?: ViewUniforms): ReturnType<typeof viewMaterial> {
  return viewMaterial({
    ...FIGURE_SHADERS,
    transparent: true,
    uniforms: { ...view, uLeastPixels: { value: 0 } },
  });
}

const MATERIAL = trueSizeMaterial();

export function HumanFigure({ material = MATERIAL }: { material?: typeof MATERIAL }): ReactElement {
  return (
    <Instances
      shape={FIGURE}
      layout={MARKER_LAYOUT}
      data={ONE_FIGURE}
      material={material}
      order={ORDER.markers}
    />
  );
}

/** A person of 1.8 m who stands wherever the cursor points. */
export function ScaleFigure(): ReactElement {
  const invalidate = useThree((three) => three.invalidate);
  const figure = useRef<Group>(null);
  useEffect(() => {
    figure.current?.position.set(...currentPose().target);
    return cursorStore.subscribe(() => {
      const point = pointUnderCursor();
      if (!point) return;
      figure.current?.position.set(...point);
      figure.current?.rotation.set(0, (currentPose().yaw * Math.PI) / 180, 0);
      invalidate();
    });
  }, [invalidate]);
  return (
    <group ref={figure} name={SCALE_FIGURE_NAME}>
      <HumanFigure />
    </group>
  );
}
