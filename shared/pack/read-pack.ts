import type { NavData } from '../nav/nav-data.ts';
import type { PackData } from './pack-data.ts';
import { PackReader } from './pack-reader.ts';
import { readGraphs } from './read-graphs.ts';
import { readMeshData } from './read-mesh-data.ts';

/** Takes `bytes` as untrusted, and keeps no hold on them. Throws a `PackError` that names `file`. */
export function readPack(bytes: Uint8Array, file: string): PackData {
  return readNavData(new PackReader(bytes, file));
}

export function readNavData(pack: PackReader): NavData {
  const data = readMeshData(pack);
  return { ...data, ...readGraphs(pack, data.meshes) };
}
