import type { PackData } from './pack-data.ts';
import { PackWriter } from './pack-writer.ts';
import { writeMarkup } from './write-markup.ts';
import { writeMeshes } from './write-meshes.ts';

/** The same data always gives the same bytes. */
export function writePack({ meshes, markup }: PackData): Uint8Array<ArrayBuffer> {
  const pack = new PackWriter();
  writeMeshes(pack, meshes);
  writeMarkup(pack, markup);
  return pack.finish();
}
