import { lerp } from '../../geometry/vec3.ts';
import type { GraphWaypoint } from '../../nav/graph-plan.ts';
import { handConnectionsOf } from '../../search/nodes/hand-connections.ts';
import { makeWaypointGraph } from '../../search/nodes/make-waypoint-graph.ts';
import { findObject } from '../../level/object-index.ts';
import type { Fix } from '../problem.ts';
import { type Document, type MeshCheck, nameOf, problemOf } from './level-check.ts';

/** Connections made by hand that no agent can walk. An end that is off the mesh is `off-mesh` instead. */
export const checkBrokenConnections: MeshCheck = (document) => {
  const waypoints = connectedByHand(document.navData.graphPlan?.waypoints ?? []);
  if (waypoints.length === 0) return [];
  const ofAgents = document.scenes.map(({ mesh }) =>
    handConnectionsOf(makeWaypointGraph(mesh, waypoints), waypoints),
  );
  return (ofAgents.at(0) ?? []).flatMap(({ from, to }, index) => {
    const outcomes = ofAgents.map((connections) => connections[index]);
    if (outcomes.some(({ nodes }) => nodes) || outcomes.every(({ hasEndOffMesh }) => hasEndOffMesh))
      return [];
    return problemOf(document, from.id, {
      code: 'broken-connection',
      severity: 'warning',
      message: `is connected by hand to ${nameOf(document.level, to.id)}, but there is no way there on foot, so the waypoint graph does without it. Open a way, or cross the gap with a link.`,
      position: lerp(from.position, to.position, 0.5),
      fixes: [disconnection(document, from.id, to.id)],
    });
  });
};

/** Without the connections that they make by themselves, which are most of the work. */
function connectedByHand(waypoints: readonly GraphWaypoint[]): GraphWaypoint[] {
  const named = new Set(waypoints.flatMap(({ connections }) => connections));
  return waypoints
    .filter(({ id, connections }) => connections.length > 0 || named.has(id))
    .map((waypoint) => ({ ...waypoint, range: 0 }));
}

function disconnection({ level }: Document, from: string, to: string): Fix {
  const connections = (findObject(level, from)?.connections ?? []) as readonly string[];
  const rest = connections.filter((id) => id !== to);
  const change = rest.length > 0 ? { set: { connections: rest } } : { set: {}, unset: ['connections'] };
  return { type: 'change', label: `Disconnect it from ${nameOf(level, to)}`, objects: [from], ...change };
}
