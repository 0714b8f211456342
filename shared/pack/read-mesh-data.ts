import type { NavData } from '../nav/nav-data.ts';
import type { PackReader } from './pack-reader.ts';
import { readMarkup } from './read-markup.ts';
import { readMeshes } from './read-meshes.ts';

/** All that a game needs which searches only the navmesh. */
export function readMeshData(pack: PackReader): NavData {
  return { meshes: readMeshes(pack), markup: readMarkup(pack) };
}
