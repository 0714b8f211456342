import type { PackData } from './pack-data.ts';
import { PackWriter } from './pack-writer.ts';
import { writeGraphs } from './write-graphs.ts';
import { writeMarkup } from './write-markup.ts';
import { writeMeshes } from './write-meshes.ts';
import { writeScenario } from './write-scenario.ts';

/** The same data always gives the same bytes. */
export function writePack(data: PackData): Uint8Array<ArrayBuffer> {
  const { meshes, markup } = data;
  const pack = new PackWriter();
  writeMeshes(pack, meshes);
  writeMarkup(pack, markup);
  writeGraphs(pack, data);
  writeScenario(pack, data);
  return pack.finish();
}
