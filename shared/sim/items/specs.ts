import type { ItemType, PickupMarkup } from '../../nav/markup.ts';

export interface PickupSpec extends PickupMarkup {
  readonly color: string;
}

export interface ItemScenario {
  readonly pickups: readonly PickupSpec[];
}

export const NO_ITEMS: ItemScenario = { pickups: [] };

/** They have an amount, and may come back. The rest are kept for good. */
export const RESPAWNING: readonly ItemType[] = ['weapon', 'ammunition', 'health'];

/** Of what is dropped. The built-in prefabs have the same. */
export const ITEM_COLORS: Readonly<Record<ItemType, string>> = {
  weapon: '#7fb2e5',
  ammunition: '#e0834a',
  health: '#6fcf8b',
  key: '#f2d15c',
  note: '#e8e2d0',
  loot: '#c79be8',
};
