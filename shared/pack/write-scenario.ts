import { encodeText } from '../base/text.ts';
import type { PackData } from './pack-data.ts';
import type { PackWriter } from './pack-writer.ts';

/** A level with nothing to simulate leaves both out: its triangles can be most of a pack's size. */
export function writeScenario(pack: PackWriter, { scenario, collision }: PackData): void {
  if (!scenario || Object.values(scenario).every((list: readonly unknown[]) => list.length === 0)) return;
  pack.table('SCEN').bytes(encodeText(JSON.stringify(scenario)));

  const vertices = pack.table('CVRT');
  for (const coordinate of collision?.positions ?? []) vertices.f32(coordinate);
  const triangles = pack.table('CTRI');
  for (const vertex of collision?.indices ?? []) triangles.u32(vertex);
}
