// The readers of users' files: how to make a damaged file for each, and what to do with one that it accepts.
import { readdirSync, readFileSync } from 'node:fs';
import { encodeText } from '#shared/base/text.ts';
import { readLevel } from '#shared/compile/read-level.ts';
import { writeDetourSet } from '#shared/formats/detour.ts';
import { readDetourMesh } from '#shared/formats/detour/read-mesh.ts';
import { importGeometry } from '#shared/formats/import-geometry.ts';
import { pathfinderOfMap } from '#shared/formats/moving-ai/map-grid.ts';
import { readGridMap } from '#shared/formats/moving-ai/read-grid-map.ts';
import { readScenarios } from '#shared/formats/moving-ai/read-scenarios.ts';
import type { Random } from '#shared/geometry/random.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { parsePrefab } from '#shared/level/prefab.ts';
import { EMPTY_MARKUP } from '#shared/nav/markup.ts';
import { crc32 } from '#shared/pack/crc32.ts';
import { HEADER } from '#shared/pack/layout.ts';
import { readStage } from '#shared/pack/read-stage.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import { SAMPLES } from '../unit/formats/fixtures/samples.ts';
import { pushToExtremes } from './extreme-fields.ts';
import { mutateBytes, mutateJson, mutateWord, pick } from './mutations.ts';
import {
  LEVEL_FILE,
  stageOfLevel,
  exerciseGeometry,
  exerciseLevel,
  exerciseNavData,
  exerciseStage,
} from './uses.ts';

export interface Case {
  readonly file: string;
  readonly bytes: Uint8Array;
}

export interface Reader {
  readonly damaged: (random: Random) => Case;
  /** An `InputError` is a proper refusal. Anything else that it throws is a fault. */
  readonly read: (damaged: Case, random: Random) => unknown;
}

const LEVEL = readFileSync('tests/fixtures/version-1-every-kind.navlevel', 'utf8');
const IDS = JSON.parse(LEVEL).objects.map(({ id }: { id: string }) => id);
const PREFABS = readdirSync('resources/prefabs').map((name) =>
  readFileSync(`resources/prefabs/${name}`, 'utf8'),
);
const STAGE = (await stageOfLevel(readLevel(encodeText(LEVEL), LEVEL_FILE)))!;
const PACK = writePack(STAGE);
const DETOUR = writeDetourSet(STAGE.meshes[0]);
const GRID = encodeText('type octile\nheight 4\nwidth 5\nmap\n.....\n.@@T.\n.G.S.\n...W.\n');
const SCENARIOS = encodeText('version 1\n0\ta.map\t5\t4\t0\t0\t4\t3\t7\n1\ta.map\t5\t4\t2\t2\t4\t0\t6.41\n');
const MODELS = SAMPLES.map(([file, content]) => ({
  file,
  bytes: typeof content === 'string' ? encodeText(content) : content,
}));

function repeatedly(bytes: Uint8Array, random: Random, mutate = mutateBytes): Uint8Array {
  const mutated = mutate(bytes, random);
  return random() < 0.5 ? repeatedly(mutated, random, mutate) : mutated;
}

function damagedJson(text: string, random: Random, objectsOf: (json: any) => unknown[]): Uint8Array {
  if (random() < 0.1) return repeatedly(encodeText(text), random);
  const json = JSON.parse(text);
  do pushToExtremes(pick(random, objectsOf(json)), IDS, random);
  while (random() < 0.6);
  while (random() < 0.5) mutateJson(json, random);
  return encodeText(JSON.stringify(json));
}

function damagedBinary(bytes: Uint8Array, random: Random): Uint8Array {
  return repeatedly(bytes, random, random() < 0.1 ? mutateBytes : mutateWord);
}

/** With a checksum that fits, or nothing would get past the header. */
function damagedPack(random: Random): Uint8Array {
  if (random() < 0.3) {
    const scenario = structuredClone(STAGE.scenario);
    do mutateJson(scenario, random);
    while (random() < 0.3);
    return writePack({ ...STAGE, scenario } as typeof STAGE);
  }
  const bytes = damagedBinary(PACK, random);
  if (bytes.length < HEADER.size) return bytes;
  new DataView(bytes.buffer).setUint32(HEADER.checksum, crc32(bytes.subarray(HEADER.length)), true);
  return bytes;
}

function modelReader(models: readonly Case[]): Reader {
  const readFile = async () => encodeText('newmtl b\nmap_Kd a.mtl\n');
  return {
    damaged(random) {
      const { file, bytes } = pick(random, models);
      return { file, bytes: repeatedly(bytes, random) };
    },
    read: async ({ file, bytes }, random) =>
      exerciseGeometry(await importGeometry(bytes, { file, readFile, withAppearance: random() < 0.5 })),
  };
}

export const READERS: Record<string, Reader> = {
  level: {
    damaged: (random) => ({ file: 'a.navlevel', bytes: damagedJson(LEVEL, random, (json) => json.objects) }),
    read: ({ bytes }, random) => exerciseLevel(readLevel(bytes, LEVEL_FILE), [], random),
  },
  prefab: {
    damaged: (random) => ({
      file: 'a.prefab.json',
      bytes: damagedJson(pick(random, PREFABS), random, (json) => [json]),
    }),
    read({ file, bytes }, random) {
      const prefab = parsePrefab(bytes, file, KINDS);
      const json = JSON.parse(LEVEL);
      json.objects.push({ id: 'made', kind: prefab.kind, prefab: 'a', position: [1.5, 0, -2] });
      return exerciseLevel(readLevel(encodeText(JSON.stringify(json)), LEVEL_FILE), [prefab], random);
    },
  },
  pack: {
    damaged: (random) => ({ file: 'a.navpack', bytes: damagedPack(random) }),
    read: ({ file, bytes }, random) => exerciseStage(readStage(bytes, file), random),
  },
  detour: {
    damaged: (random) => ({ file: 'a.bin', bytes: damagedBinary(DETOUR, random) }),
    read: ({ file, bytes }, random) =>
      exerciseNavData({ meshes: [readDetourMesh(bytes, file)], markup: EMPTY_MARKUP }, random),
  },
  map: modelReader(MODELS.filter(({ file }) => file.endsWith('.map'))),
  grid: {
    damaged: (random) =>
      random() < 0.7
        ? { file: 'a.map', bytes: repeatedly(GRID, random) }
        : { file: 'a.scen', bytes: repeatedly(SCENARIOS, random) },
    read({ file, bytes }) {
      const map = readGridMap(file === 'a.map' ? bytes : GRID, 'a.map');
      const pathfinder = pathfinderOfMap(map);
      pathfinder.findPath([0, 0, 0], [map.width - 1, 0, 2]);
      if (file === 'a.map') return;
      for (const { from, to } of readScenarios(bytes, file, map)) pathfinder.findPath(from, to);
    },
  },
  models: modelReader(MODELS.filter(({ file }) => !file.endsWith('.map'))),
};
