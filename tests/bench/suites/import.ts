import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatCount } from '#shared/base/text.ts';
import { findProblems } from '#shared/checks/index.ts';
import { importGeometry } from '#shared/formats/import-geometry.ts';
import { placeGeometry } from '#shared/formats/place-geometry.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { type Figure, type Suite, inFreshProcess, median } from '../suite.ts';
import { objOf, town } from '../town.ts';

interface Cost {
  readonly triangles: number;
  readonly importMs: number;
  /** The peak, less what the process held before it opened the file. */
  readonly megabytes: number;
  readonly checkMs: number;
  readonly problems: number;
}

const ROUNDS = 5;
const SMALL_BLOCKS = 20;
const LARGE_BLOCKS = 63;
const MOST_GROWTH = 12;
/** Trials take no arguments, so the environment tells them which town and which file. */
const BLOCKS_VARIABLE = 'NAVWRIGHT_BENCH_BLOCKS';
const FILE_VARIABLE = 'NAVWRIGHT_BENCH_FILE';

export const importSuite: Suite = {
  name: 'import',
  title: `Importing the town as OBJ from a cold start, median of ${ROUNDS}`,
  trials: { compare, write: writeTown, read: importTown },
  // On Linux a child's peak memory starts at its parent's size, so the parent has to be a small one.
  run: async () => inFreshProcess<Figure[]>(importSuite, 'compare'),
};

async function compare(): Promise<Figure[]> {
  const small = medianCost(SMALL_BLOCKS);
  const large = medianCost(LARGE_BLOCKS);
  return [
    ...figuresOf(small),
    ...figuresOf(large),
    { name: 'Growth in time', value: large.importMs / small.importMs, unit: '×', atMost: MOST_GROWTH },
    { name: 'Growth in memory', value: large.megabytes / small.megabytes, unit: '×', atMost: MOST_GROWTH },
    { name: 'False alarms', value: small.problems + large.problems, unit: '', atMost: 0 },
  ];
}

function figuresOf({ triangles, importMs, megabytes, checkMs }: Cost): Figure[] {
  const size = `${formatCount(triangles)} triangles`;
  return [
    { name: `${size}: read and place`, value: importMs, unit: 'ms' },
    { name: `${size}: memory`, value: megabytes, unit: 'MB' },
    { name: `${size}: import checks`, value: checkMs, unit: 'ms' },
  ];
}

function medianCost(blocks: number): Cost {
  const folder = mkdtempSync(join(tmpdir(), 'navwright-bench-'));
  try {
    process.env[BLOCKS_VARIABLE] = String(blocks);
    process.env[FILE_VARIABLE] = join(folder, 'town.obj');
    inFreshProcess(importSuite, 'write');
    const costs = Array.from({ length: ROUNDS }, () => inFreshProcess<Cost>(importSuite, 'read'));
    const of = (key: keyof Cost): number => median(costs.map((cost) => cost[key]));
    return { ...costs[0], importMs: of('importMs'), megabytes: of('megabytes'), checkMs: of('checkMs') };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function writeTown(): Promise<string> {
  const file = String(process.env[FILE_VARIABLE]);
  writeFileSync(file, objOf(town(Number(process.env[BLOCKS_VARIABLE]))));
  return file;
}

async function importTown(): Promise<Cost> {
  const file = String(process.env[FILE_VARIABLE]);
  const bytesBefore = process.memoryUsage.rss();
  const started = performance.now();
  const imported = await importGeometry(await readFile(file), { file, readFile, withAppearance: false });
  const placed = placeGeometry(imported, { file });
  const finished = performance.now();
  const megabytes = (1024 * process.resourceUsage().maxRSS - bytesBefore) / 2 ** 20;

  const problems = findProblems({ geometry: [placed], otherSolids: [], agent: DEFAULT_AGENT });
  return {
    triangles: placed.triangleCount,
    importMs: finished - started,
    megabytes,
    checkMs: performance.now() - finished,
    problems: problems.length,
  };
}
