import { type ReactElement, useMemo } from 'react';
import { BufferAttribute, type BufferGeometry, type ShaderMaterial } from 'three';
import type { ViewUniforms } from '../../viewport/materials/view-uniforms.ts';
import { Instances, ORDER } from '../../viewport/scene/Instances.tsx';
import { textureOf } from '../../viewport/scene/LevelGeometry.tsx';
import { MARKER_LAYOUT } from '../../viewport/scene/marker-batches.ts';
import { useDisposal } from '../../viewport/scene/use-disposal.ts';
import { bufferGeometryOf, type TexturedGeometry } from '../../workers/display-geometry.ts';
import { modelMaterial } from './material.ts';

interface Draws {
  readonly parts: readonly { shape: BufferGeometry; material: ShaderMaterial }[];
  dispose(): void;
}

function drawsOf({ batches, images }: TexturedGeometry, view: ViewUniforms): Draws {
  const textures = images.map((image) => image && textureOf(image));
  const parts = batches.map((batch) => ({
    shape: bufferGeometryOf(batch).setAttribute('uv', new BufferAttribute(batch.uvs, 2)),
    material: modelMaterial(view, batch.color, textures[batch.image ?? -1]),
  }));
  const resources = [...textures, ...parts.map(({ material }) => material)];
  return { parts, dispose: () => resources.forEach((resource) => resource?.dispose()) };
}

interface ModelInstancesProps {
  readonly model: TexturedGeometry;
  /** In `MARKER_LAYOUT`. */
  readonly data: Float32Array;
  readonly view: ViewUniforms;
}

/** Any number of copies of a model, in one draw call for each of its looks. */
export function ModelInstances({ model, data, view }: ModelInstancesProps): ReactElement {
  const draws = useMemo(() => drawsOf(model, view), [model, view]);
  useDisposal(draws);
  return (
    <>
      {draws.parts.map((part) => (
        <Instances
          key={part.material.uuid}
          {...part}
          layout={MARKER_LAYOUT}
          data={data}
          order={ORDER.solid}
        />
      ))}
    </>
  );
}
