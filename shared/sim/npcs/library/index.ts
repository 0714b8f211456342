import type { Entry } from '../brains/entry.ts';
import { BLACKBOARD_ENTRIES } from './blackboard.ts';
import { BRANCHES } from './branches.ts';
import { COMBAT_ENTRIES } from './combat.ts';
import { COVER_ENTRIES } from './cover.ts';
import { DUTY_ENTRIES } from './duty.ts';
import { MOVEMENT_ENTRIES } from './movement.ts';
import { SCRIPTED_ENTRIES } from './scripted.ts';
import { SENSE_ENTRIES } from './senses.ts';

export interface LibrarySection {
  readonly label: string;
  readonly entries: readonly Entry[];
}

/** Everything that a brain can be made of, in the order of the palette and the reference. */
export const LIBRARY: readonly LibrarySection[] = [
  { label: 'Trees', entries: BRANCHES },
  { label: 'Patrols and orders', entries: DUTY_ENTRIES },
  { label: 'Moving and waiting', entries: MOVEMENT_ENTRIES },
  { label: 'Senses', entries: SENSE_ENTRIES },
  { label: 'Combat', entries: COMBAT_ENTRIES },
  { label: 'Cover', entries: COVER_ENTRIES },
  { label: 'Logic and signals', entries: BLACKBOARD_ENTRIES },
  { label: 'Scripts', entries: SCRIPTED_ENTRIES },
];

const BY_ID = new Map(LIBRARY.flatMap(({ entries }) => entries.map((entry) => [entry.id, entry])));

export function entryOf(type: string): Entry | undefined {
  return BY_ID.get(type);
}
