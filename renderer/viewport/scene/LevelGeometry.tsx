import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { BufferAttribute, Group, Mesh, RepeatWrapping, Texture } from 'three';
import { readGrantedFile } from '../../files/assets.ts';
import { type LoadedGeometry, useGeometry } from '../../state/geometry.ts';
import { reportError } from '../../state/notices.ts';
import { usePreferences } from '../../state/preferences.ts';
import { bufferGeometryOf, type TexturedGeometry } from '../../workers/display-geometry.ts';
import { geometryWorker, lendReader } from '../../workers/geometry-client.ts';
import { WorkerStopped } from '../../workers/worker-client.ts';
import { geometryMaterial } from '../materials/surfaces.ts';
import { unbounded } from './instancing.ts';
import { useDisposal } from './use-disposal.ts';

export function textureOf(image: ImageBitmap): Texture {
  const texture = new Texture(image);
  texture.wrapS = RepeatWrapping;
  texture.wrapT = RepeatWrapping;
  texture.anisotropy = 4;
  texture.needsUpdate = true;
  return texture;
}

function texturedModel(
  { batches, images }: TexturedGeometry,
  backFaces: boolean,
): { group: Group; dispose(): void } {
  const textures = images.map((image) => image && textureOf(image));
  const meshes = batches.map((batch) => {
    const geometry = unbounded(bufferGeometryOf(batch)).setAttribute('uv', new BufferAttribute(batch.uvs, 2));
    const flags = new Uint8Array(batch.uvs.length / 2).fill(Number(batch.blocksOnly));
    geometry.setAttribute('aBlocksOnly', new BufferAttribute(flags, 1));
    const texture = batch.image === undefined ? undefined : textures[batch.image];
    return new Mesh(geometry, geometryMaterial({ color: batch.color, texture, backFaces }));
  });
  const group = new Group();
  for (const mesh of meshes) group.add(mesh);
  const resources = [...textures, ...meshes.flatMap((mesh) => [mesh.geometry, mesh.material])];
  return { group, dispose: () => resources.forEach((resource) => resource?.dispose()) };
}

/** Textures are only read when they are asked for. Until they arrive, this is undefined. */
function useTextured(loaded: LoadedGeometry, isWanted: boolean): TexturedGeometry | undefined {
  const [result, setResult] = useState<{ of: LoadedGeometry; textured: TexturedGeometry }>();
  const isMissing = isWanted && result?.of !== loaded;
  useEffect(() => {
    if (!isMissing) return;
    geometryWorker
      .call((worker) => worker.textured(loaded.source, lendReader(readGrantedFile)))
      .then((textured) => setResult({ of: loaded, textured }))
      .catch((error: unknown) => error instanceof WorkerStopped || reportError(error));
  }, [loaded, isMissing]);
  return isWanted && result?.of === loaded ? result.textured : undefined;
}

function GeometryFile({ loaded }: { loaded: LoadedGeometry }): ReactElement {
  const shading = usePreferences((preferences) => preferences.shading);
  const backFaces = usePreferences((preferences) => preferences.showBackFaces);
  const wireframe = shading === 'wireframe';
  const textured = useTextured(loaded, shading === 'textured');
  const model = useMemo(() => textured && texturedModel(textured, backFaces), [textured, backFaces]);
  const material = useMemo(() => geometryMaterial({ wireframe, backFaces }), [wireframe, backFaces]);
  useDisposal(model);
  useDisposal(material);
  useDisposal(loaded.mesh);
  return model ? <primitive object={model.group} /> : <mesh geometry={loaded.mesh} material={material} />;
}

export function LevelGeometry(): ReactElement {
  const files = useGeometry((geometry) => geometry.files);
  return <>{files.map(({ loaded }, index) => loaded && <GeometryFile key={index} loaded={loaded} />)}</>;
}
