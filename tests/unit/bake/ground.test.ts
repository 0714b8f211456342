import { Raw, type RawModule } from 'recast-navigation';
import { describe, expect, it } from 'vitest';
import { erode, measureClearances } from '#shared/bake/clearance.ts';
import { findGround, type Ground, NOWHERE } from '#shared/bake/ground.ts';
import { writeGround } from '#shared/bake/recast-memory.ts';
import { findRegions } from '#shared/bake/regions/find-regions.ts';
import { NO_REGION } from '#shared/bake/regions/region-map.ts';
import { voxelSettings } from '#shared/bake/settings.ts';
import { SpanColumns } from '#shared/bake/span-columns.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { context, recastField } from './recast-oracle.ts';

const SIDE = 40;
const settingsFor = (radius: number) =>
  voxelSettings({ cellSize: 1, cellHeight: 1 }, { id: 'a', radius, height: 8, climb: 2, slope: 45 });

type Span = [x: number, z: number, top: number, isFloor: number];

/** A floor, and slabs over it that are level or slope: decks, ramps, kerbs and low ceilings. */
function randomSpans(seed: number): Span[] {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(limit * random());
  const spans: Span[] = [];
  for (let slab = 0; slab < 9; slab++) {
    const [left, near] = slab === 0 ? [0, 0] : [below(SIDE), below(SIDE)];
    const [width, depth] = slab === 0 ? [SIDE - 3, SIDE] : [1 + below(25), 1 + below(25)];
    const [top, rise, isFloor] =
      slab === 0 ? [2, 0, 1] : [3 + below(4) * below(8), below(4) / 2, Number(random() < 0.8)];
    for (let z = near; z < Math.min(SIDE, near + depth); z++) {
      for (let x = left; x < Math.min(SIDE, left + width); x++)
        spans.push([x, z, top + Math.floor(rise * (x - left)), isFloor]);
    }
  }
  return spans;
}

function bakeGround(spans: Span[], radius: number) {
  const settings = settingsFor(radius);
  const columns = new SpanColumns(SIDE * SIDE, settings.climbCells);
  for (const [x, z, top, isFloor] of spans) columns.add(z * SIDE + x, z * SIDE + x, top - 1, top, isFloor);
  const ground = findGround(columns, SIDE, settings);
  const clearances = measureClearances(ground);
  erode(ground, clearances, radius);
  return { ground, regions: findRegions(ground, settings, clearances) };
}

function recasts(spans: Span[], radius: number): RawModule.rcCompactHeightfield {
  const { heightCells, climbCells } = settingsFor(radius);
  const points = spans.flatMap(([x, z, top]) => [
    x + 0.2,
    top - 0.5,
    z + 0.2,
    x + 0.2,
    top - 0.5,
    z + 0.8,
    x + 0.8,
    top - 0.5,
    z + 0.2,
  ]);
  const { raw } = recastField(
    { side: SIDE, ceiling: 99, climb: climbCells },
    points,
    spans.map((span) => span[3]),
  );
  const field = Raw.Recast.allocCompactHeightfield();
  Raw.Recast.filterLowHangingWalkableObstacles(context.raw, climbCells, raw);
  Raw.Recast.filterLedgeSpans(context.raw, heightCells, climbCells, raw);
  Raw.Recast.filterWalkableLowHeightSpans(context.raw, heightCells, raw);
  Raw.Recast.buildCompactHeightfield(context.raw, heightCells, climbCells, raw, field);
  Raw.Recast.erodeWalkableArea(context.raw, radius, field);
  return field;
}

/** Read through the bindings, as "height:steps:area" for each place of each column. */
function placesOf(field: RawModule.rcCompactHeightfield): string[] {
  return Array.from({ length: SIDE * SIDE }, (_, column) => {
    const { index, count } = field.get_cells(column);
    const places = Array.from({ length: count }, (__, storey) => index + storey);
    return places
      .map((place) => `${field.get_spans(place).y}:${field.get_spans(place).con}:${field.get_areas(place)}`)
      .join(' ');
  });
}

/** For each column, the regions that it has a place in. */
function regionsByColumn({ ground, regions }: ReturnType<typeof bakeGround>): number[][] {
  return Array.from({ length: SIDE * SIDE }, (_, column) =>
    [...regions.labels.subarray(ground.starts[column], ground.starts[column + 1])]
      .filter((label) => label > NO_REGION)
      .map((label) => regions.numbers[label]),
  );
}

function isReversible({ neighbours, areas }: Ground): boolean {
  return neighbours
    .subarray(0, 4 * areas.length)
    .every((beside, at) => beside === NOWHERE || neighbours[4 * beside + ((at & 3) ^ 2)] === at >> 2);
}

describe('the ground', () => {
  it('is what Recast’s filters and erosion leave, laid out as Recast lays it out', () => {
    for (let seed = 0; seed < 24; seed++) {
      const spans = randomSpans(seed);
      const { ground, regions } = bakeGround(spans, seed % 4);
      const field = Raw.Recast.allocCompactHeightfield();
      expect(writeGround(field, ground, regions)).toBe(true);
      expect(placesOf(field)).toEqual(placesOf(recasts(spans, seed % 4)));
      expect(isReversible(ground)).toBe(true);
    }
  });
});

describe('regions', () => {
  it('leave no walkable place out', () => {
    for (let seed = 0; seed < 24; seed++) {
      expect(bakeGround(randomSpans(seed), seed % 4).regions.labels).not.toContain(NO_REGION);
    }
  });

  it('part two rooms at their door', () => {
    const spans: Span[] = [];
    for (let z = 0; z < SIDE; z++) {
      for (let x = 0; x < SIDE; x++) if (x !== 20 || Math.abs(z - 20) < 4) spans.push([x, z, 2, 1]);
    }
    const row = regionsByColumn(bakeGround(spans, 0)).slice(20 * SIDE, 21 * SIDE);
    expect(new Set(row.flat()).size).toBe(2);
    expect(row[18]).toEqual(row[5]);
    expect(row[22]).toEqual(row[35]);
  });

  it('never lie over themselves, on a ramp that winds three times round a well', () => {
    const spans: Span[] = [];
    for (let z = 0; z < SIDE; z++) {
      for (let x = 0; x < SIDE; x++) {
        const fromCentre = Math.max(Math.abs(x - 20), Math.abs(z - 20));
        if (fromCentre < 8 || fromCentre > 14) continue;
        const turn = Math.atan2(z - 20, x - 20) / (2 * Math.PI) + 0.5;
        for (const lap of [0, 1, 2]) spans.push([x, z, 2 + Math.round(14 * (lap + turn)), 1]);
      }
    }
    const columns = regionsByColumn(bakeGround(spans, 1)).filter((regions) => regions.length === 3);
    expect(columns.length).toBeGreaterThan(150);
    for (const regions of columns) expect(new Set(regions).size).toBe(3);
  });
});
