// The bindings cannot fill a compact heightfield, and read a polygon mesh one number a call. This reads and writes
// them as Recast lays them out in memory. A test compares the result with what Recast's own stages leave there.
import { Raw, type RawModule } from 'recast-navigation';
import { type Ground, HIGH_X, HIGH_Z, LOW_X, LOW_Z, NOWHERE } from './ground.ts';
import type { Regions } from './regions/find-regions.ts';
import { NO_REGION, WALL } from './regions/region-map.ts';
import { MOST_CORNERS } from './tile.ts';

/** A step names its far end by its storey in that column, in six bits, of which the last value is for no step. */
export const MOST_FLOORS_IN_COLUMN = 63;
const NO_STEP = 63;
const STEP_BITS = 6;
/** A column is one word: its first place, and above that how many it has. */
const COUNT_SHIFT = 24;
/** Marks a region of the tile's border, in the highest of a region's sixteen bits. */
const BORDER_FLAG = 0x8000;

/** Where the structs keep the addresses of their arrays, in 32-bit words. */
const FIELD_WORDS = { columns: 15, places: 16, areas: 18 } as const;
const MESH_WORDS = { vertices: 0, polygons: 1, areas: 4 } as const;

/** Views of the WASM heap, good until the next call into it. */
export interface PolygonTables {
  /** x, y, z in cells, without the border. */
  readonly vertices: Uint16Array;
  /** For each polygon, `MOST_CORNERS` vertices and as many neighbours. */
  readonly polygons: Uint16Array;
  readonly areas: Uint8Array;
}

/** The field owns what this allocates. False if memory or Recast's indices ran out. */
export function writeGround(
  field: RawModule.rcCompactHeightfield,
  ground: Ground,
  regions: Regions,
): boolean {
  const count = ground.areas.length;
  const columns = allocate(field, FIELD_WORDS.columns, 4 * ground.side * ground.side);
  const places = allocate(field, FIELD_WORDS.places, 8 * count);
  const areas = allocate(field, FIELD_WORDS.areas, count);
  const regionCount = regions.numbers.reduce((most, region) => Math.max(most, region));
  if (count >= 1 << COUNT_SHIFT || regionCount >= BORDER_FLAG || [columns, places, areas].includes(0))
    return false;

  field.width = field.height = ground.side;
  field.spanCount = count;
  field.maxRegions = regionCount;
  // Taken after the allocations, which may have moved the heap.
  const { HEAPU8, HEAP32 } = Raw.Module;
  HEAPU8.set(ground.areas, areas);
  ground.storeys[NOWHERE] = NO_STEP;
  writeColumns(ground.starts, HEAP32.subarray(columns >> 2));
  writePlaces(ground, regions, HEAP32.subarray(places >> 2));
  return true;
}

export function readPolygons(mesh: RawModule.rcPolyMesh): PolygonTables {
  const { buffer } = Raw.Module.HEAPU8;
  const { nverts, npolys } = mesh;
  return {
    vertices: new Uint16Array(buffer, addressIn(mesh, MESH_WORDS.vertices), 3 * nverts),
    polygons: new Uint16Array(buffer, addressIn(mesh, MESH_WORDS.polygons), 2 * MOST_CORNERS * npolys),
    areas: new Uint8Array(buffer, addressIn(mesh, MESH_WORDS.areas), npolys),
  };
}

function addressIn(struct: object, word: number): number {
  return Raw.Module.HEAP32[(Raw.Module.getPointer(struct) >> 2) + word];
}

function allocate(struct: object, word: number, bytes: number): number {
  const address = Raw.Module._malloc(bytes);
  Raw.Module.HEAP32[(Raw.Module.getPointer(struct) >> 2) + word] = address;
  return address;
}

function writeColumns(starts: Int32Array, words: Int32Array): void {
  let first = starts[0];
  for (let column = 1; column < starts.length; column++) {
    const end = starts[column];
    words[column - 1] = first | ((end - first) << COUNT_SHIFT);
    first = end;
  }
}

/** A place is one word of height and region, and one of steps and headroom, which no later stage reads. */
function writePlaces(
  { heights, neighbours, storeys }: Ground,
  { labels, numbers }: Regions,
  words: Int32Array,
): void {
  for (let place = 0; place < labels.length; place++) {
    const region = regionOf(labels[place], numbers);
    const at = place << 2;
    words[2 * place] = heights[place] | (region << 16);
    words[2 * place + 1] =
      (storeys[neighbours[at | LOW_X]] << (STEP_BITS * LOW_X)) |
      (storeys[neighbours[at | HIGH_Z]] << (STEP_BITS * HIGH_Z)) |
      (storeys[neighbours[at | HIGH_X]] << (STEP_BITS * HIGH_X)) |
      (storeys[neighbours[at | LOW_Z]] << (STEP_BITS * LOW_Z));
  }
}

function regionOf(label: number, numbers: Regions['numbers']): number {
  if (label > NO_REGION) return numbers[label];
  return label === WALL ? NO_REGION : BORDER_FLAG - label;
}
