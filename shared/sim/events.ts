import type { Vec3 } from '../geometry/vec3.ts';
import type { HitLocation } from './npcs/specs.ts';

export const EVENT_TYPES = [
  // NPCs
  'spawned',
  'arrived',
  'state',
  'alert',
  'noticed',
  'fired',
  'hit',
  'died',
  'reassigned',
  'ordered',
  'animation',
  'emitted',
  // Flocks
  'scattered',
  // Weapons
  'impact',
  'reloading',
  'empty',
  'equipped',
  // The player's body
  'stepped',
  'jumped',
  'landed',
  'refused',
  // Scripts
  'printed',
  'script-error',
  'won',
  'lost',
  // Movement
  'path',
  'link',
  'stuck',
  // Destructibles, gates and wiring
  'damaged',
  'ignited',
  'burnt-out',
  'exploded',
  'destroyed',
  'dropped',
  'picked-up',
  'respawned',
  'opened',
  'closed',
  'entered',
  'left',
  'used',
  'signalled',
] as const;

export type EventType = (typeof EVENT_TYPES)[number];

/** What a script's `on_event` is told of. The rest would feed a script its own output. */
export const HEARD_EVENT_TYPES: readonly EventType[] = EVENT_TYPES.filter(
  (type) => type !== 'printed' && type !== 'script-error',
);

/** What the AI wants otherwise than a clip's own defaults. */
export interface ClipOverrides {
  /** It cuts in, or follows the clip that is playing. */
  readonly start?: 'now' | 'wait';
  /** Seconds. */
  readonly blend?: number;
  readonly loop?: boolean;
  /** Multiplies the clip's own. */
  readonly speed?: number;
}

export interface SimEvent {
  /** Seconds from the start. */
  readonly time: number;
  readonly type: EventType;
  /** The id of what it happened to, or of who did it. */
  readonly object: string;
  /** What it was aimed at: the waypoint reached, the state entered, the NPC shot at. */
  readonly target?: string;
  /** Why, in words for the designer. */
  readonly reason?: string;
  /** The id of who or what caused it. */
  readonly source?: string;
  /** Of an NPC's death: the player or the NPC who began the chain that led to it. */
  readonly actor?: string;
  readonly position?: Vec3;
  /** Where the push that destroyed it came from. `amount` is its speed. */
  readonly from?: Vec3;
  /** The other end of a shot, a link or a path. */
  readonly to?: Vec3;
  readonly amount?: number;
  /** Of a script, from 1. */
  readonly line?: number;
  /** Of a hit or a death: the part of the body, and the level unit vector that the blow pushes along. */
  readonly location?: HitLocation;
  readonly direction?: Vec3;
  /** Of an `animation`. */
  readonly overrides?: ClipOverrides;
  /** The id of the weapon that it came of. */
  readonly weapon?: string;
  /** Of the surface at an `impact`, toward the side that was hit. */
  readonly normal?: Vec3;
}

/** The reason of a `state` event by which an NPC has entered nothing. */
export const RENAMED = 'the state was renamed';
