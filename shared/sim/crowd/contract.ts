import type { Vec3 } from '../../geometry/vec3.ts';
import type { GraphId, SearchOptions } from '../../search/path-graph.ts';
import type { Part } from '../part.ts';

export interface WalkerSpec {
  /** What its events name as their `object`. */
  readonly id: string;
  /** The agent whose mesh it walks on, which gives its radius and height. */
  readonly agent: string;
  /** What its paths are found on. Omitted: the mesh. */
  readonly graph?: GraphId;
  readonly position: Vec3;
  /** Yaw in degrees. */
  readonly rotation: number;
  /** Metres a second, each second. */
  readonly acceleration: number;
  /** Degrees a second. */
  readonly turnRate: number;
  /** The weights of the steering behaviours. 1 is usual and 0 switches one off. */
  readonly steering: { readonly separation: number; readonly avoidance: number; readonly cohesion: number };
  /** It keeps together with the walkers that have the same number. Omitted: with none. */
  readonly flock?: number;
  /** The damage a second that it does to a destructible in its way. Omitted: it never breaks through. */
  readonly breaking?: number;
}

export interface Move {
  readonly goal: Vec3;
  /** Metres a second. */
  readonly speed: number;
  /** It has arrived this near the goal. Omitted: on the spot, or as near as others standing there allow. */
  readonly within?: number;
  /** It does not brake for the goal, since another move will follow. */
  readonly passThrough?: boolean;
  /** The yaw that it turns to once there. It has arrived when it has turned. */
  readonly facing?: number;
  /** The higher is searched for sooner. */
  readonly priority?: number;
}

export type Arrival = Pick<Move, 'within' | 'passThrough' | 'facing'>;

/**
 * `unreachable` waits, and sets off by itself when a route opens. `stuck` has been reported, and keeps trying.
 * `breaking` stands at a destructible and damages it.
 */
export type WalkStatus =
  'idle' | 'planning' | 'walking' | 'on-link' | 'breaking' | 'arrived' | 'unreachable' | 'stuck';

/** A link that is being taken. */
export interface LinkView {
  readonly id: string;
  readonly traversal: string;
  /** The link's animation token, if it has one. */
  readonly animation?: string;
  /** Of a climb or a ladder, and of a flight. */
  readonly phase?: 'up' | 'down' | 'take-off' | 'land';
  readonly from: Vec3;
  readonly to: Vec3;
  /** How long it takes, and how much of that has passed, from 0 to 1. */
  readonly seconds: number;
  readonly progress: number;
}

/** Enough to run the search behind a move again. */
export interface PathQuery {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly agent: string;
  readonly graph: GraphId;
  readonly options: SearchOptions;
}

/** Moves bodies over the mesh. A walker is known by the index that `add` gave, which is never reused. */
export interface Crowd extends Part {
  readonly count: number;
  /** x, y, z of each walker's feet. The arrays are replaced when they grow, so do not keep them. */
  readonly positions: Float64Array;
  /** x, z of the unit vector that each walker faces along. */
  readonly headings: Float64Array;
  /** x, z of each walker's velocity. */
  readonly velocities: Float64Array;
  /** x, z of what is left of each walker's shoves, which moves it besides its velocity. */
  readonly shoves: Float64Array;
  add(spec: WalkerSpec): number;
  /** Changes how it moves, but not where it is. */
  tune(walker: number, spec: WalkerSpec): void;
  /** It stays where it is, and is in nobody's way. */
  retire(walker: number): void;
  isRetired(walker: number): boolean;
  idOf(walker: number): string;
  move(walker: number, move: Move): void;
  setSpeed(walker: number, speed: number): void;
  /** Brakes, and gives up its move. */
  stop(walker: number): void;
  /** Turns toward a direction seen from above, and keeps to it while walking, until `faceForward`. */
  face(walker: number, x: number, z: number): void;
  faceForward(walker: number): void;
  /** Adds to its velocity, in metres a second. It stays on the mesh. */
  shove(walker: number, x: number, z: number): void;
  statusOf(walker: number): WalkStatus;
  linkOf(walker: number): LinkView | undefined;
  /** What is left of its path, from where it stands. */
  pathOf(walker: number): Vec3[];
  /** Of the path that it was last given. A `path` event tells of each. */
  queryOf(walker: number): PathQuery | undefined;
  /** Writes the walkers within a distance, seen from above, into `found`, and returns how many. Never a retired one. */
  near(x: number, z: number, radius: number, found: Int32Array): number;
}
