// What an entry of the library declares. The editor's palette and the reference are made from it.
import type { Npc } from '../npc.ts';
import type { ActionOf, BranchOf, ConditionOf, EntryOf, FlatNodeOf } from './brain.ts';
import type { Parameters } from './parameters.ts';

export type Entry = EntryOf<Npc>;
export type FlatNode = FlatNodeOf<Npc>;

export function condition<const Declared extends Parameters>(
  entry: Omit<ConditionOf<Npc, Declared>, 'role'>,
): ConditionOf<Npc> {
  return { role: 'condition', ...entry };
}

export function action<const Declared extends Parameters>(
  entry: Omit<ActionOf<Npc, Declared>, 'role'>,
): ActionOf<Npc> {
  return { role: 'action', ...entry };
}

export function branch<const Declared extends Parameters>(entry: BranchOf<Npc, Declared>): BranchOf<Npc> {
  return entry;
}
