// The level's markers during a run: NPCs leave their places, what is destroyed goes, and an open gate lies flat.
import { shallow } from 'zustand/shallow';
import type { Frame } from '#shared/sim/recording/frame.ts';
import { type Presence, useLivePresence } from '../state/markers.ts';
import { watch } from '../state/watch.ts';
import { momentStore } from './store.ts';

function presenceIn(frame: Frame | undefined): Map<string, Presence> {
  const presence = new Map<string, Presence>();
  for (const { id } of frame?.npcs ?? []) presence.set(id, 'gone');
  for (const { id, standing, health } of frame?.props ?? []) {
    if (!standing) presence.set(id, health > 0 ? 'lowered' : 'gone');
  }
  return presence;
}

export function startFollowingMarkers(): void {
  watch(
    momentStore,
    (moment) => [moment.frame],
    () => {
      const presence = presenceIn(momentStore.getState().frame);
      if (!shallow(presence, useLivePresence.getState().presence)) useLivePresence.setState({ presence });
    },
  );
}
