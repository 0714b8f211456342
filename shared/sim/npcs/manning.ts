// The manager that keeps routes manned: a group that is short takes from those that matter less.
import { distance } from '../../geometry/vec3.ts';
import type { GroupMarkup } from '../../nav/markup.ts';
import { canGetTo } from './body.ts';
import { isAlive, type Npc, positionOf, type Troupe } from './npc.ts';
import { joinPatrol } from './patrol.ts';

interface Beat {
  readonly group: GroupMarkup;
  readonly priority: number;
  wanted: number;
  manned: number;
  /** The sides that have patrolled it. With none, any may. */
  readonly sides: Set<number>;
}

type Beats = ReadonlyMap<string | undefined, Beat>;

/** Below the priority of any group. */
const SPARE = -1;

function beatsOf({ roster, npcs }: Troupe): Beats {
  const beats = new Map<string | undefined, Beat>();
  const counted = new Map<string | undefined, Beat>();
  for (const { id, priority, manning } of roster.scenario.patrols) {
    const group = roster.groups.get(id);
    // A group that is walked once is a journey, not a route to keep manned.
    if (!group || group.mode === 'once' || group.waypoints.length === 0) continue;
    const beat = { group, priority, wanted: manning ?? 0, manned: 0, sides: new Set<number>() };
    beats.set(id, beat);
    if (manning === undefined) counted.set(id, beat);
  }
  for (const npc of npcs) {
    const first = counted.get(npc.character.patrol);
    if (first && npc.mind.spawner === undefined) first.wanted++;
    beats.get(npc.character.patrol)?.sides.add(npc.side);
    const beat = beats.get(npc.mind.group);
    beat?.sides.add(npc.side);
    if (beat && isAlive(npc)) beat.manned++;
  }
  return beats;
}

/** The priority of what it would leave undone; Infinity if it cannot be spared. */
function costOfTaking(npc: Npc, beats: Beats): number {
  const { mind, brain } = npc;
  if (!isAlive(npc) || mind.order || !brain.canPatrol) return Infinity;
  const beat = beats.get(mind.group);
  if (!beat) return mind.waypoint === undefined ? SPARE : Infinity;
  // Those that a spawner put on a group belong there, however many they are.
  const isExtra =
    beat.manned > beat.wanted && (mind.spawner === undefined || npc.character.patrol !== mind.group);
  return isExtra ? SPARE : beat.priority;
}

/** The nearest of those that are missed least. */
function substituteFor({ npcs, roster }: Troupe, beat: Beat, beats: Beats): Npc | undefined {
  const stops = beat.group.waypoints.flatMap((id) => roster.waypoints.get(id) ?? []);
  const awayOf = (npc: Npc): number =>
    stops.reduce((least, { position }) => Math.min(least, distance(position, positionOf(npc))), Infinity);
  return npcs
    .filter((npc) => npc.mind.group !== beat.group.id && (beat.sides.size === 0 || beat.sides.has(npc.side)))
    .map((npc) => ({ npc, cost: costOfTaking(npc, beats) }))
    .filter(({ cost }) => cost < beat.priority)
    .map((candidate) => ({ ...candidate, away: awayOf(candidate.npc) }))
    .sort((a, b) => a.cost - b.cost || a.away - b.away)
    .find(({ npc }) => canGetTo(npc, stops.at(0)?.position))?.npc;
}

function fill(troupe: Troupe, beat: Beat, beats: Beats, cause: string): void {
  while (beat.manned < beat.wanted) {
    const npc = substituteFor(troupe, beat, beats);
    if (!npc) return;
    const { group } = beat;
    const left = beats.get(npc.mind.group);
    const reason = `${cause}, and ${group.name || group.id} has ${beat.manned} of the ${beat.wanted} it needs`;
    troupe.world.emit({ type: 'reassigned', object: npc.mind.id, target: group.id, reason });
    joinPatrol(npc, group);
    beat.manned++;
    beat.sides.add(npc.side);
    if (!left) continue;
    left.manned--;
    fill(troupe, left, beats, `${npc.mind.name || npc.mind.id} was moved`);
  }
}

export function refillPatrol(troupe: Troupe, group: string | undefined, cause: string): void {
  if (group === undefined) return;
  const beats = beatsOf(troupe);
  const beat = beats.get(group);
  if (beat) fill(troupe, beat, beats, cause);
}

export function refillAllPatrols(troupe: Troupe, cause: string): void {
  const beats = beatsOf(troupe);
  const short = [...beats.values()].filter(({ manned, wanted }) => manned < wanted);
  for (const beat of short.sort((a, b) => b.priority - a.priority)) fill(troupe, beat, beats, cause);
}
