/**
 * Everything one search did. A visit is one entry on the open list; a node that is reached again more
 * cheaply gets a new visit. All arrays but `order` have one entry a visit (`positions` has three).
 *
 * After `step` expansions, a visit is on the open list while `openedAt <= step < closedAt`.
 */
export interface SearchTrace {
  readonly positions: Float32Array;
  readonly g: Float32Array;
  /** The estimate as it entered f, weight included: f = g + h. */
  readonly h: Float32Array;
  /** The visit that this one was reached from; −1 for the start. */
  readonly parents: Int32Array;
  /** The polygon that expanding this visit looks across; for a link, the one that it sets off from. */
  readonly polygons: Int32Array;
  /** How many expansions had been made once it was on the open list: 0 for the start. */
  readonly openedAt: Uint32Array;
  /** How many had been made once it was expanded or replaced; `NEVER_CLOSED` if it stayed open. */
  readonly closedAt: Uint32Array;
  /** The visits that were expanded, in order. */
  readonly order: Uint32Array;
}

export const NEVER_CLOSED = 0xffffffff;
