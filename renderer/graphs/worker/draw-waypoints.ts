import { distance, lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import { NO_NODE } from '#shared/nav/nav-nodes.ts';
import type { MeshPoint } from '#shared/nav/polygon-locator.ts';
import { type HandConnection, handConnectionsOf, pairKey } from '#shared/search/nodes/hand-connections.ts';
import { meshPointOf } from '#shared/search/nodes/node-graph.ts';
import { StraightWalker } from '#shared/search/nodes/straight-walk.ts';
import type { WaypointNodeGraph } from '#shared/search/nodes/waypoint-terrain.ts';
import type { ConnectionLook, WaypointDrawing } from './messages.ts';
import { countZones, shutRules } from './open-ground.ts';

/** Metres. */
const DRAPE_SPACING = 1;
const STRAIGHT_WITHIN = 0.15;

type Chain = readonly number[];

export function drawWaypoints(graph: WaypointNodeGraph, openBlockers: ReadonlySet<string>): WaypointDrawing {
  const isShut = shutRules(graph, openBlockers);
  const walks = walksOf(graph);
  const connections = onceEach(handConnectionsOf(graph, graph.waypoints));
  const byHand = connections.flatMap(({ nodes }) => (nodes ? [nodes] : []));
  const broken = connections.filter(({ nodes }) => !nodes);
  const handWalks = new Set(byHand.flatMap(keysAlong));
  const automatic = [...walks].filter(([key]) => !handWalks.has(key)).map(([, { ends }]) => ends);

  const isChainShut = (chain: Chain): boolean =>
    keysAlong(chain).some((key) => isShut[walks.get(key)?.rule ?? 0]);
  const isChainOpen = (chain: Chain): boolean => !isChainShut(chain);
  const walker = new StraightWalker(graph.mesh);
  const linesOf = (chains: readonly Chain[]): Float32Array =>
    new Float32Array(
      chains.flatMap((chain) =>
        linesAlong(
          walker,
          chain.map((node) => meshPointOf(graph, node)),
        ),
      ),
    );
  const lines: Record<ConnectionLook, Float32Array> = {
    automatic: linesOf(automatic.filter(isChainOpen)),
    shut: linesOf(automatic.filter(isChainShut)),
    byHand: linesOf(byHand.filter(isChainOpen)),
    shutByHand: linesOf(byHand.filter(isChainShut)),
    broken: new Float32Array(broken.flatMap(({ from, to }) => [...from.position, ...to.position])),
  };
  const placed = new Set(graph.waypointNodes.filter((node) => node !== NO_NODE));
  return {
    lines,
    broken: broken.map(({ from, to }) => [from.id, to.id]),
    figures: {
      waypoints: graph.waypoints.length,
      offMesh: graph.waypoints.length - placed.size,
      zones: countZones(graph, isShut, (node) => placed.has(node)),
      automatic: automatic.length,
      byHand: byHand.length,
      shut: [...automatic, ...byHand].filter(isChainShut).length,
    },
  };
}

/** The edges but for links, which are drawn as objects of the level. */
function walksOf({ nodeCount, edges, book }: WaypointNodeGraph): Map<string, { ends: Chain; rule: number }> {
  const walks = new Map<string, { ends: Chain; rule: number }>();
  for (let node = 0; node < nodeCount; node++) {
    for (let edge = edges.starts[node]; edge < edges.starts[node + 1]; edge++) {
      const next = edges.targets[edge];
      const rule = edges.rules[edge];
      if (node < next && book.rules[rule].link === undefined)
        walks.set(pairKey(node, next), { ends: [node, next], rule });
    }
  }
  return walks;
}

function onceEach(connections: readonly HandConnection[]): HandConnection[] {
  return connections.filter(({ from, to }) => from.id < to.id || !to.connections.includes(from.id));
}

function keysAlong(chain: Chain): string[] {
  return chain.slice(1).map((node, index) => pairKey(chain[index], node));
}

function linesAlong(walker: StraightWalker, stops: readonly MeshPoint[]): number[] {
  const points = stops.flatMap((stop, index) =>
    index === 0 ? [stop.position] : [...bumpsBetween(walker, stops[index - 1], stop), stop.position],
  );
  return points.slice(1).flatMap((point, index) => [...points[index], ...point]);
}

/** Points on the ground, unless it is as good as a straight line. */
function bumpsBetween(walker: StraightWalker, from: MeshPoint, to: MeshPoint): Vec3[] {
  const points = walker.pointsBetween(from, to, DRAPE_SPACING).map(({ position }) => position);
  const isOnLine = (point: Vec3, index: number): boolean =>
    distance(point, lerp(from.position, to.position, (index + 1) / (points.length + 1))) < STRAIGHT_WITHIN;
  return points.every(isOnLine) ? [] : points;
}
