// What is lit in the open brain during a run.
import { create } from 'zustand';
import { sameItems } from '#shared/base/same-items.ts';
import { momentStore } from '../play/store.ts';
import { coalesced } from '../state/watch.ts';
import { setOpenBrain } from './navigation.ts';

interface Thinker {
  readonly npc?: string;
  readonly brain?: string;
  /** Its state and its running nodes. */
  readonly active: readonly string[];
}

const SAMPLE_MS = 50;

/** The watched NPC at the shown time. It changes only when that NPC turns to something else. */
export const useThinker = create<Thinker>(() => ({ active: [] }));

function followThinker(): void {
  const { id, brain, activeNodes = [] } = momentStore.getState().frame?.selected?.detail ?? {};
  const before = useThinker.getState();
  const isSameThinker = id === before.npc && brain === before.brain;
  if (isSameThinker && sameItems(activeNodes, before.active)) return;
  useThinker.setState({ npc: id, brain, active: activeNodes });
  if (!isSameThinker && brain !== undefined) setOpenBrain(brain);
}

export function startFollowingThinker(): void {
  momentStore.subscribe(coalesced(followThinker, SAMPLE_MS));
}
