import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import { drawMesh } from '#shared/nav/mesh-drawing.ts';
import type { PackData } from '#shared/pack/pack-data.ts';
import { readPack } from '#shared/pack/read-pack.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import * as runtime from '#shared/runtime/index.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { bakeMesh, sceneOf } from '../bake/scenes.ts';
import { SAMPLE_MARKUP, samplePack } from './sample-pack.ts';

const sample = await samplePack();
const sampleBytes = Buffer.from(writePack(sample));

/** Mends the length and the checksum, taking zlib's word for the latter. */
function sealed(bytes: Buffer): Buffer {
  bytes.writeUInt32LE(bytes.length, 16);
  gzipSync(bytes.subarray(16), { level: 0 }).subarray(-8, -4).copy(bytes, 12);
  return bytes;
}

/** The pack as a later version might write it, going by docs/navpack.md alone. */
function withLongerRecordsAndNewSection(bytes: Buffer): Buffer {
  const unknown = Buffer.from('NEWS\0\0\0\0\x03\0\0\0\x02\0\0\0abcdef\0\0', 'latin1');
  const parts = [Buffer.from(bytes.subarray(0, 24)), unknown];
  parts[0].writeUInt32LE(bytes.readUInt32LE(20) + 1, 20);
  for (let offset = 24; offset < bytes.length;) {
    const header = Buffer.from(bytes.subarray(offset, offset + 16));
    const [size, count] = [header.readUInt32LE(8), header.readUInt32LE(12)];
    const longer = header.toString('latin1', 0, 4) === 'STRS' ? size : size + 8;
    const records = Buffer.alloc(Math.ceil((longer * count) / 8) * 8, 0xee);
    for (let record = 0; record < count; record++) {
      const start = offset + 16 + record * size;
      bytes.copy(records, record * longer, start, start + size);
    }
    header.writeUInt32LE(longer, 8);
    parts.push(header, records);
    offset += 16 + Math.ceil((size * count) / 8) * 8;
  }
  return sealed(Buffer.concat(parts));
}

function refusalOf(bytes: Uint8Array): runtime.PackError {
  try {
    readPack(bytes, 'level.navpack');
  } catch (error) {
    if (error instanceof runtime.PackError) return error;
    throw error;
  }
  return expect.unreachable('the pack was accepted');
}

function use({ meshes }: PackData): void {
  for (const mesh of meshes) {
    drawMesh(mesh);
    const { result } = new Pathfinder(mesh).surfacePath([5, 0, -3], [-5, 0, -3]);
    expect(result.length).toBeLessThan(Infinity);
  }
}

describe('a pack', () => {
  it('reads back as it was written, and writes again to the same bytes', () => {
    const read = readPack(sampleBytes, 'level.navpack');
    expect(read).toEqual(sample);
    expect(sampleBytes.equals(writePack(read))).toBe(true);
  });

  it('reads from any offset in a larger buffer', () => {
    expect(readPack(Buffer.concat([Buffer.of(1), sampleBytes]).subarray(1), 'level.navpack')).toEqual(sample);
  });

  it('holds a level with nothing in it', async () => {
    const empty = {
      meshes: [await bakeMesh(sceneOf([]))],
      markup: { waypoints: [], groups: [], npcs: [], destructibles: [], cover: [], gates: [], pickups: [] },
    };
    expect(readPack(writePack(empty), 'empty.navpack')).toEqual(empty);
    expect(runtime.loadPack(writePack(empty)).findPath([0, 0, 0], [1, 0, 0]).status).toBe('off-mesh');
  });

  it('may have longer records and sections that we do not know', () => {
    expect(readPack(withLongerRecordsAndNewSection(sampleBytes), 'later.navpack')).toEqual(sample);
  });

  it('of version 1 still opens', () => {
    const nav = runtime.loadPack(readFileSync(new URL('../../fixtures/version-1.navpack', import.meta.url)));
    expect(nav.markup).toEqual({ ...SAMPLE_MARKUP, cover: [], gates: [], pickups: [] });
    expect(nav.findPath([-5, 0, -3], [5, 0, -3]).length).toBeCloseTo(14, -0.3);
    expect(nav.findPath([-5, 0, -3], [5, 0, -3], { exclude: ['mud'] }).tokens[1].link).toBe('rope');
  });
});

describe('bad bytes', () => {
  it('are refused by name and cause', () => {
    const newer = Buffer.from(sampleBytes);
    newer.writeUInt32LE(2, 8);
    expect(refusalOf(newer)).toMatchObject({
      code: 'newer-version',
      message: expect.stringMatching(/^level\.navpack: .*version 2/),
    });
    expect(refusalOf(new Uint8Array()).message).toMatch(/empty/);
    expect(refusalOf(Buffer.from('v 0 0 0\n')).code).toBe('not-a-pack');
    expect(refusalOf(Buffer.from('version https://git-lfs.github.com/spec/v1\n')).message).toMatch(/LFS/);
  });

  it('are noticed wherever the file is cut or a bit is flipped', () => {
    for (let offset = 0; offset < sampleBytes.length; offset += offset < 64 ? 1 : 13) {
      refusalOf(sampleBytes.subarray(0, offset));
      refusalOf(Uint8Array.from(sampleBytes).with(offset, sampleBytes[offset] ^ (1 << (offset % 8))));
    }
  });

  it('with a mended checksum give a usable pack or a named error, and nothing else', () => {
    const random = seededRandom(1);
    const pick = (limit: number): number => Math.floor(random() * limit);
    const outcomes = { used: 0, refused: 0 };
    for (let trial = 0; trial < 4000; trial++) {
      const bytes = Buffer.from(sampleBytes);
      for (let change = pick(3); change >= 0; change--) {
        const offset = 20 + 4 * pick(bytes.length / 4 - 5);
        const values = [
          0,
          pick(40),
          bytes.readUInt32LE(offset) + 1,
          pick(2 ** 32),
          0xffffffff,
          0x7f800000,
          0x4e000000,
        ];
        bytes.writeUInt32LE(values[pick(values.length)] >>> 0, offset);
      }
      try {
        use(readPack(sealed(bytes), 'mutant.navpack'));
        outcomes.used++;
      } catch (error) {
        if (!(error instanceof runtime.PackError)) throw error;
        outcomes.refused++;
      }
    }
    expect(Math.min(outcomes.used, outcomes.refused)).toBeGreaterThan(400);
  });
});

describe('the runtime', () => {
  const nav = runtime.loadPack(writePack(sample).buffer);

  it('takes filters, and tells of links', () => {
    const ask = (options: runtime.PathOptions): runtime.PathResult =>
      nav.findPath([-5, 0, -3], [5, 0, -3], options);
    expect(ask({}).tokens.filter((token) => token.link)).toEqual([]);
    expect(ask({ include: ['climb'] }).tokens[1]).toMatchObject({
      type: 'climb',
      link: 'rope',
      animation: 'haul',
    });
    expect(ask({ exclude: ['mud', 'rope'] })).toMatchObject({ status: 'unreachable', expanded: 0 });
    expect(nav.findPath([5, 0, -3], [-5, 0, -3], { agent: 'ogre' }).cost).toBeCloseTo(0);
  });

  it('searches the mesh of the agent asked for', () => {
    const ask = (options?: runtime.PathOptions): runtime.PathResult =>
      nav.findPath([-5, 0, -3], [5, 0, -3], options);
    expect(ask()).toEqual(new Pathfinder(sample.meshes[0]).findPath([-5, 0, -3], [5, 0, -3]));
    expect(ask({ algorithm: 'dijkstra' }).expanded).toBeGreaterThan(ask().expanded);
    expect(ask({ agent: 'ogre' }).status).toBe('unreachable');
    expect(() => ask({ agent: 'troll' })).toThrow(/"troll".*"human", "ogre"/);
  });
});
