import { InputError, messageOf } from '#shared/base/input-error.ts';
import { isScenarioList, readScenarios } from '#shared/formats/moving-ai/read-scenarios.ts';
import { suggesting } from '#shared/base/spelling.ts';
import { counted } from '#shared/base/text.ts';
import { isGridMap } from '#shared/formats/moving-ai/importer.ts';
import { pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { filterWords, type PathFilter } from '#shared/search/access.ts';
import { chooseSearchOn } from '#shared/search/graph-choices.ts';
import { measureSearch } from '#shared/search/measure.ts';
import type { GraphId, PathGraph, SearchOptions } from '#shared/search/path-graph.ts';
import type { PathResult, PathToken } from '#shared/search/path-result.ts';
import { readFileOrStdin } from '../file-or-stdin.ts';
import type { LevelFlags } from '../flags.ts';
import { openGraph, type OpenedGraph } from '../open-graph.ts';
import { readInput } from '../open-input.ts';
import { describePoint, print } from '../output.ts';
import { readQueryList, type Query } from '../query-list.ts';

export interface PathFlags extends LevelFlags, SearchOptions {
  readonly from?: Vec3;
  readonly to?: Vec3;
  readonly queries?: string;
  readonly graph?: GraphId;
  readonly trace?: boolean;
}

interface Expansion {
  readonly position: Vec3;
  readonly g: number;
  readonly h: number;
}

interface Answer extends PathResult {
  readonly micros: number;
  /** The shortest length, as a scenario file gives it. */
  readonly optimal?: number;
  readonly trace?: readonly Expansion[];
}

type Request = Query & Pick<Answer, 'optimal'>;

/** Shared among the queries' timing batches. Node's clock is fine enough for very short ones. */
const TIMING_MS = 10;
/** Queries are timed again, in batches, only if they took less than this together. */
const MOST_RETIMED_MS = 100;
const WARM_UP_QUERIES = 20;
const WAYS: Readonly<Record<GraphId, string>> = {
  mesh: 'ground or link',
  grid: 'chain of cells or links',
  waypoints: 'chain of waypoints',
};

export async function path(file: string, flags: PathFlags): Promise<void> {
  const readRequests = await requestsOf(flags);
  const input = await readInput(file);
  const id = flags.graph ?? (isGridMap(input.bytes) ? 'grid' : 'mesh');
  checkChoice(id, flags);
  const opened = await openGraph(input, id, flags);
  const requests = readRequests(opened);
  warnOfUnknownWords(opened.mesh, flags);
  const results = answer(opened.graph, requests, flags);
  print(flags, { results }, () =>
    results.flatMap((result, index) => [
      describeAnswer(opened, requests[index], result, flags),
      ...(requests.length === 1 ? result.tokens.map(describeToken) : []),
      ...(result.trace ?? []).map(describeExpansion),
    ]),
  );
}

/** A fault in the list is told before any baking. Scenarios are read again, to hold them against their map. */
async function requestsOf({ from, to, queries }: PathFlags): Promise<(opened: OpenedGraph) => Request[]> {
  if (queries === undefined) {
    if (from && to) return () => [{ from, to }];
    throw new InputError({ file: 'navwright path', reason: 'give both --from and --to, or --queries.' });
  }
  const { file, bytes } = await readFileOrStdin(queries);
  const isScenarios = isScenarioList(bytes);
  const requests = isScenarios ? readScenarios(bytes, file) : readQueryList(bytes, file);
  return ({ map }) => (isScenarios && map ? readScenarios(bytes, file, map) : requests);
}

function checkChoice(id: GraphId, flags: PathFlags): void {
  try {
    chooseSearchOn(id, flags);
  } catch (error) {
    throw new InputError({ file: 'navwright path', reason: `${messageOf(error)} Or give another --graph.` });
  }
}

function answer(graph: PathGraph, requests: readonly Request[], flags: PathFlags): Answer[] {
  // The first few are run twice, so that preparation and cold code are in nobody's time.
  for (const { from, to } of requests.slice(0, WARM_UP_QUERIES)) graph.findPath(from, to, flags);
  const timed = requests.map(({ from, to }) => {
    const started = performance.now();
    return { result: graph.findPath(from, to, flags), ms: performance.now() - started };
  });
  const isQuick = timed.reduce((sum, { ms }) => sum + ms, 0) < MOST_RETIMED_MS;
  return requests.map(({ from, to, optimal }, index) => ({
    ...timed[index].result,
    optimal,
    micros: isQuick
      ? measureSearch(graph, from, to, flags, TIMING_MS / requests.length)
      : 1000 * timed[index].ms,
    trace: flags.trace ? expansionsOf(graph, requests[index], flags) : undefined,
  }));
}

/** Not an error, since one command may serve many levels and agents. */
function warnOfUnknownWords(mesh: NavMesh | undefined, { include = [], exclude = [] }: PathFilter): void {
  const known = mesh ? filterWords(mesh) : [];
  for (const word of [...include, ...exclude].filter((entry) => !known.includes(entry))) {
    console.error(`warning: no area or link on this mesh is called "${word}".${suggesting(word, known)}`);
  }
}

function expansionsOf(graph: PathGraph, { from, to }: Query, options: SearchOptions): Expansion[] {
  const { order, positions, g, h } = graph.tracePath(from, to, options).trace;
  return Array.from(order, (visit) => ({ position: pointAt(positions, visit), g: g[visit], h: h[visit] }));
}

function describeAnswer(
  opened: OpenedGraph,
  { from, to }: Query,
  { status, length, cost, expanded, micros, optimal }: Answer,
  filter: PathFilter,
): string {
  const heading = `${describePoint(from)} to ${describePoint(to)}: ${status}`;
  if (status === 'found' || status === 'partial') {
    const shortest = optimal === undefined ? '' : ` (shortest ${optimal.toFixed(2)} m)`;
    const effort = `${counted(expanded, 'node')} expanded in ${micros.toFixed(1)} µs`;
    return `${heading}, ${length.toFixed(2)} m${shortest}, cost ${cost.toFixed(2)}, ${effort}`;
  }
  const { graph, mesh } = opened;
  const proviso = filter.include || filter.exclude ? ' with this filter' : '';
  if (status === 'unreachable') return `${heading}, as no ${WAYS[graph.id]} leads there${proviso}`;
  const end = opened.canStandAt(from, filter) ? 'goal' : 'start';
  if (!mesh || graph.id === 'grid')
    return `${heading}, as the grid has no open cell near the ${end}${proviso}`;
  return `${heading}, as nothing within ${Number(mesh.agent.height.toFixed(2))} m of the ${end} is walkable${proviso}`;
}

function describeToken({ type, position, phase, link, animation }: PathToken): string {
  const details = [phase, link && `link ${link}`, animation && `animation ${animation}`].filter(Boolean);
  return `  ${type} ${describePoint(position)}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}

function describeExpansion({ position, g, h }: Expansion): string {
  return `  expanded ${describePoint(position)}  g ${g.toFixed(2)}  h ${h.toFixed(2)}`;
}
