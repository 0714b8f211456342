import { useThree } from '@react-three/fiber';
import { type PointerEvent, type ReactElement, useLayoutEffect, useMemo, useState } from 'react';
import { PerspectiveCamera } from 'three';
import { type Bounds, unionOfBounds } from '#shared/geometry/soup.ts';
import { add, type Vec3 } from '#shared/geometry/vec3.ts';
import { HOME_POSE } from '../state/camera.ts';
import type { LoadedGeometry } from '../state/geometry.ts';
import { eyeOf, FIELD_OF_VIEW } from '../viewport/camera/lens.ts';
import { followPointer } from '../viewport/camera/mouse-navigation.ts';
import { framed, turned } from '../viewport/camera/moves.ts';
import { COLORS } from '../viewport/colors.ts';
import { FIGURE_HEIGHT_M } from '../viewport/marker-sizes.ts';
import { geometryMaterial } from '../viewport/materials/surfaces.ts';
import { createViewUniforms } from '../viewport/materials/view-uniforms.ts';
import { DemandCanvas } from '../viewport/scene/DemandCanvas.tsx';
import { HumanFigure, trueSizeMaterial } from '../viewport/scene/ScaleFigure.tsx';
import { useDisposal } from '../viewport/scene/use-disposal.ts';

// Its own uniforms, so that the viewport's section cut does not reach in here.
const VIEW = createViewUniforms();
const MODEL_MATERIAL = geometryMaterial({ view: VIEW, backFaces: true });
const FIGURE_MATERIAL = trueSizeMaterial(VIEW);
const DEGREES_PER_PIXEL = 0.5;

interface Angles {
  readonly yaw: number;
  readonly pitch: number;
}

function Stage({
  loaded,
  bounds,
  angles,
}: {
  loaded: LoadedGeometry;
  bounds: Bounds;
  angles: Angles;
}): ReactElement {
  const { camera, size, invalidate } = useThree();
  // Beside the corner that faces the camera.
  const feet = useMemo((): Vec3 => [bounds.max[0] + 0.6, bounds.min[1], bounds.max[2] + 0.3], [bounds]);
  useDisposal(loaded.mesh);

  useLayoutEffect(() => {
    const all = unionOfBounds([bounds, { min: feet, max: add(feet, [0.4, FIGURE_HEIGHT_M, 0.4]) }]) ?? bounds;
    const pose = framed({ ...HOME_POSE, ...angles }, all, size.width / size.height, 1);
    camera.position.set(...eyeOf(pose));
    camera.lookAt(...pose.target);
    Object.assign(camera, { near: pose.distance / 100, far: pose.distance * 10 }).updateProjectionMatrix();
    invalidate();
  }, [camera, size, invalidate, bounds, feet, angles]);

  return (
    <>
      <color attach="background" args={[COLORS.background]} />
      <mesh geometry={loaded.mesh} material={MODEL_MATERIAL} />
      <group position={feet}>
        <HumanFigure material={FIGURE_MATERIAL} />
      </group>
    </>
  );
}

/** The model beside a person, to judge its size and its up axis by. Drag to turn it. */
export function ImportPreview({ loaded }: { loaded: LoadedGeometry | undefined }): ReactElement {
  const [camera] = useState(() => new PerspectiveCamera(FIELD_OF_VIEW));
  const [angles, setAngles] = useState<Angles>({ yaw: 30, pitch: 25 });
  const turn = (press: PointerEvent): void =>
    followPointer(press.nativeEvent, (byX, byY) => {
      setAngles((from) =>
        turned(
          { ...HOME_POSE, ...from },
          HOME_POSE.target,
          -byX * DEGREES_PER_PIXEL,
          byY * DEGREES_PER_PIXEL,
        ),
      );
    });
  return (
    <div
      className="import-preview"
      role="img"
      aria-label="The model beside a person of 1.8 m"
      onPointerDown={turn}
    >
      <DemandCanvas camera={camera}>
        {loaded?.bounds && <Stage loaded={loaded} bounds={loaded.bounds} angles={angles} />}
      </DemandCanvas>
    </div>
  );
}
