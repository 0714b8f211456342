import { useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { DestructibleValues } from '#shared/kinds/destructible.ts';
import { propModels } from '../../models/libraries.ts';
import type { CameraPose } from '../../state/camera.ts';
import { eyeOf } from '../../viewport/camera/lens.ts';
import { COLORS } from '../../viewport/colors.ts';
import { geometryMaterial } from '../../viewport/materials/surfaces.ts';
import { createViewUniforms } from '../../viewport/materials/view-uniforms.ts';
import { batchMarkers } from '../../viewport/scene/marker-batches.ts';
import { HumanFigure, trueSizeMaterial } from '../../viewport/scene/ScaleFigure.tsx';
import { bufferGeometryOf } from '../../workers/display-geometry.ts';
import { piecesOf } from '../debris/piece-sets.ts';
import type { Clock } from '../../models/clock.ts';
import { Effects } from '../effects/Effects.tsx';
import type { ShowSource } from '../effects/show.ts';
import { Story } from '../effects/story.ts';
import { ModelInstances } from '../models/ModelInstances.tsx';
import { crackedModel, PLAIN_MODELS } from './stand-ins.ts';
import { FLOOR, type Rehearsal } from './rehearsal.ts';

// Its own uniforms, so that the viewport's section cut and fires do not reach in here.
const VIEW = createViewUniforms();
const FLOOR_SHAPE = bufferGeometryOf(FLOOR);
const FLOOR_MATERIAL = geometryMaterial({ view: VIEW });
const FIGURE_MATERIAL = trueSizeMaterial(VIEW);
const NO_STORY = new Story(FLOOR, () => undefined);

interface StageProps {
  readonly values: DestructibleValues;
  readonly rehearsal: Rehearsal | undefined;
  readonly clock: Clock;
  readonly pose: CameraPose;
  /** It stands as its pieces, with gaps between them. */
  readonly isCracked: boolean;
}

export function PreviewStage({ values, rehearsal, clock, pose, isCracked }: StageProps): ReactElement {
  const { camera, size, invalidate } = useThree();
  const story = rehearsal?.story ?? NO_STORY;
  const model = propModels.store(({ files }) => files).get(values.model)?.model;
  const stands = useStore(clock.store, ({ time }) => time <= (story.brokenAt.get(values.id) ?? Infinity));
  const data = useMemo(() => batchMarkers([{ ...values, shape: 'box' }]).box, [values]);
  const source = useMemo((): ShowSource => {
    const now = (): number => clock.store.getState().time;
    const current: ShowSource['current'] = () => ({
      story,
      time: now(),
      until: now(),
      fires: [],
      focus: [0, 0, 0],
    });
    return { current, subscribe: clock.store.subscribe };
  }, [story, clock]);

  useLayoutEffect(() => {
    VIEW.uViewport.value.set(size.width, size.height);
    camera.position.set(...eyeOf(pose));
    camera.lookAt(...pose.target);
    Object.assign(camera, { near: pose.distance / 50, far: pose.distance * 200 }).updateProjectionMatrix();
    invalidate();
  }, [camera, size, invalidate, pose]);

  const feet: Vec3 = [-values.size[0] / 2 - 0.9, 0, -values.size[2] / 2];
  return (
    <>
      <color attach="background" args={[COLORS.background]} />
      <mesh geometry={FLOOR_SHAPE} material={FLOOR_MATERIAL} />
      <group position={feet}>
        <HumanFigure material={FIGURE_MATERIAL} />
      </group>
      {stands && (
        <ModelInstances
          model={isCracked ? crackedModel(piecesOf(values)) : (model ?? PLAIN_MODELS[values.shape])}
          data={data}
          view={VIEW}
        />
      )}
      <Effects source={source} view={VIEW} />
    </>
  );
}
