import { describe, expect, test } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import { add, distance, scale, type Vec3 } from '#shared/geometry/vec3.ts';
import {
  addTriangle,
  addVertexInTriangle,
  appendMesh,
  extrudeEdges,
  pullTriangle,
} from '#shared/level/mesh-edit/add.ts';
import { canJoin, combineVertices } from '#shared/level/mesh-edit/combine.ts';
import { edgesOf } from '#shared/level/mesh-edit/edges.ts';
import { findFlaws } from '#shared/level/mesh-edit/flaws.ts';
import { cornersOf, type EditMesh, moveVertices } from '#shared/level/mesh-edit/mesh.ts';
import { forEachNearPair } from '#shared/level/mesh-edit/near-pairs.ts';
import { removeSelection } from '#shared/level/mesh-edit/remove.ts';
import {
  selectedVertices,
  selectionAs,
  selectionOf,
  selectLinked,
} from '#shared/level/mesh-edit/selection.ts';
import { splitEdges } from '#shared/level/mesh-edit/split.ts';
import {
  areaOf,
  expectEveryVertexUsed,
  islandsOf,
  perimeterOf,
  randomSheet,
  SEEDS,
  shapesOf,
  sheet,
  someOf,
  wholeNumber,
} from './meshes.ts';

const FLAWLESS = { seam: [], overlap: [], degenerate: [] };
const TEN_CENTIMETRES = { across: 0.1, up: 0.1 };

describe.each(SEEDS)('with seed %i', (seed) => {
  test('splitting edges keeps the area and the outline, and leaves no T-junction', () => {
    const random = seededRandom(seed);
    const mesh = randomSheet(random);
    const keys = someOf(random, edgesOf(mesh).byKey.keys(), 0.5);
    const split = splitEdges(mesh, keys).mesh;
    expect(split.vertices).toHaveLength(mesh.vertices.length + keys.size);
    expect(areaOf(split)).toBeCloseTo(100, 1);
    expect(perimeterOf(split)).toBeCloseTo(40, 2);
    expect(findFlaws(split)).toEqual(FLAWLESS);
    expectEveryVertexUsed(split);
  });

  test('a vertex added in a triangle keeps the area and the outline', () => {
    const random = seededRandom(seed);
    const mesh = randomSheet(random);
    const triangle = wholeNumber(random, 0, mesh.triangles.length - 1);
    const centre = scale(cornersOf(mesh, mesh.triangles[triangle]).reduce(add), 1 / 3);
    const poked = addVertexInTriangle(mesh, triangle, centre).mesh;
    expect(poked.triangles).toHaveLength(mesh.triangles.length + 2);
    expect(areaOf(poked)).toBeCloseTo(100, 6);
    expect(perimeterOf(poked)).toBeCloseTo(40, 6);
  });

  test('deleting vertices takes their triangles, and leaves the others where they were', () => {
    const random = seededRandom(seed);
    const mesh = randomSheet(random);
    const gone = someOf(random, mesh.vertices.keys(), 0.15);
    const left = removeSelection(mesh, selectionOf('vertex', gone));
    const triangles = mesh.triangles.filter((triangle) => !triangle.some((vertex) => gone.has(vertex)));
    expect(shapesOf(left)).toEqual(shapesOf({ ...mesh, triangles }));
    expectEveryVertexUsed(left);
  });

  test('a deleted triangle can be filled in again, but only once', () => {
    const mesh = sheet(6, 6, [10, 10], [0, 0, 0], seededRandom(seed));
    const inner = 26 + (seed % 8);
    const [a, b, c] = mesh.triangles[inner];
    const holed = removeSelection(mesh, selectionOf('triangle', [inner]));
    expect(areaOf(holed)).toBeLessThan(99.5);
    const filled = addTriangle(holed, [c, b, a]) as EditMesh;
    expect(areaOf(filled)).toBeCloseTo(100, 6);
    expect(addTriangle(filled, [b, a, c])).toBeUndefined();
  });

  test('loose triangles with shaken corners combine into the sheet that they came from', () => {
    const random = seededRandom(seed);
    const mesh = randomSheet(random);
    const shaken = (point: Vec3): Vec3 => add(point, [0.05 * random(), 0.05 * random(), 0.05 * random()]);
    const loose: EditMesh = {
      vertices: mesh.triangles.flatMap((triangle) => cornersOf(mesh, triangle).map(shaken)),
      triangles: mesh.triangles.map((_, index) => [3 * index, 3 * index + 1, 3 * index + 2]),
    };
    const result = combineVertices(loose, TEN_CENTIMETRES);
    expect(result.combined).toBe(loose.vertices.length - mesh.vertices.length);
    expect(result.mesh.triangles).toHaveLength(mesh.triangles.length);
    expect(islandsOf(result.mesh)).toBe(1);
    for (const [vertex, point] of loose.vertices.entries()) {
      expect(distance(point, result.mesh.vertices[result.numberOf(vertex)])).toBeLessThanOrEqual(0.1);
    }
    expect(combineVertices(result.mesh, TEN_CENTIMETRES)).toMatchObject({ combined: 0, stitched: 0 });
  });

  test('two sheets whose vertices do not line up show one seam, and combining closes it', () => {
    const random = seededRandom(seed);
    const gap = 0.07 * random();
    const left = randomSheet(random);
    const right = sheet(2, wholeNumber(random, 1, 9), [5, 4 + 4 * random()], [10 + gap, 0.03, 1 + random()]);
    const both = appendMesh(left, right).mesh;
    expect(both.vertices.slice(0, left.vertices.length)).toEqual(left.vertices);
    expect(both.triangles.slice(0, left.triangles.length)).toEqual(left.triangles);
    expect(findFlaws(both).seam.map((seam) => seam.gap)).toEqual([expect.closeTo(Math.hypot(gap, 0.03), 3)]);
    expect(selectLinked(both, selectionOf('triangle', [0])).items.size).toBe(left.triangles.length);

    const { mesh } = combineVertices(both, TEN_CENTIMETRES);
    expect(islandsOf(mesh)).toBe(1);
    expect(findFlaws(mesh)).toEqual(FLAWLESS);
    expectEveryVertexUsed(mesh);
  });

  test('the pairs that are near each other are the ones that trying every pair finds', () => {
    const random = seededRandom(seed);
    const points = Array.from({ length: 150 }, (): Vec3 => [
      9 * random() - 4,
      2 * random(),
      9 * random() - 4,
    ]);
    const found: string[] = [];
    const shapes = points.map((point) => [point]);
    forEachNearPair(shapes, { across: 0.7, up: 0.7 }, (first, second) => found.push(`${first} ${second}`));
    const isNear = (a: Vec3, b: Vec3): boolean =>
      a.every((value, axis) => Math.abs(value - b[axis]) <= 0.7007);
    const expected = points.flatMap((a, first) =>
      points.flatMap((b, second) => (first < second && isNear(a, b) ? `${first} ${second}` : [])),
    );
    expect(found.sort()).toEqual(expected.sort());
  });
});

test('combining a selection leaves the other vertices alone', () => {
  const both = appendMesh(sheet(1, 1, [2, 2]), sheet(1, 1, [2, 2], [2.05, 0, 0])).mesh;
  const result = combineVertices(both, TEN_CENTIMETRES, new Set([1, 4]));
  expect(result).toMatchObject({ combined: 1, stitched: 0 });
  expect(result.mesh.vertices).toContainEqual([2.05, 0, 2]);
});

test('a vertex inside the mesh joins only its neighbours; those on the outline join each other', () => {
  const mesh = sheet(3, 3, [3, 3]);
  expect([canJoin(mesh, 5, 6), canJoin(mesh, 5, 15), canJoin(mesh, 0, 15)]).toEqual([true, false, true]);
});

test('changing what is selected by takes nothing that merely lies between selected parts', () => {
  const strip = sheet(2, 1, [2, 1]);
  const edges = selectionAs(strip, selectionOf('triangle', [0, 2]), 'edge');
  expect(edges.items.size).toBe(6);
  expect([...selectionAs(strip, edges, 'triangle').items]).toEqual([0, 2]);
});

test('extruding and pulling add ground that faces up and is joined on', () => {
  const mesh = sheet(2, 2, [4, 4]);
  const side = edgesOf(mesh).open.filter(({ from, to }) =>
    [from, to].every((end) => mesh.vertices[end][0] === 4),
  );
  const extruded = extrudeEdges(mesh, side);
  const copies = selectedVertices(extruded.mesh, extruded.selection);
  const wider = moveVertices(extruded.mesh, copies, (point) => add(point, [3, 0, 0]));
  expect([areaOf(wider), perimeterOf(wider)]).toEqual([28, 22]);
  const pulled = pullTriangle(mesh, side[0], [6, 0, 1]).mesh;
  expect([areaOf(pulled), islandsOf(pulled)]).toEqual([18, 1]);
});

describe('flaws', () => {
  const floor = sheet(2, 2, [4, 4]);
  const withSheetAt = (origin: Vec3): EditMesh => appendMesh(floor, sheet(2, 2, [4, 4], origin)).mesh;

  test('the outline, a narrow strip, the two sides of a wall and a storey above are none', () => {
    for (const mesh of [
      floor,
      sheet(1, 6, [0.1, 6]),
      withSheetAt([4.8, 0, 0]),
      withSheetAt([1, 2.5, 1]),
      withSheetAt([4, 1, 0]),
    ]) {
      expect(findFlaws(mesh)).toEqual(FLAWLESS);
    }
  });

  test('ground that is covered twice is one overlap, of the shared area', () => {
    const { overlap } = findFlaws(withSheetAt([3, 0.1, 2.5]));
    expect(overlap).toHaveLength(1);
    const areas = overlap[0].shapes.map((vertices) =>
      areaOf({ vertices, triangles: vertices.slice(2).map((_, index) => [0, index + 1, index + 2]) }),
    );
    expect(areas.reduce((sum, area) => sum + area)).toBeCloseTo(1.5, 6);
  });

  test('a vertex dragged over its neighbours folds them, and one on an edge flattens a triangle', () => {
    expect(findFlaws(moveVertices(floor, [4], () => [0.5, 0, 0.5])).overlap).toHaveLength(1);
    const flattened = findFlaws(moveVertices(floor, [0], () => [1, 0, 1]));
    expect(flattened.degenerate.map(({ selection }) => [...selection.items])).toEqual([[0]]);
  });
});
