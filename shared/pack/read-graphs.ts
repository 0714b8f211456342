// Everything is checked at once, but a grid's cells are only laid out when it is first searched.
import type { Vec3 } from '../geometry/vec3.ts';
import type { GraphPlan, Strip } from '../nav/graph-plan.ts';
import type { NavData, StoredGraphs } from '../nav/nav-data.ts';
import { MOST_CELLS, type NavGrid } from '../nav/nav-grid.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import { NO_NODE, NodeList, type NavNodes } from '../nav/nav-nodes.ts';
import type { MeshPoint } from '../nav/polygon-locator.ts';
import { groundPoint } from '../search/nodes/straight-walk.ts';
import { CELLS_A_WORD, GRID_TAGS, WAYPOINT_TAGS, type NodeTags } from './graph-layout.ts';
import type { PackReader } from './pack-reader.ts';
import type { TableReader } from './table-reader.ts';

/** Well beyond what a level can hold, and well within what sums and squares can. */
const LARGEST = 1e9;
const SMALLEST = 1e-3;

export function readGraphs(
  pack: PackReader,
  meshes: readonly NavMesh[],
): Pick<NavData, 'graphPlan' | 'storedGraphs'> {
  const graphPlan = readPlan(pack);
  const { volumes, paint, waypoints } = graphPlan;
  if (volumes.length + paint.length + waypoints.length === 0) return {};
  const storedGraphs = meshes.map((mesh, owner): StoredGraphs => ({
    grid: readGrid(pack, owner, mesh),
    waypoints: readWaypointGraph(pack, owner, mesh, waypoints.length),
  }));
  return { graphPlan, storedGraphs };
}

function readReal(table: TableReader, least = -LARGEST): number {
  const value = table.f64();
  if (value < least || value > LARGEST) throw table.damaged(`${value} is out of range`);
  return value;
}

function readPoint(table: TableReader, least?: number): Vec3 {
  return [readReal(table, least), readReal(table, least), readReal(table, least)];
}

function readPlan(pack: PackReader): GraphPlan {
  const agents = pack.table('GAGT');
  const volumes = pack.table('GVOL');
  const paint = pack.table('GPNT');
  const strips = pack.table('GSTR');
  const waypoints = pack.table('WPLN');
  const connections = pack.table('WCON');
  const readNames = (table: TableReader, names: TableReader): string[] =>
    table.list(names, () => names.string());
  return {
    volumes: volumes.map(() => {
      const head = { id: volumes.string(), agents: readNames(volumes, agents) };
      volumes.u32();
      const pose = { position: readPoint(volumes), size: readPoint(volumes, 0), rotation: readReal(volumes) };
      return { ...head, ...pose, cellSize: readReal(volumes, SMALLEST) };
    }),
    paint: paint.map(() => ({
      id: paint.string(),
      agents: readNames(paint, agents),
      blocked: (paint.u32() & 1) === 1,
      cost: readReal(paint, SMALLEST),
      width: readReal(paint, SMALLEST),
      strips: paint.list(strips, (): Strip => [readPoint(strips), readPoint(strips)]),
    })),
    waypoints: waypoints.map(() => {
      const head = { id: waypoints.string(), connections: readNames(waypoints, connections) };
      waypoints.u32();
      return { ...head, position: readPoint(waypoints), range: readReal(waypoints, 0) };
    }),
  };
}

function readGrid(pack: PackReader, owner: number, mesh: NavMesh): StoredGraphs['grid'] {
  const head = pack.table('GRID', owner);
  const cellSize = head.map(() => readReal(head, SMALLEST)).at(0);
  if (cellSize === undefined) return undefined;
  const runTable = pack.table('GRUN', owner);
  const polygons = runTable.words(0, 1, mesh.polygonCount);
  const places = new Int32Array(runTable.words(1, 2).buffer);
  const counts = runTable.words(3, 1, MOST_CELLS + 1);
  const cellCount = counts.reduce((sum, count) => sum + count, 0);
  const words = pack.table('GSTP', owner).words(0, 1);
  if (cellCount > MOST_CELLS || words.length !== Math.ceil(cellCount / CELLS_A_WORD))
    throw runTable.damaged('the runs do not have as many cells as there are steps', 0);
  const stray = places.findIndex((line) => Math.abs(line) > LARGEST);
  if (stray >= 0) throw runTable.damaged('a run lies too far away', stray >> 1);
  const finish = readNodes(pack, owner, GRID_TAGS, mesh, cellCount);

  return (): NavGrid => {
    const cells = new NodeList();
    for (const [run, polygon] of polygons.entries()) {
      for (let along = 0; along < counts[run]; along++)
        cells.add(
          groundPoint(mesh, polygon, (places[2 * run] + along) * cellSize, places[2 * run + 1] * cellSize),
        );
    }
    const flagsOf = (cell: number): number =>
      (words[Math.floor(cell / CELLS_A_WORD)] >>> (4 * (cell % CELLS_A_WORD))) & 15;
    return {
      ...finish(cells),
      cellSize,
      cellCount,
      steps: new Uint8Array(cellCount).map((_, cell) => flagsOf(cell)),
    };
  };
}

function readWaypointGraph(
  pack: PackReader,
  owner: number,
  mesh: NavMesh,
  waypointCount: number,
): StoredGraphs['waypoints'] {
  const table = pack.table('WIDX', owner);
  if (table.count === 0) return undefined;
  if (table.count !== waypointCount) throw table.damaged('there is not one record for each waypoint', 0);
  const nodeCount = pack.table(WAYPOINT_TAGS.nodes, owner).count;
  const waypointNodes = new Int32Array(
    table.map(() => table.optional(() => table.index(nodeCount)) ?? NO_NODE),
  );
  const finish = readNodes(pack, owner, WAYPOINT_TAGS, mesh, 0);
  return () => ({ ...finish(new NodeList()), waypointNodes });
}

/** What it returns adds the nodes to a list that holds the `cellCount` before them. */
function readNodes(
  pack: PackReader,
  owner: number,
  tags: NodeTags,
  mesh: NavMesh,
  cellCount: number,
): (cells: NodeList) => NavNodes {
  const table = pack.table(tags.nodes, owner);
  const points = table.map((): MeshPoint => ({
    position: readPoint(table),
    polygon: table.index(mesh.polygonCount),
  }));
  const nodeCount = cellCount + points.length;
  const walks = new Int32Array(pack.table(tags.walks, owner).words(0, 2, nodeCount).buffer);
  const links = pack.table(tags.links, owner);
  if (links.count !== mesh.links.length) throw links.damaged('there is not one record for each link', 0);
  const ends = links.map(
    () => links.optional(() => [links.index(nodeCount), links.index(nodeCount)]) ?? [NO_NODE, NO_NODE],
  );
  return (nodes) => {
    for (const point of points) nodes.add(point);
    return { ...nodes.finish(), walks, linkNodes: new Int32Array(ends.flat()) };
  };
}
