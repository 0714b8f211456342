import type { GraphWaypoint } from '../../nav/graph-plan.ts';
import { endsOf } from '../../nav/link-ends.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import { NO_NODE, NodeList, type WaypointGraph } from '../../nav/nav-nodes.ts';
import { PolygonLocator, type MeshPoint } from '../../nav/polygon-locator.ts';
import { Pathfinder } from '../pathfinder.ts';
import { meshPointOf } from './node-graph.ts';
import { StraightWalker } from './straight-walk.ts';
import { WaypointSight } from './waypoint-sight.ts';

/** Connects a level's waypoints on one agent's mesh, with every blocker open. */
export function makeWaypointGraph(mesh: NavMesh, waypoints: readonly GraphWaypoint[]): WaypointGraph {
  const nodes = new NodeList();
  const walker = new StraightWalker(mesh);
  const locator = new PolygonLocator(mesh, new Uint8Array(mesh.polygonCount));
  const waypointNodes = Int32Array.from(waypoints, ({ position }) => {
    const ground = locator.nearestOnFloor(position);
    return ground ? nodes.add(ground) : NO_NODE;
  });
  const placedCount = nodes.polygons.length;
  const connected = new Set<number>();
  const keyOf = (a: number, b: number): number => Math.min(a, b) * placedCount + Math.max(a, b);
  const connect = (from: number, to: number, bends: readonly MeshPoint[] = []): void => {
    if (connected.has(keyOf(from, to))) return;
    connected.add(keyOf(from, to));
    nodes.chain([from, ...bends.map((bend) => nodes.add(bend)), to]);
  };

  const sight = new WaypointSight(nodes, waypointNodes, waypoints);
  for (const [index, { range }] of waypoints.entries()) {
    const node = waypointNodes[index];
    if (node === NO_NODE || range === 0) continue;
    const from = meshPointOf(nodes, node);
    const canWalkTo = (other: number, to: MeshPoint): boolean =>
      other !== node && (connected.has(keyOf(node, other)) || walker.canWalk(from, to));
    for (const other of sight.inRange(from, range, canWalkTo)) connect(node, other);
  }

  const nodeOfId = new Map(waypoints.map(({ id }, index) => [id, waypointNodes[index]]));
  const bendsBetween = bendFinder(mesh, walker, locator);
  for (const [index, { connections }] of waypoints.entries()) {
    const node = waypointNodes[index];
    for (const other of connections.map((id) => nodeOfId.get(id) ?? NO_NODE)) {
      if (node === NO_NODE || other === NO_NODE || other === node) continue;
      const bends = bendsBetween(meshPointOf(nodes, node), meshPointOf(nodes, other));
      if (bends) connect(node, other, bends);
    }
  }

  for (const link of mesh.links) {
    for (const end of endsOf(link)) {
      const node = nodes.add(end);
      nodes.linkNodes.push(node);
      for (const other of sight.joinedBy(end, (point) => walker.canWalk(end, point)))
        nodes.chain([node, other]);
    }
  }
  return { ...nodes.finish(), waypointNodes };
}

/** A connection made by hand goes round what is in its way. It is undefined if there is no way on foot. */
function bendFinder(
  mesh: NavMesh,
  walker: StraightWalker,
  locator: PolygonLocator,
): (from: MeshPoint, to: MeshPoint) => MeshPoint[] | undefined {
  const onFoot = { exclude: [...new Set(mesh.links.map((link) => link.traversal))] };
  let pathfinder: Pathfinder | undefined;
  return (from, to) => {
    if (walker.canWalk(from, to)) return [];
    pathfinder ??= new Pathfinder(mesh, { blockersOpen: true });
    const { status, points } = pathfinder.findPath(from.position, to.position, onFoot);
    if (status !== 'found') return undefined;
    return points.slice(1, -1).flatMap((point) => locator.nearest(point) ?? []);
  };
}
