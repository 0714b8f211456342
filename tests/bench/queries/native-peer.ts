import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeDetourSet } from '#shared/formats/detour.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import type { Contender, Pair } from './contender.ts';

const HEADERS = '/usr/include/recastnavigation';
const SOURCE = 'tests/bench/queries/native-peer.cpp';

/** Detour in C++, built in `folder`. Undefined without g++ and librecast-dev. */
export function nativePeer(mesh: NavMesh, folder: string): Contender | undefined {
  if (!existsSync(HEADERS) || spawnSync('g++', ['--version']).status !== 0) return undefined;
  const program = join(folder, 'native-peer');
  const meshFile = join(folder, 'mesh.bin');
  execFileSync('g++', ['-O2', `-I${HEADERS}`, SOURCE, '-lDetour', '-o', program]);
  writeFileSync(meshFile, writeDetourSet(mesh));

  const run = (pairs: readonly Pair[]): number[][] => {
    const input = pairs.map((pair) => pair.flat().join(' ')).join('\n');
    const lines = execFileSync(program, [meshFile], { input, encoding: 'utf8' }).trim().split('\n');
    const rows = lines.map((line) => line.split(' ').map(Number));
    if (rows.some(([length]) => length < 0)) throw new Error("One of native Detour's paths stopped short.");
    return rows;
  };
  return {
    measure: (pairs) => run(pairs).map(([length]) => length),
    time: (pairs) => run(pairs).map(([, micros]) => micros),
  };
}
