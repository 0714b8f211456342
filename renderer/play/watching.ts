// Choosing what to look at in a run.
import { pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { findObject } from '#shared/level/object-index.ts';
import { ticksIn } from '#shared/sim/clock.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { flyTo, frameSelection } from '../actions/framing.ts';
import { openSearch } from '../lab/open-search.ts';
import { currentLevel } from '../state/document.ts';
import { placementOf } from '../state/markers.ts';
import { select } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { playClient } from './client.ts';
import { pause, seekJustAfter } from './run.ts';
import { logStore, momentStore, usePlay } from './store.ts';
import { nameOf } from './wording.ts';

export function showPlayPage(): void {
  useSession.setState({ page: 'play' });
}

/** -1 if it is no NPC, or has not spawned by the shown time. */
export function npcIndexOf(id: string | undefined): number {
  return momentStore.getState().frame?.npcs.findIndex((npc) => npc.id === id) ?? -1;
}

/** Shows an NPC's live state. The level's own selection is emptied, so that Delete cannot take the NPC with it. */
export function watchNpc(id: string): void {
  select([]);
  usePlay.setState({ selected: id });
  showPlayPage();
}

/** An NPC is watched, and anything else of the level is selected. */
export function showObject(id: string): void {
  if (findObject(currentLevel(), id) && npcIndexOf(id) < 0) select([id]);
  else watchNpc(id);
}

function placeOf(id: string): Vec3 | undefined {
  const { frame } = momentStore.getState();
  const npc = npcIndexOf(id);
  if (frame && npc >= 0) return pointAt(frame.poses.positions, npc);
  const object = findObject(currentLevel(), id);
  return object && placementOf(object)?.position;
}

export function flyToObject(id: string): void {
  const place = placeOf(id);
  if (place) flyTo(place);
}

/** A watched NPC is framed where it is now, unless something else is selected. */
export function frameWatchedOrSelection(): void {
  const { selected } = usePlay.getState();
  const isAlone = [...useSession.getState().selection].every((id) => id === selected);
  if (selected !== undefined && isAlone && npcIndexOf(selected) >= 0) flyToObject(selected);
  else frameSelection();
}

/** Winds to an event, and turns the camera to where it happened. */
export function visitEvent({ time, object, position }: SimEvent): void {
  seekJustAfter(time);
  showObject(object);
  if (position) flyTo(position);
  else flyToObject(object);
}

/** The `path` event behind the move that an NPC is making at the shown time. */
export function lastPathOf(id: string): SimEvent | undefined {
  const tick = momentStore.getState().frame?.tick ?? 0;
  const marks = logStore.getState().lanes.byObject.get(id)?.marks;
  return marks?.findLast(({ type, time }) => type === 'path' && ticksIn(time) < tick);
}

/** Pauses at a `path` event, and replays its search under the conditions of that moment. */
export async function openSearchBehind({ object, time }: SimEvent): Promise<void> {
  pause();
  const search = await playClient.call((worker) => worker.searchBehind(object, ticksIn(time)));
  seekJustAfter(time);
  if (!search) throw new Error(`${nameOf(object)} made no search at ${time} s.`);
  openSearch(search);
}
