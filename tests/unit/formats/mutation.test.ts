import { expect, it } from 'vitest';
import { InputError } from '#shared/base/input-error.ts';
import { findProblems } from '#shared/checks/index.ts';
import type { ImportedGeometry } from '#shared/formats/imported-geometry.ts';
import { placeGeometry } from '#shared/formats/place-geometry.ts';
import { type Random, seedOfText, seededRandom } from '#shared/geometry/random.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { bytesOf, read } from './fixtures/importing.ts';
import { SAMPLES } from './fixtures/samples.ts';

/** For a longer search: MUTATIONS=20000 npx vitest run mutation --testTimeout 0 */
const ROUNDS = Number(process.env.MUTATIONS ?? 250);
const AWKWARD_NUMBERS = [
  '0',
  '1',
  '2',
  '7',
  '-1',
  '0.5',
  '255',
  '65536',
  '4294967295',
  '1e11',
  '1e99',
  'nan',
  'null',
  '[]',
  '""',
];
const AWKWARD_WORDS = ['\0\0\0\0', '\xff\xff\xff\xff', '\xff\xff\xff\x7f', '\0\0\xc0\x7f', '\x01\0\0\0'];
const BESIDE = { 'a.mtl': 'newmtl b\nmap_Kd a.mtl\n' };

/** Files are handled as Latin-1 strings: one character a byte. */
function mutate(file: string, random: Random): string {
  const below = (limit: number): number => Math.floor(random() * limit);
  const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)];
  const at = below(file.length);
  const splice = (start: number, length: number, text: string): string =>
    file.slice(0, start) + text + file.slice(start + length);
  const replaceNumber = (): string => {
    const numbers = [...file.matchAll(/(?<![\w+/])-?\d[\d.]*/g)];
    if (numbers.length === 0) return file;
    const { index, 0: old } = pick(numbers);
    // Keeping the length keeps a GLB's chunks in step, so that the damage gets past them.
    return splice(
      index,
      old.length,
      random() < 0.5 ? pick(AWKWARD_NUMBERS) : String(below(10)).padEnd(old.length),
    );
  };
  return pick([
    () => file.slice(0, at),
    () => splice(at, 1, String.fromCharCode(below(256))),
    () => splice(file.length - 1 - below(Math.min(file.length, 100)), 1, String.fromCharCode(below(256))),
    () => splice(at, 4, pick(AWKWARD_WORDS)),
    () => splice(at, below(40), ''),
    () => splice(at, 0, file.slice(below(file.length)).slice(0, below(80))),
    replaceNumber,
    replaceNumber,
    replaceNumber,
  ])();
}

function expectSound(imported: ImportedGeometry): void {
  expect(imported.parts.length).toBeGreaterThan(0);
  for (const { positions, indices, uvs } of imported.parts) {
    expect(positions.every(Number.isFinite)).toBe(true);
    expect(indices.length % 3).toBe(0);
    expect(indices.every((index) => index < positions.length / 3)).toBe(true);
    if (uvs) expect(uvs.length / 2).toBe(positions.length / 3);
  }
  const geometry = [placeGeometry(imported, { file: 'a' })];
  const problems = findProblems({ geometry, otherSolids: [], agent: DEFAULT_AGENT, polygonCount: 0 });
  expect(JSON.stringify(problems)).not.toMatch(/NaN|Infinity|∞|null|undefined/);
}

it.each(SAMPLES)('gives sound geometry or a named error for every mutation of %s', async (name, content) => {
  const random = seededRandom(seedOfText(name));
  let refusals = 0;
  for (let round = 0; round < ROUNDS; round++) {
    let file = Buffer.from(bytesOf(content)).toString('latin1');
    for (let count = 0; count <= round % 3; count++) file = mutate(file, random);
    try {
      expectSound(
        await read(name, Buffer.from(file, 'latin1'), { beside: BESIDE, withAppearance: round % 2 === 0 }),
      );
    } catch (error) {
      if (!(error instanceof InputError))
        throw new Error(`round ${round}: ${JSON.stringify(file)}`, { cause: error });
      refusals++;
    }
  }
  // Both outcomes have to occur, or the mutations are testing nothing.
  expect(refusals).toBeGreaterThan(0);
  expect(refusals).toBeLessThan(ROUNDS);
});
