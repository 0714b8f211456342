import { useFrame } from '@react-three/fiber';
import { type ReactElement, useRef } from 'react';
import type { Mesh } from 'three';
import { currentPose } from '../../state/camera.ts';
import { gridMaterial } from '../materials/surfaces.ts';
import { ORDER } from './Instances.tsx';
import { QUAD } from './shapes.ts';

export function Grid(): ReactElement {
  const quad = useRef<Mesh>(null);
  useFrame(() => {
    const { target, distance } = currentPose();
    quad.current?.position.set(target[0], 0, target[2]);
    quad.current?.scale.setScalar(Math.max(distance * 5, 80));
  });
  return (
    <mesh
      ref={quad}
      geometry={QUAD}
      material={gridMaterial}
      rotation-x={-Math.PI / 2}
      renderOrder={ORDER.grid}
    />
  );
}
