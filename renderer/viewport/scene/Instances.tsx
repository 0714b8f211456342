import { useThree } from '@react-three/fiber';
import { memo, type ReactElement, useLayoutEffect, useMemo } from 'react';
import type { BufferGeometry, Material } from 'three';
import type { SeeThrough } from '../materials/shader-parts.ts';
import { fillInstances, instancedGeometry, type InstanceLayout } from './instancing.ts';
import { useDisposal } from './use-disposal.ts';

/** What is drawn over what, among things that blend. */
export const ORDER = {
  grid: -1,
  solid: 0,
  navmesh: 1,
  areas: 1.5,
  explored: 2,
  edges: 3,
  lines: 5,
  dots: 7,
  markers: 9,
};

interface InstancesProps {
  readonly shape: BufferGeometry;
  readonly layout: InstanceLayout;
  readonly data: Float32Array;
  readonly material: Material | SeeThrough;
  readonly order: number;
}

export const Instances = memo(function Instances({
  shape,
  layout,
  data,
  material,
  order,
}: InstancesProps): ReactElement | null {
  const invalidate = useThree((three) => three.invalidate);
  const { length } = data;
  const geometry = useMemo(
    () => (length > 0 ? instancedGeometry(shape, layout, length) : undefined),
    [shape, layout, length],
  );
  useLayoutEffect(() => {
    if (!geometry) return;
    fillInstances(geometry, data);
    invalidate();
  }, [geometry, data, invalidate]);
  useDisposal(geometry);
  // New data leaves the meshes as they are.
  return useMemo(() => {
    if (!geometry) return null;
    const passes = 'hidden' in material ? [material.hidden, material.inView] : [material];
    return (
      <>
        {passes.map((pass, index) => (
          <mesh
            key={pass.uuid}
            geometry={geometry}
            material={pass}
            renderOrder={order + index}
            frustumCulled={false}
          />
        ))}
      </>
    );
  }, [geometry, material, order]);
});
