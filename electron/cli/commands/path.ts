import { buffer } from 'node:stream/consumers';
import { InputError } from '#shared/base/input-error.ts';
import { closestWord } from '#shared/base/spelling.ts';
import { counted } from '#shared/base/text.ts';
import { pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { meshOfAgent } from '#shared/nav/nav-data.ts';
import { filterWords, type PathFilter } from '#shared/search/access.ts';
import { measureSearch } from '#shared/search/measure.ts';
import {
  Pathfinder,
  type PathResult,
  type PathToken,
  type SearchOptions,
} from '#shared/search/pathfinder.ts';
import { readBytes } from '../../host/read-file.ts';
import type { LevelFlags } from '../flags.ts';
import { isBaked, openBaked, readInput } from '../open-input.ts';
import { describePoint, describeProblem, print } from '../output.ts';
import { chooseAgent } from '../override-level.ts';
import { readQueryList, type Query } from '../query-list.ts';

export interface PathFlags extends LevelFlags, SearchOptions {
  readonly from?: Vec3;
  readonly to?: Vec3;
  readonly queries?: string;
  readonly trace?: boolean;
}

interface Expansion {
  readonly position: Vec3;
  readonly g: number;
  readonly h: number;
}

interface Answer extends PathResult {
  readonly micros: number;
  readonly trace?: readonly Expansion[];
}

/** Shared among the queries' timing batches. Node's clock is fine enough for very short ones. */
const TIMING_MS = 10;

export async function path(file: string, flags: PathFlags): Promise<void> {
  const queries = await queriesOf(flags);
  const pathfinder = new Pathfinder(await meshOf(file, flags));
  warnOfUnknownWords(pathfinder.mesh, flags);
  // All are answered before any is timed, so that the first is not timed on cold code.
  const found = queries.map(({ from, to }) => pathfinder.findPath(from, to, flags));
  const results = queries.map((query, index): Answer => ({
    ...found[index],
    micros: measureSearch(pathfinder, query.from, query.to, flags, TIMING_MS / queries.length),
    trace: flags.trace ? expansionsOf(pathfinder, query, flags) : undefined,
  }));
  print(flags, { results }, () =>
    results.flatMap((answer, index) => [
      describeAnswer(pathfinder, queries[index], answer, flags),
      ...(queries.length === 1 ? answer.tokens.map(describeToken) : []),
      ...(answer.trace ?? []).map(describeExpansion),
    ]),
  );
}

async function queriesOf({ from, to, queries }: PathFlags): Promise<Query[]> {
  if (queries === '-') return readQueryList(await buffer(process.stdin), 'standard input');
  if (queries !== undefined) return readQueryList(await readBytes(queries), queries);
  if (from && to) return [{ from, to }];
  throw new InputError({ file: 'navwright path', reason: 'give both --from and --to, or --queries.' });
}

async function meshOf(file: string, flags: PathFlags): Promise<NavMesh> {
  const input = await readInput(file);
  if (isBaked(input, flags)) {
    const pack = await openBaked(input, flags);
    const agents = pack.meshes.map((mesh) => mesh.agent);
    return meshOfAgent(pack, chooseAgent(agents, flags, file).id);
  }
  const { bakeLevel, problemsOf } = await import('../bake-level.ts');
  const { loaded, meshes } = await bakeLevel(input, flags, 'chosen');
  if (meshes[0].polygonCount === 0) {
    for (const problem of await problemsOf(loaded, 0)) console.error(describeProblem(problem));
  }
  return meshes[0];
}

/** Not an error, since one command may serve many levels and agents. */
function warnOfUnknownWords(mesh: NavMesh, { include = [], exclude = [] }: PathFilter): void {
  const known = filterWords(mesh);
  for (const word of [...include, ...exclude].filter((entry) => !known.includes(entry))) {
    const meant = closestWord(word, known);
    const hint = meant ? ` Did you mean "${meant}"?` : '';
    console.error(`warning: no area or link on this mesh is called "${word}".${hint}`);
  }
}

function expansionsOf(pathfinder: Pathfinder, { from, to }: Query, options: SearchOptions): Expansion[] {
  const { order, positions, g, h } = pathfinder.tracePath(from, to, options).trace;
  return Array.from(order, (visit) => ({ position: pointAt(positions, visit), g: g[visit], h: h[visit] }));
}

function describeAnswer(
  pathfinder: Pathfinder,
  { from, to }: Query,
  { status, length, cost, expanded, micros }: Answer,
  filter: PathFilter,
): string {
  const heading = `${describePoint(from)} to ${describePoint(to)}: ${status}`;
  if (status === 'found') {
    const effort = `${counted(expanded, 'node')} expanded in ${micros.toFixed(1)} µs`;
    return `${heading}, ${length.toFixed(2)} m, cost ${cost.toFixed(2)}, ${effort}`;
  }
  const proviso = filter.include || filter.exclude ? ' with this filter' : '';
  if (status === 'unreachable') return `${heading}, as no ground or link leads there${proviso}`;
  const end = pathfinder.nearestPoint(from, filter) ? 'goal' : 'start';
  return `${heading}, as nothing within ${Number(pathfinder.mesh.agent.height.toFixed(2))} m of the ${end} is walkable${proviso}`;
}

function describeToken({ type, position, phase, link, animation }: PathToken): string {
  const details = [phase, link && `link ${link}`, animation && `animation ${animation}`].filter(Boolean);
  return `  ${type} ${describePoint(position)}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}

function describeExpansion({ position, g, h }: Expansion): string {
  return `  expanded ${describePoint(position)}  g ${g.toFixed(2)}  h ${h.toFixed(2)}`;
}
