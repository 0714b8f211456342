import { destructible } from '#shared/kinds/destructible.ts';
import { fire } from '#shared/kinds/fire.ts';
import { gate } from '#shared/kinds/gate.ts';
import { LAB_PAGE } from '../lab/state.ts';
import { propModels } from '../models/libraries.ts';
import { hasRun, usePlay } from '../play/store.ts';
import { type Presence, setPresence } from '../state/markers.ts';
import { allOf, valuesOf, watchObjects } from '../state/object-values.ts';
import { useSession } from '../state/session.ts';
import { watch } from '../state/watch.ts';
import { startPreviewingChains } from './chain/preview.ts';
import { prepareDebris } from './debris/flights.ts';
import { startAnimatingSelectedFires } from './effects/level-show.ts';
import { startLoadingModels } from './models/load-models.ts';
import { allWithModels } from './models/users.ts';

/** A run and the search lab each say for themselves which gates are open. */
function showPresence(): void {
  const presence = new Map<string, Presence>();
  const gates = hasRun() || useSession.getState().page === LAB_PAGE ? [] : allOf(gate);
  for (const object of gates) {
    if (valuesOf(gate, object).open) presence.set(object.id, 'lowered');
  }
  for (const { id } of allOf(fire)) presence.set(id, 'replaced');
  for (const object of allWithModels()) {
    if (propModels.loaded(valuesOf(destructible, object).model)) presence.set(object.id, 'replaced');
  }
  setPresence('level', presence);
}

export function startDestruction(): void {
  watchObjects(() => [allOf(gate), allOf(fire), allWithModels()], showPresence);
  watch(useSession, (session) => [session.page], showPresence);
  watch(usePlay, (play) => [play.status], showPresence);
  propModels.store.subscribe(showPresence);
  watch(usePlay, (play) => [play.stage], prepareDebris);
  startPreviewingChains();
  startLoadingModels();
  startAnimatingSelectedFires();
}
