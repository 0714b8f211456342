import { expose } from 'comlink';
import type { Rig } from '#shared/formats/gltf/rig.ts';
import { readModel } from '../destruction/models/read-model.ts';
import { decodeImage } from '../workers/display-geometry.ts';
import type { ReadFile } from '../workers/geometry.worker.ts';

export interface TexturedRig extends Rig {
  /** Undefined for one that the browser cannot decode. */
  readonly bitmaps: readonly (ImageBitmap | undefined)[];
}

async function readTexturedRig(file: string, readFile: ReadFile): Promise<TexturedRig> {
  const { readRig } = await import('#shared/formats/gltf/read-rig.ts');
  const rig = await readRig(file, readFile);
  return { ...rig, images: [], bitmaps: await Promise.all(rig.images.map(decodeImage)) };
}

const api = { readModel, readTexturedRig };

export type ModelApi = typeof api;
expose(api);
