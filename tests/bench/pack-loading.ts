// From the bytes of the town's pack to its first path, in a process that has run none of that code before.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EMPTY_MARKUP } from '#shared/nav/markup.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import { loadPack } from '#shared/runtime/index.ts';
import { EMPTY_SCENARIO } from '#shared/sim/scenario.ts';
import { pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { threadBaker } from '../../electron/cli/thread-baker.ts';
import { median } from './suite.ts';
import { town, townInput } from './town.ts';

/** `trial` runs `timeFirstPath` in a fresh process. */
export async function measurePackLoading(
  rounds: number,
  trial: () => number,
): Promise<{ ms: number; bytes: number }> {
  const collision = town();
  const baker = threadBaker();
  const { meshes } = await baker.bake(townInput(collision));
  baker.dispose();
  // With something to simulate, the pack holds the town's triangles too, as that of a real game would.
  const scenario = { ...EMPTY_SCENARIO, patrols: [{ id: 'round', priority: 0 }] };
  const pack = writePack({ meshes, markup: EMPTY_MARKUP, scenario, collision });

  const { zones, vertices, corners, cornerStarts } = meshes[0];
  const sizes = new Map<number, number>();
  for (const zone of zones) sizes.set(zone, (sizes.get(zone) ?? 0) + 1);
  const [[largest]] = [...sizes].sort((a, b) => b[1] - a[1]);
  const ends = [zones.indexOf(largest), zones.lastIndexOf(largest)].map((polygon) =>
    pointAt(vertices, corners[cornerStarts[polygon]]),
  );

  const folder = mkdtempSync(join(tmpdir(), 'navwright-bench-'));
  try {
    const file = join(folder, 'town.navpack');
    writeFileSync(file, pack);
    process.env.NAVWRIGHT_BENCH_PACK = JSON.stringify({ file, ends });
    return { ms: median(Array.from({ length: rounds }, trial)), bytes: pack.length };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function timeFirstPath(): Promise<number> {
  const { file, ends } = JSON.parse(process.env.NAVWRIGHT_BENCH_PACK ?? '') as { file: string; ends: Vec3[] };
  const bytes = readFileSync(file);
  const started = performance.now();
  const { status } = loadPack(bytes).findPath(ends[0], ends[1]);
  const ms = performance.now() - started;
  if (status !== 'found') throw new Error(`The path across the town is ${status}.`);
  return ms;
}
