import { counted, formatCount } from '#shared/base/text.ts';
import type { LoadedLevel } from '#shared/compile/load-level.ts';
import { readGridMap, type GridMap } from '#shared/formats/moving-ai/read-grid-map.ts';
import { markupFolders } from '#shared/formats/writing/markup-nodes.ts';
import { boundsOfPoints, unionOfBounds, type Bounds } from '#shared/geometry/soup.ts';
import { EMPTY_GRAPH_PLAN } from '#shared/nav/graph-plan.ts';
import type { NavArea } from '#shared/nav/nav-mesh.ts';
import { meshOfAgent } from '#shared/nav/nav-data.ts';
import type { PackData } from '#shared/pack/pack-data.ts';
import type { LevelFlags } from '../flags.ts';
import { describeMesh, summarizeAgents, summarizeMesh } from '../mesh-summary.ts';
import { isPlainGridMap } from '../open-graph.ts';
import { isBaked, openBaked, openLevel, readInput } from '../open-input.ts';
import { describeFacts, describePoint, describeTally, print, tallyOf } from '../output.ts';
import { chooseAgent } from '../override-level.ts';

export async function info(file: string, flags: LevelFlags): Promise<void> {
  const input = await readInput(file);
  if (isBaked(input, flags)) printPack(await openBaked(input, flags), flags, file);
  else if (isPlainGridMap(input, flags)) printMap(readGridMap(input.bytes, file), flags);
  else printLevel(await openLevel(input, flags), flags);
}

/** Each open square counts as a polygon. */
function printMap({ width, height, isOpen }: GridMap, flags: LevelFlags): void {
  const cells = isOpen.reduce((sum, square) => sum + square, 0);
  const bounds: Bounds = { min: [-0.5, 0, -0.5], max: [width - 0.5, 0, height - 0.5] };
  print(flags, { polygons: cells, cells, width, height, bounds }, () =>
    describeFacts([
      ['Grid', `${formatCount(width)} × ${formatCount(height)} squares`],
      ['Open', counted(cells, 'cell')],
      ['Bounds', describeBounds(bounds)],
    ]),
  );
}

function printLevel({ level, geometry, compiler, bakeInput }: LoadedLevel, flags: LevelFlags): void {
  const imported = geometry.reduce((sum, placed) => sum + placed.triangleCount, 0);
  const triangles = compiler.solids(level).reduce((sum, solid) => sum + solid.indices.length / 3, imported);
  const bounds = unionOfBounds(bakeInput.solids.map((solid) => boundsOfPoints(solid.positions))) ?? null;
  const kinds = level.objects.map(({ kind }) => kind);
  const objects = Object.fromEntries(tallyOf(kinds));
  print(flags, { triangles, bounds, objects }, () =>
    describeFacts([
      ['Triangles', formatCount(triangles)],
      ['Bounds', describeBounds(bounds)],
      ['Objects', describeTally(kinds)],
    ]),
  );
}

function printPack(pack: PackData, flags: LevelFlags, file: string): void {
  const { meshes } = pack;
  const agents = meshes.map((mesh) => mesh.agent);
  const mesh = meshOfAgent(pack, chooseAgent(agents, flags, file).id);
  const bounds = boundsOfPoints(mesh.vertices) ?? null;
  const kinds = kindsIn(pack);
  const objects = Object.fromEntries(tallyOf(kinds));
  const { areas, links } = mesh;
  print(
    flags,
    { ...summarizeMesh(mesh), bounds, objects, areas, links, agents: summarizeAgents(meshes) },
    () =>
      describeFacts([
        ...meshes.map(describeMesh),
        ['Bounds', describeBounds(bounds)],
        ['Objects', describeTally(kinds)],
        ['Areas', describeAreas(areas)],
        ['Links', describeTally(links.map(({ traversal }) => traversal))],
      ]),
  );
}

/** The kind of each object in its markup and its graphs. */
function kindsIn({ markup, graphPlan = EMPTY_GRAPH_PLAN }: PackData): string[] {
  return [
    ...markupFolders(markup).flatMap(({ kind, nodes }) => nodes.map(() => kind)),
    ...graphPlan.volumes.map(() => 'nav-volume'),
    ...graphPlan.paint.map(() => 'grid-paint'),
  ];
}

function describeAreas(areas: readonly NavArea[]): string {
  const descriptions = new Set(areas.map(({ id, name, cost }) => `${name || id} × ${cost}`));
  return [...descriptions].join(', ') || 'none';
}

function describeBounds(bounds: Bounds | null): string {
  if (!bounds) return 'none';
  const sides = bounds.max.map((high, axis) => Number((high - bounds.min[axis]).toFixed(2)));
  return `${describePoint(bounds.min)} to ${describePoint(bounds.max)} (${sides.join(' × ')} m)`;
}
