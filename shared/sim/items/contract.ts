// What lies about to be picked up, and what the player carries.
import type { Vec3 } from '../../geometry/vec3.ts';
import type { Part } from '../part.ts';

export const ITEM_TYPES = ['weapon', 'ammunition', 'health', 'key', 'note'] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

export interface LyingItem {
  readonly id: string;
  readonly type: ItemType;
  readonly position: Vec3;
  readonly color: string;
}

export interface CarriedWeapon {
  /** An id in the scenario's weapons. */
  readonly id: string;
  /** Shots in the magazine, and beside it. */
  readonly loaded: number;
  readonly spare: number;
}

/** A key or a note. */
export interface CarriedItem {
  readonly id: string;
  readonly type: ItemType;
  readonly name: string;
  /** What the inventory says of it, or what the note says. */
  readonly text: string;
  /** Seconds from the start. */
  readonly takenAt: number;
}

/** A new object after each change. */
export interface ItemsView {
  readonly lying: readonly LyingItem[];
  /** In the order that they were taken. */
  readonly weapons: readonly CarriedWeapon[];
  readonly carried: readonly CarriedItem[];
}

/** In its step, the player takes what it touches. */
export interface Items extends Part {
  view(): ItemsView;
  /** Adds a weapon to those carried, or replaces the one of that id. */
  setWeapon(weapon: CarriedWeapon): void;
  /** The name of the key that a gate needs and that the player lacks. */
  missingKey(gate: string): string | undefined;
}
