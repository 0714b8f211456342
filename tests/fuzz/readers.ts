// The readers of users' files: how to make a damaged file for each, and what to do with one that it accepts.
import { encodeText } from '#shared/base/text.ts';
import { readLevel } from '#shared/compile/read-level.ts';
import { writeDetourSet } from '#shared/formats/detour.ts';
import { readDetourMesh } from '#shared/formats/detour/read-mesh.ts';
import { importGeometry } from '#shared/formats/import-geometry.ts';
import { pathfinderOfMap } from '#shared/formats/moving-ai/map-grid.ts';
import { readGridMap } from '#shared/formats/moving-ai/read-grid-map.ts';
import { readScenarios } from '#shared/formats/moving-ai/read-scenarios.ts';
import type { Random } from '#shared/geometry/random.ts';
import { EMPTY_MARKUP } from '#shared/nav/markup.ts';
import { crc32 } from '#shared/pack/crc32.ts';
import { HEADER } from '#shared/pack/layout.ts';
import { readStage } from '#shared/pack/read-stage.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import { SAMPLES } from '../unit/formats/fixtures/samples.ts';
import { EVERY_KIND, levelReader, prefabReader } from './json-readers.ts';
import { mutateBytes, mutateJson, mutateWord, pick, repeatedly } from './mutations.ts';
import type { Case, Reader } from './reader.ts';
import { rigReader } from './rig-reader.ts';
import { exerciseGeometry, exerciseNavData, exerciseStage, LEVEL_FILE, stageOfLevel } from './uses.ts';

const STAGE = (await stageOfLevel(readLevel(encodeText(EVERY_KIND), LEVEL_FILE)))!;
const PACK = writePack(STAGE);
const DETOUR = writeDetourSet(STAGE.meshes[0]);
const GRID = encodeText('type octile\nheight 4\nwidth 5\nmap\n.....\n.@@T.\n.G.S.\n...W.\n');
const SCENARIOS = encodeText('version 1\n0\ta.map\t5\t4\t0\t0\t4\t3\t7\n1\ta.map\t5\t4\t2\t2\t4\t0\t6.41\n');
const MODELS = SAMPLES.map(([file, content]) => ({
  file,
  bytes: typeof content === 'string' ? encodeText(content) : content,
}));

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
  level: levelReader,
  prefab: prefabReader,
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
  rig: rigReader,
  models: modelReader(MODELS.filter(({ file }) => !file.endsWith('.map'))),
};
