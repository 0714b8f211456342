// resources/c/navpack.h under the address and undefined-behaviour sanitizers.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import { crc32 } from '#shared/pack/crc32.ts';
import { HEADER } from '#shared/pack/layout.ts';
import { readPack } from '#shared/pack/read-pack.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import { EMPTY_SCENARIO } from '#shared/sim/scenario.ts';
import { SAMPLE_MARKUP, samplePack } from '../pack/sample-pack.ts';
import { canBuild, SANITIZED, scratchProgram } from './compile.ts';

const STRICT = ['-Wall', '-Wextra', '-Wconversion', '-Wshadow', '-pedantic', '-Werror', '-Iresources/c'];
const SOURCE = 'tests/unit/native/print-markup.c';
const [OK, NOT_A_PACK, NEWER, DAMAGED] = [0, 1, 2, 3];

const hex = (text: string) => Buffer.from(text).toString('hex');

function resealed(bytes: Buffer): Buffer {
  bytes.writeUInt32LE(bytes.length, HEADER.length);
  bytes.writeUInt32LE(crc32(bytes.subarray(HEADER.length)), HEADER.checksum);
  return bytes;
}

describe.runIf(canBuild('g++', 'int main() {}', SANITIZED))('the C reader', () => {
  const scratch = scratchProgram();
  const scenario = { ...EMPTY_SCENARIO, patrols: [{ id: 'round', priority: 1 }] };
  let sound: Buffer;

  function read(...packs: Uint8Array[]) {
    const input = Buffer.concat(
      packs.flatMap((pack) => [new Uint8Array(Uint32Array.of(pack.length).buffer), pack]),
    );
    const output = execFileSync(scratch.program, { input, encoding: 'utf8', maxBuffer: 2 ** 28 });
    return output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line.replace(/,([\]}])/g, '$1')));
  }

  beforeAll(async () => {
    scratch.build('gcc', ['-std=c99', ...STRICT, ...SANITIZED, SOURCE]);
    sound = Buffer.from(writePack({ ...(await samplePack()), scenario }));
  }, 120_000);
  afterAll(scratch.remove);

  test('compiles as C++ too', () => {
    expect(() =>
      execFileSync('g++', ['-x', 'c++', '-std=c++11', ...STRICT, '-fsyntax-only', SOURCE]),
    ).not.toThrow();
  });

  test('reads every field of the markup', () => {
    const [gate] = SAMPLE_MARKUP.waypoints;
    const [pack] = read(sound);
    expect(pack).toMatchObject({ status: OK, well: 1 });
    expect(pack.scenarioSum).toBe(Buffer.from(JSON.stringify(scenario)).reduce((sum, byte) => sum + byte, 0));
    expect(pack.waypoints[0]).toEqual({
      id: hex('gate'),
      name: hex(gate.name),
      position: gate.position,
      rotation: 90,
      tags: [{ tag: hex('cover') }, { tag: '' }],
      info: [
        { key: hex('note'), type: 1, text: hex('keep left'), number: 0 },
        { key: hex('rank'), type: 0, text: '', number: -0.1 },
        { key: hex('lit'), type: 2, text: '', number: 1 },
        { key: hex('__proto__'), type: 2, text: '', number: 0 },
      ],
      commands: [
        { do: hex('wait'), arguments: [{ key: hex('seconds'), type: 0, text: '', number: 3 }] },
        { do: hex('salute'), arguments: [] },
      ],
    });
    expect(pack.groups).toEqual([{ id: hex('round'), name: hex('Round'), mode: 1, stops: [1, 0, 1] }]);
    expect(pack.npcs).toMatchObject([
      { agent: hex('ogre'), prefab: hex('soldier'), faction: hex('red'), speed: 1.4, patrol: 0, start: 1 },
      { agent: hex('human'), prefab: '', faction: '', patrol: -1, start: -1 },
    ]);
    expect(pack.destructibles).toMatchObject([
      { prefab: hex('barrel'), size: [0.6, 0.9, 0.6], health: 20, flammable: 1, blast: [1, 4, 80] },
      { prefab: hex('crate'), flammable: 0, blast: [0, 0, 0] },
    ]);
    expect(pack.cover).toMatchObject([
      { high: 0, peek: [1, 0, 1], object: hex('keg') },
      { high: 1, peek: [0, 0, 0], object: '', rotation: 90 },
    ]);
    expect(pack.gates).toMatchObject([{ id: hex('hatchway'), size: [2, 3, 0.3], open: 1, key: 1 }]);
    expect(pack.pickups).toMatchObject([
      { item: 1, weapon: hex('rifle'), amount: 12, respawn: 2.5, text: '', holder: '' },
      { item: 3, weapon: '', amount: -1, respawn: 0, text: hex('Worn'), holder: hex('keg') },
    ]);
  });

  test('reads the pack of version 1', () => {
    const bytes = readFileSync('tests/fixtures/version-1.navpack');
    const ids = readPack(bytes, 'fixture').markup.waypoints.map(({ id }) => hex(id));
    expect(read(bytes)[0].waypoints.map(({ id }) => id)).toEqual(ids);
  });

  test('tells another file, a newer pack and a damaged one apart, and gives nothing of them', () => {
    const [newer, flipped] = [Buffer.from(sound), Buffer.from(sound)];
    newer[HEADER.version] = 2;
    flipped[sound.length >> 1] ^= 1;
    const packs = read(Buffer.of(), Buffer.from('v 0 0 0\nv 1 0 0\n'), newer, flipped, sound.subarray(0, 20));
    expect(packs.map(({ status }) => status)).toEqual([NOT_A_PACK, NOT_A_PACK, NEWER, DAMAGED, DAMAGED]);
    expect(packs.flatMap(({ waypoints }) => waypoints)).toEqual([]);
  });

  test('stays in bounds when a pack is cut short or any word of it is changed, with a checksum to match', () => {
    const small = Buffer.from(writePack({ meshes: [], markup: SAMPLE_MARKUP, scenario }));
    const random = seededRandom(9);
    const damaged: Buffer[] = [];
    for (let at = HEADER.sectionCount; at < small.length; at += 4) {
      damaged.push(resealed(Buffer.from(small.subarray(0, Math.max(at, HEADER.size)))));
      const old = small.readUInt32LE(at);
      for (const word of [0, old + 1, 0x7ff0_0000, 0xffff_fffc, 0xffff_ffff, random() * small.length]) {
        const copy = Buffer.from(small);
        copy.writeUInt32LE(word >>> 0, at);
        damaged.push(resealed(copy));
      }
    }
    const statuses = read(...damaged).map(({ status }) => status);
    expect(statuses).toHaveLength(damaged.length);
    expect(new Set(statuses)).toEqual(new Set([OK, DAMAGED]));
  });
});
