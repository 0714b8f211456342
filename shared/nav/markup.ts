// What the designer placed, as a game receives it: defaults and prefabs applied, references checked.
import type { Vec3 } from '../geometry/vec3.ts';

interface Named {
  readonly id: string;
  /** Empty when the designer gave none. */
  readonly name: string;
}

interface Placed extends Named {
  /** The centre of its base. */
  readonly position: Vec3;
  /** Yaw in degrees: 0 faces +Z, 90 faces +X. */
  readonly rotation: number;
}

export type MarkupValue = string | number | boolean;

/** `do` names the command; the other keys are its arguments, as in `{ do: 'wait', seconds: 3 }`. */
export interface WaypointCommand {
  readonly do: string;
  readonly [argument: string]: MarkupValue;
}

export interface WaypointMarkup extends Placed {
  readonly tags: readonly string[];
  readonly info: Readonly<Record<string, MarkupValue>>;
  readonly commands: readonly WaypointCommand[];
}

export const GROUP_MODES = ['loop', 'ping-pong', 'once', 'random'] as const;
export type GroupMode = (typeof GROUP_MODES)[number];

export interface GroupMarkup extends Named {
  /** Waypoint ids, in walking order. */
  readonly waypoints: readonly string[];
  readonly mode: GroupMode;
}

export interface NpcMarkup extends Placed {
  readonly prefab?: string;
  /** The id of the agent whose mesh it walks on. */
  readonly agent: string;
  readonly faction?: string;
  /** Metres a second. */
  readonly speed: number;
  /** A group id. */
  readonly patrol?: string;
  /** A waypoint id. */
  readonly start?: string;
}

export interface DestructibleMarkup extends Placed {
  readonly prefab: string;
  readonly size: Vec3;
  readonly health: number;
  readonly flammable: boolean;
  readonly blast?: { readonly radius: number; readonly damage: number };
}

export const COVER_HEIGHTS = ['low', 'high'] as const;
export const PEEK_SIDES = ['left', 'right', 'over'] as const;

/** A place to hide. It protects from the direction that it faces. */
export interface CoverMarkup extends Placed {
  /** `low` hides someone who crouches, and `high` someone who stands. */
  readonly height: (typeof COVER_HEIGHTS)[number];
  /** Where someone who faces the cover can look out. */
  readonly peek: readonly (typeof PEEK_SIDES)[number][];
  /** The destructible or gate that gives the cover, which goes with it. */
  readonly object?: string;
}

export interface GateMarkup extends Placed {
  readonly size: Vec3;
  /** How it starts. */
  readonly open: boolean;
  /** The id of the pickup without which the player cannot move it. */
  readonly key?: string;
}

export const ITEM_TYPES = ['weapon', 'ammunition', 'health', 'key', 'note', 'loot'] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

export interface PickupMarkup extends Placed {
  readonly item: ItemType;
  /** The id of the weapon that it is, or that its ammunition fits. */
  readonly weapon?: string;
  /** Shots, or points of health. Omitted: the usual for what it is. */
  readonly amount?: number;
  readonly text: string;
  /** Seconds until it is back. Omitted: never. */
  readonly respawn?: number;
  /** The destructible or NPC that holds it, and leaves it behind. */
  readonly holder?: string;
}

export interface Markup {
  readonly waypoints: readonly WaypointMarkup[];
  readonly groups: readonly GroupMarkup[];
  readonly npcs: readonly NpcMarkup[];
  readonly destructibles: readonly DestructibleMarkup[];
  readonly cover: readonly CoverMarkup[];
  readonly gates: readonly GateMarkup[];
  readonly pickups: readonly PickupMarkup[];
}

export const EMPTY_MARKUP: Markup = {
  waypoints: [],
  groups: [],
  npcs: [],
  destructibles: [],
  cover: [],
  gates: [],
  pickups: [],
};
