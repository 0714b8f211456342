// Stock C++ Detour on our set files, with the address sanitizer watching the tiles' memory.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bytesOf, EAST, shortestWalk, WEST } from '../exports/yard.ts';
import { canBuild, SANITIZED, scratchProgram } from './compile.ts';

const DETOUR = ['-I/usr/include/recastnavigation', ...SANITIZED];
const hasDetour = canBuild('g++', '#include <DetourNavMesh.h>\nint main() {}', [...DETOUR, '-lDetour']);

describe.runIf(hasDetour)('C++ Detour', () => {
  const scratch = scratchProgram();
  beforeAll(
    () => scratch.build('g++', [...DETOUR, 'tests/unit/native/detour-length.cpp', '-lDetour']),
    120_000,
  );
  afterAll(scratch.remove);

  test.each([
    { axes: 'navwright', sign: 1 },
    { axes: 'unity', sign: -1 },
  ])('walks round the wall and takes the one-way link in the axes of $axes', ({ axes, sign }) => {
    const file = join(scratch.folder, 'yard.bin');
    writeFileSync(file, bytesOf({ file, axes }));
    const roof = [10.5, 2.5, 5];
    const queries = [
      [WEST, EAST],
      [EAST, WEST],
      [EAST, roof],
      [roof, EAST],
    ];
    const input = queries.map((ends) => ends.flatMap(([x, y, z]) => [sign * x, y, z]).join(' ')).join('\n');
    const [there, back, up, down] = execFileSync(scratch.program, [file], { input, encoding: 'utf8' })
      .split('\n')
      .map(Number);
    for (const length of [there, back]) {
      expect(length / shortestWalk).toBeGreaterThan(0.99);
      expect(length / shortestWalk).toBeLessThan(1.15);
    }
    expect(up).toBeCloseTo(12, 0);
    expect(down).toBe(-1);
  });
});
