import { describe, expect, it } from 'vitest';
import { InputError } from '#shared/base/input-error.ts';
import { writeDetourSet } from '#shared/formats/detour.ts';
import { readDetourMesh } from '#shared/formats/detour/read-mesh.ts';
import { planDistance } from '#shared/geometry/convex.ts';
import { leftOf } from '#shared/geometry/plan.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { polygonArea } from '#shared/nav/mesh-area.ts';
import { drawMesh } from '#shared/nav/mesh-drawing.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { bakeMesh, floor, sceneOf, terrain } from '../bake/scenes.ts';
import { read, refusalOf } from '../formats/fixtures/importing.ts';
import { samplePack } from '../pack/sample-pack.ts';
import { linkedYard, randomAreas } from '../search/linked-scenes.ts';
import { randomQueries } from '../search/queries.ts';

const [sample] = (await samplePack()).meshes;
const sampleBytes = Buffer.from(writeDetourSet(sample));

/** The file as a Detour with 64-bit references would save it: a longer prefix, and links of 16 bytes. */
function widened(narrow: Buffer): Buffer {
  const parts = [narrow.subarray(0, 40)];
  let offset = 40;
  for (let tile = 0; tile < narrow.readUInt32LE(8); tile++) {
    const data = narrow.subarray(offset + 8, offset + 8 + narrow.readUInt32LE(offset + 4));
    const [polygons, vertices, links] = [24, 28, 32].map((field) => data.readUInt32LE(field));
    const linksStart = 100 + 12 * vertices + 32 * polygons;
    const prefix = Buffer.alloc(16, 0x7f);
    prefix.writeUInt32LE(data.length + 4 * links, 8);
    parts.push(prefix, data.subarray(0, linksStart), Buffer.alloc(4 * links), data.subarray(linksStart));
    offset += 8 + data.length;
  }
  return Buffer.concat([...parts, narrow.subarray(offset)]);
}

/** Detour does not join what overlaps by less than 2 cm. */
function widePortalsOf({ vertices, portalEnds, portalTargets, portalTwins }: NavMesh): string[] {
  const endOf = (portal: number, side: number): Vec3 => pointAt(vertices, portalEnds[2 * portal + side]);
  return [...portalTargets.keys()]
    .filter((portal) => planDistance(endOf(portal, 0), endOf(portal, 1)) > 0.03)
    .map((portal) => `${portalTargets[portalTwins[portal]]} to ${portalTargets[portal]}`)
    .sort();
}

function withWord(offset: number, value: number): Buffer {
  const bytes = Buffer.from(sampleBytes);
  bytes.writeUInt32LE(value, offset);
  return bytes;
}

describe('a Detour file, read as a mesh', () => {
  it.each([1, 2, 3, 4])('gives the paths of the mesh that it was written from (seed %d)', async (seed) => {
    // The export moves a link's ends by 2 cm, which the dearest ground would make much of.
    const areas = randomAreas(seed).filter(({ cost }) => cost < 10);
    const mesh = await bakeMesh({ ...linkedYard(seed), areas });
    const copy = readDetourMesh(writeDetourSet(mesh), 'yard.bin');
    expect(copy.zones).toEqual(mesh.zones);
    expect(widePortalsOf(copy)).toEqual(widePortalsOf(mesh));
    const [ours, theirs] = [new Pathfinder(mesh), new Pathfinder(copy)];
    const hasLostAny = copy.portalTargets.length < mesh.portalTargets.length;
    for (const [index, [from, to]] of randomQueries(mesh, seed, 100).entries()) {
      const filter = { exclude: [[], ['mud'], ['jump']][index % 3] };
      const [expected, actual] = [ours, theirs].map((pathfinder) => pathfinder.findPath(from, to, filter));
      expect(actual.status).toBe(expected.status);
      // Without the narrowest openings a route can only be dearer.
      expect(actual.cost).toBeGreaterThan(expected.cost - 0.2);
      expect(actual.cost).toBeLessThan(expected.cost + (hasLostAny ? 3 : 0.2));
    }
  });

  it('keeps the heights of hills', async () => {
    const mesh = await bakeMesh(sceneOf([terrain(20, 40, (x, z) => Math.sin(x / 2) * Math.cos(z / 3))]));
    expect(mesh.detailTriangles.length / 3).toBeGreaterThan(mesh.corners.length - 2 * mesh.polygonCount);
    expect(drawMesh(readDetourMesh(writeDetourSet(mesh), 'hills.bin')).positions).toEqual(
      drawMesh(mesh).positions,
    );
  });

  it('is the same with 64-bit references', () => {
    expect(readDetourMesh(widened(sampleBytes), 'wide.bin')).toEqual(
      readDetourMesh(sampleBytes, 'narrow.bin'),
    );
  });

  it('without a legend has numbered areas and jumps, all at a cost of 1', () => {
    const { areas, links } = readDetourMesh(
      sampleBytes.subarray(0, sampleBytes.indexOf('{"areas"')),
      'other.bin',
    );
    expect(areas).toMatchObject([{ id: 'area-1', name: '', cost: 1 }]);
    expect(links).toMatchObject([{ id: 'connection-1', traversal: 'jump', cost: 1, twoWay: true }]);
  });

  it('may have no tiles', async () => {
    expect(readDetourMesh(writeDetourSet(await bakeMesh(sceneOf([]))), 'empty.bin').polygonCount).toBe(0);
  });
});

describe('a Detour file, imported as geometry', () => {
  it('is its polygons, facing up', async () => {
    const [{ positions, indices }] = (await read('level.bin', sampleBytes)).parts;
    const areas = Array.from({ length: indices.length / 3 }, (_, triangle) => {
      const [a, b, c] = [0, 1, 2].map((corner) => pointAt(positions, indices[3 * triangle + corner]));
      return leftOf(a[0], a[2], b[0], b[2], c[0], c[2]) / 2;
    });
    const expected = [...sample.zones.keys()].reduce((sum, polygon) => sum + polygonArea(sample, polygon), 0);
    expect(areas.reduce((sum, area) => sum + area)).toBeCloseTo(expected, 4);
    expect(Math.min(...areas)).toBeGreaterThanOrEqual(0);
  });

  it("is not confused with a glTF's buffer", async () => {
    expect(await refusalOf('scene.bin', new Uint8Array(Float32Array.of(1, 2, 3).buffer))).toMatch(
      /open the \.gltf/,
    );
  });
});

describe('bad Detour files', () => {
  it.each<[Uint8Array, RegExp]>([
    [Buffer.from('TEST\x01\0\0\0'), /^a\.bin, byte 0: .*tile cache \(TSET\)/],
    [Buffer.from('MSET\0\0\0\x01'), /byte 0: .*big-endian/],
    [withWord(4, 2), /byte 4: this set is of version 2/],
    [withWord(8, 1e9), /cut short: tile \d+ of 1,000,000,000/],
    [withWord(52, 8), /byte 52: this tile is of version 8/],
    [withWord(76, 1e6), /byte 48: this tile has [\d,]+ bytes, and its header calls for 12,/],
    [withWord(148, 0x7fc00000), /byte 148: the number NaN/],
    [sampleBytes.subarray(0, 100), /byte 100: the file is cut short/],
    [withWord(sampleBytes.length - 12, 0), /legend of areas and links is damaged/],
  ])('are refused by file, byte and cause: case %#', (bytes, message) => {
    expect(() => readDetourMesh(bytes, 'a.bin')).toThrow(message);
  });

  it('whose tiles all lie on one another are refused before they take quadratic time', async () => {
    const bytes = Buffer.from(writeDetourSet(await bakeMesh(sceneOf([floor(4, 4)]))));
    bytes.writeUInt32LE(500 * bytes.readUInt32LE(8), 8);
    const heap = Buffer.concat([
      bytes.subarray(0, 40),
      ...Array.from({ length: 500 }, () => bytes.subarray(40)),
    ]);
    expect(() => readDetourMesh(heap, 'a.bin')).toThrow(/on top of one another/);
  });

  it.each([
    ['32', sampleBytes],
    ['64', widened(sampleBytes)],
  ])('with %s-bit references give a usable mesh or a named error', (_, original) => {
    const random = seededRandom(original.length);
    const pick = (limit: number): number => Math.floor(random() * limit);
    const outcomes = { used: 0, refused: 0 };
    for (let trial = 0; trial < 1500; trial++) {
      const bytes = Buffer.from(
        original.subarray(0, trial % 20 === 0 ? 8 + pick(original.length) : undefined),
      );
      for (let change = pick(4); change >= 0; change--) {
        const offset = 2 * pick(bytes.length / 2 - 2);
        const values = [
          0,
          pick(12),
          bytes.readUInt16LE(offset) + 1,
          0x8000 + pick(8),
          0xffff,
          0x4e00,
          pick(2 ** 16),
        ];
        bytes.writeUInt16LE(values[pick(values.length)] & 0xffff, offset);
      }
      try {
        const mesh = readDetourMesh(bytes, 'mutant.bin');
        drawMesh(mesh);
        expect(new Pathfinder(mesh).surfacePath([-5, 0, -3], [5, 0, -3]).result.length).toBeLessThan(
          Infinity,
        );
        outcomes.used++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).toMatch(/^mutant\.bin, (byte|polygon) \d/);
        outcomes.refused++;
      }
    }
    expect(Math.min(outcomes.used, outcomes.refused)).toBeGreaterThan(200);
  });
});
