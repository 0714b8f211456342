import { useFrame } from '@react-three/fiber';
import { type ReactElement, useRef } from 'react';
import type { Mesh } from 'three';
import { currentPose } from '../../state/camera.ts';
import { isSideView } from '../camera/travel.ts';
import { gridMaterial } from '../materials/grid.ts';
import { ORDER } from './Instances.tsx';
import { QUAD } from './shapes.ts';

export function Grid(): ReactElement {
  const quad = useRef<Mesh>(null);
  useFrame(() => {
    const { target, distance, yaw } = currentPose();
    // From the side the ground is only a line, so the grid stands up to face the eye.
    const upright = isSideView();
    quad.current?.position.set(target[0], upright ? target[1] : 0, target[2]);
    quad.current?.rotation.set(upright ? 0 : -Math.PI / 2, upright ? (yaw * Math.PI) / 180 : 0, 0);
    quad.current?.scale.setScalar(Math.max(distance * 5, 80));
  });
  return <mesh ref={quad} geometry={QUAD} material={gridMaterial} renderOrder={ORDER.grid} />;
}
