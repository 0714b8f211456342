// Keeps lists the same on two threads. An item crosses once, so both sides can tell what changed by identity.
import { transfer } from 'comlink';
import type { BakeInput, BakeSolid } from '#shared/bake/bake-input.ts';
import { NAV_EDIT_LISTS } from '#shared/bake/nav-edits.ts';
import { isShared } from './shared-memory.ts';

const NEW_ITEM = -1;
const LARGE_SOLID_INDICES = 10_000;

export interface ListUpdate<Item> {
  /** For each item, its place in the list before, or `NEW_ITEM` for the next of `added`. */
  readonly sources: Int32Array;
  readonly added: readonly Item[];
}

export function listUpdate<Item>(before: readonly Item[], after: readonly Item[]): ListUpdate<Item> {
  const sources = new Int32Array(after.length);
  const added: Item[] = [];
  let displaced: Map<Item, number> | undefined;
  after.forEach((item, index) => {
    if (before[index] === item) {
      sources[index] = index;
      return;
    }
    displaced ??= displacedItems(before, after);
    sources[index] = displaced.get(item) ?? NEW_ITEM;
    if (sources[index] === NEW_ITEM) added.push(item);
  });
  return { sources, added };
}

function displacedItems<Item>(before: readonly Item[], after: readonly Item[]): Map<Item, number> {
  const places = new Map<Item, number>();
  before.forEach((item, index) => after[index] !== item && places.set(item, index));
  return places;
}

export function updatedList<Item>(before: readonly Item[], { sources, added }: ListUpdate<Item>): Item[] {
  let taken = 0;
  return Array.from(sources, (source) => (source === NEW_ITEM ? added[taken++] : before[source]));
}

export const BAKE_LISTS = ['solids', 'blockers', ...NAV_EDIT_LISTS] as const;

export interface InputUpdate extends Pick<BakeInput, 'agents' | 'settings'> {
  /** In the order of `BAKE_LISTS`. */
  readonly lists: readonly ListUpdate<unknown>[];
}

export function inputUpdate(before: BakeInput | undefined, after: BakeInput): InputUpdate {
  const lists = BAKE_LISTS.map((name) => listUpdate<unknown>(before?.[name] ?? [], after[name] ?? []));
  // Copying a large solid and handing the copy over takes a fraction of the time that posting it does.
  const solids = lists[0] as ListUpdate<BakeSolid>;
  const buffers: ArrayBuffer[] = [];
  const added = solids.added.map((solid) => {
    if (solid.indices.length <= LARGE_SOLID_INDICES || isShared(solid.indices)) return solid;
    const copy = { ...solid, positions: solid.positions.slice(), indices: solid.indices.slice() };
    buffers.push(copy.positions.buffer, copy.indices.buffer);
    return copy;
  });
  return transfer(
    { agents: after.agents, settings: after.settings, lists: lists.with(0, { ...solids, added }) },
    buffers,
  );
}

export function updatedInput(before: BakeInput | undefined, { lists, ...rest }: InputUpdate): BakeInput {
  const entries = BAKE_LISTS.map((name, index) => [
    name,
    updatedList<unknown>(before?.[name] ?? [], lists[index]),
  ]);
  return { ...rest, ...Object.fromEntries(entries) } as BakeInput;
}
