// oxlint-disable-next-line typescript/triple-slash-reference -- ambient modules cannot be imported
/// <reference path="./draco-modules.d.ts" />
import { type GLTF, WebIO } from '@gltf-transform/core';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
// Inlined, so that the same bundle needs neither `fetch` in a worker nor `fs` in Node.
import decoderUri from 'draco3d/draco_decoder.wasm?url&inline';
import createDecoderModule from 'draco3d/draco_decoder_nodejs.js';
import { decodeDataUri } from '../../base/data-uri.ts';
import { documentOf, numbersOf } from './accessors.ts';
import type { GltfAccessor } from './schema.ts';

export interface DracoAttribute {
  readonly semantic: string;
  /** Its id within the compressed data. */
  readonly id: number;
  readonly accessor: GltfAccessor;
}

let reader: Promise<WebIO> | undefined;

/** The attributes by semantic, and the triangles under `indices`. Undefined if the data is damaged. */
export async function decodeDraco(
  bytes: Uint8Array,
  attributes: readonly DracoAttribute[],
): Promise<Map<string, ArrayLike<number>> | undefined> {
  const io = await (reader ??= createReader());
  try {
    const document = await io.readJSON(documentOf([{ bytes }], contentOf(attributes)));
    const arrays = document.getRoot().listAccessors().map(numbersOf);
    const names = [...attributes.map((attribute) => attribute.semantic), 'indices'];
    return new Map(names.map((name, index) => [name, arrays[index]]));
  } catch {
    // A decoder that aborted stays broken.
    reader = undefined;
    return undefined;
  }
}

async function createReader(): Promise<WebIO> {
  const decoder = await createDecoderModule({ wasmBinary: decodeDataUri(decoderUri), printErr: () => {} });
  return new WebIO()
    .registerExtensions([KHRDracoMeshCompression])
    .registerDependencies({ 'draco3d.decoder': decoder });
}

function contentOf(attributes: readonly DracoAttribute[]): Partial<GLTF.IGLTF> {
  const extension = KHRDracoMeshCompression.EXTENSION_NAME;
  const ids = Object.fromEntries(attributes.map(({ semantic, id }) => [semantic, id]));
  const primitive = {
    attributes: Object.fromEntries(attributes.map(({ semantic }, index) => [semantic, index])),
    indices: attributes.length,
    extensions: { [extension]: { bufferView: 0, attributes: ids } },
  };
  const accessors = attributes.map(({ accessor: { type, componentType, normalized } }) => {
    return { type, componentType, normalized, count: 0 } as GLTF.IAccessor;
  });
  return {
    extensionsUsed: [extension],
    accessors: [...accessors, { type: 'SCALAR', componentType: 5125, count: 0 }],
    meshes: [{ primitives: [primitive] }],
  };
}
