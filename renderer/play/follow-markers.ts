// The level's markers during a run: NPCs and pickups leave their places, what is destroyed goes, and an open gate lies flat.
import type { Frame } from '#shared/sim/recording/frame.ts';
import { type Presence, setPresence } from '../state/markers.ts';
import { watch } from '../state/watch.ts';
import { momentStore, usePlay } from './store.ts';

function presenceIn(frame: Frame | undefined): Map<string, Presence> {
  const presence = new Map<string, Presence>();
  for (const { id } of frame?.npcs ?? []) presence.set(id, 'gone');
  for (const { id } of (frame && usePlay.getState().stage?.scenario.pickups) ?? []) presence.set(id, 'gone');
  // Its marker is a figure, and would pass for a second player.
  for (const { id } of (frame?.body && usePlay.getState().scenario?.playerStarts) ?? [])
    presence.set(id, 'gone');
  for (const { id, standing, health } of frame?.props ?? []) {
    if (!standing) presence.set(id, health > 0 ? 'lowered' : 'gone');
  }
  return presence;
}

export function startFollowingMarkers(): void {
  watch(
    momentStore,
    // NPCs only ever join the list.
    ({ frame }) => [frame?.props, frame?.npcs.length, frame?.body !== undefined, usePlay.getState().stage],
    () => setPresence('run', presenceIn(momentStore.getState().frame)),
  );
}
