// Who has to get from where to where.
import type { Vec3 } from '../../geometry/vec3.ts';
import type { GroupMarkup, GroupMode, Markup } from '../../nav/markup.ts';

export interface Place {
  readonly id: string;
  readonly position: Vec3;
}

export interface Patrol {
  /** The group, or the NPC that walks from its spawn. */
  readonly owner: string;
  /** Omitted for a group that no NPC patrols, which any one agent may be meant for. */
  readonly agent?: string;
  readonly stops: readonly Place[];
  readonly mode: GroupMode;
}

export function patrolsOf({ waypoints, groups, npcs }: Markup): Patrol[] {
  const places = new Map<string | undefined, Place>(waypoints.map((waypoint) => [waypoint.id, waypoint]));
  const groupsById = new Map<string | undefined, GroupMarkup>(groups.map((group) => [group.id, group]));
  const agentsByGroup = new Map<string | undefined, Set<string>>();
  const approaches = npcs.flatMap((npc): Patrol[] => {
    agentsByGroup.set(npc.patrol, (agentsByGroup.get(npc.patrol) ?? new Set<string>()).add(npc.agent));
    const start = places.get(npc.start ?? groupsById.get(npc.patrol)?.waypoints[0]);
    return start ? [{ owner: npc.id, agent: npc.agent, stops: [npc, start], mode: 'once' }] : [];
  });
  const rounds = groups.flatMap(({ id, mode, waypoints: ids }) => {
    const stops = ids.flatMap((stop) => places.get(stop) ?? []);
    return [...(agentsByGroup.get(id) ?? [undefined])].map((agent) => ({ owner: id, agent, stops, mode }));
  });
  return [...rounds, ...approaches];
}

/** Stops in random order can all reach each other exactly when they can as a loop. */
export function legsOf<Stop>(stops: readonly Stop[], mode: GroupMode): [from: Stop, to: Stop][] {
  const forward = stops.slice(1).map((stop, index): [Stop, Stop] => [stops[index], stop]);
  if (mode === 'once' || stops.length < 2) return forward;
  if (mode === 'ping-pong') return [...forward, ...forward.map(([from, to]): [Stop, Stop] => [to, from])];
  return [...forward, [stops[stops.length - 1], stops[0]]];
}
