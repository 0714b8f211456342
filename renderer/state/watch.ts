import { shallow } from 'zustand/shallow';

export interface Watchable<State> {
  getState(): State;
  subscribe(listener: (state: State, previous: State) => void): () => void;
}

/** Calls `listener` when what `select` picks out changes. */
export function watch<State>(
  store: Watchable<State>,
  select: (state: State) => readonly unknown[],
  listener: () => void,
): () => void {
  return store.subscribe((state, previous) => {
    if (!shallow(select(state), select(previous))) listener();
  });
}

/** Calls `listener` on any change to any of the stores. */
export function watchAll(stores: readonly Watchable<unknown>[], listener: () => void): () => void {
  const stops = stores.map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

/** A function that runs `task` once, `delay` ms after the first of any burst of calls. */
export function coalesced(task: () => void, delay = 0): () => void {
  let pending = false;
  return () => {
    if (pending) return;
    pending = true;
    setTimeout(() => {
      pending = false;
      task();
    }, delay);
  };
}
