/**
 * A part of the simulation. After `restore`, it must go on exactly as the part that gave the snapshot did,
 * so whatever is not in the snapshot may only be a cache that cannot change a result.
 */
export interface Part<State = unknown> {
  step(): void;
  /** Plain data (numbers, text, arrays, typed arrays, objects) that shares nothing changeable with the part. */
  snapshot(): State;
  /** Leaves `state` as it was, so that it can be restored again. */
  restore(state: State): void;
}
