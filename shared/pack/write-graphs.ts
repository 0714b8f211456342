import { EMPTY_GRAPH_PLAN, thoseForAgent, type GraphPlan } from '../nav/graph-plan.ts';
import type { NavData } from '../nav/nav-data.ts';
import type { NavGrid } from '../nav/nav-grid.ts';
import type { NavNodes } from '../nav/nav-nodes.ts';
import { lineOf } from '../search/grid/column-index.ts';
import { gridOf, waypointGraphOf } from '../search/nodes/level-graphs.ts';
import { CELLS_A_WORD, GRID_TAGS, WAYPOINT_TAGS, type NodeTags } from './graph-layout.ts';
import type { PackWriter, TableWriter } from './pack-writer.ts';

/** An agent without a volume gets no grid here: the runtime makes the same one. Throws a `GridTooLargeError`. */
export function writeGraphs(pack: PackWriter, data: NavData): void {
  const plan = data.graphPlan ?? EMPTY_GRAPH_PLAN;
  writePlan(pack, plan);
  for (const [owner, mesh] of data.meshes.entries()) {
    if (thoseForAgent(plan.volumes, mesh.agent.id).length > 0) writeGrid(pack, owner, gridOf(data, mesh));
    if (plan.waypoints.length === 0) continue;
    const graph = waypointGraphOf(data, mesh);
    writeWords(pack.table('WIDX', owner), graph.waypointNodes);
    writeNodes(pack, owner, WAYPOINT_TAGS, graph, 0);
  }
}

function writePlan(pack: PackWriter, { volumes, paint, waypoints }: GraphPlan): void {
  const agentTable = pack.table('GAGT');
  const writeHead = (table: TableWriter, id: string, agents: readonly string[], flags: number): void => {
    table.u32(pack.string(id));
    table.list(agentTable, agents, (agent) => agentTable.u32(pack.string(agent)));
    table.u32(flags);
  };

  const volumeTable = pack.table('GVOL');
  for (const { id, agents, position, size, rotation, cellSize } of volumes) {
    writeHead(volumeTable, id, agents, 0);
    writeReals(volumeTable, [...position, ...size, rotation, cellSize]);
  }

  const paintTable = pack.table('GPNT');
  const stripTable = pack.table('GSTR');
  for (const { id, agents, blocked, cost, width, strips } of paint) {
    writeHead(paintTable, id, agents, Number(blocked));
    writeReals(paintTable, [cost, width]);
    paintTable.list(stripTable, strips, (strip) => writeReals(stripTable, strip.flat()));
  }

  const waypointTable = pack.table('WPLN');
  const connectionTable = pack.table('WCON');
  for (const { id, position, range, connections } of waypoints) {
    waypointTable.u32(pack.string(id));
    waypointTable.list(connectionTable, connections, (other) => connectionTable.u32(pack.string(other)));
    waypointTable.u32(0);
    writeReals(waypointTable, [...position, range]);
  }
}

function writeGrid(pack: PackWriter, owner: number, grid: NavGrid): void {
  const { cellSize, cellCount, positions, polygons, steps } = grid;
  pack.table('GRID', owner).f64(cellSize);

  const runs = pack.table('GRUN', owner);
  const placeOf = (cell: number): number[] => [
    polygons[cell],
    lineOf(positions[3 * cell], cellSize),
    lineOf(positions[3 * cell + 2], cellSize),
  ];
  for (let first = 0, count = 1; first < cellCount; first += count, count = 1) {
    const [polygon, column, row] = placeOf(first);
    for (; first + count < cellCount; count++) {
      const next = placeOf(first + count);
      if (next[0] !== polygon || next[1] !== column + count || next[2] !== row) break;
    }
    writeWords(runs, [polygon, column, row, count]);
  }

  const words = new Uint32Array(Math.ceil(cellCount / CELLS_A_WORD));
  for (const [cell, flags] of steps.entries())
    words[Math.floor(cell / CELLS_A_WORD)] |= flags << (4 * (cell % CELLS_A_WORD));
  writeWords(pack.table('GSTP', owner), words);
  writeNodes(pack, owner, GRID_TAGS, grid, cellCount);
}

function writeNodes(pack: PackWriter, owner: number, tags: NodeTags, nodes: NavNodes, first: number): void {
  const table = pack.table(tags.nodes, owner);
  for (let node = first; node < nodes.polygons.length; node++) {
    writeReals(table, nodes.positions.subarray(3 * node, 3 * node + 3));
    writeWords(table, [nodes.polygons[node], 0]);
  }
  writeWords(pack.table(tags.walks, owner), nodes.walks);
  writeWords(pack.table(tags.links, owner), nodes.linkNodes);
}

function writeWords(table: TableWriter, words: Iterable<number>): void {
  for (const word of words) table.u32(word);
}

function writeReals(table: TableWriter, values: Iterable<number>): void {
  for (const value of values) table.f64(value);
}
