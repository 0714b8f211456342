// What lies about to be picked up, and what the player carries.
import type { Vec3 } from '../../geometry/vec3.ts';
import type { ItemType } from '../../nav/markup.ts';
import type { Part } from '../part.ts';

export type { ItemType };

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

/** A key, a note or loot. */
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
  /** The same as in the view, without the cost of listing what lies about. */
  readonly weapons: readonly CarriedWeapon[];
  /** Adds a weapon to those carried, or replaces the one of that id. */
  setWeapon(weapon: CarriedWeapon): void;
  /** The name of the key that a gate needs and that the player lacks. */
  missingKey(gate: string): string | undefined;
  /** Lays out what a destructible or an NPC held, round the place where it ended. */
  spill(holder: string, position: Vec3): void;
}
