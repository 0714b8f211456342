// After a change to thousands of objects, what only shows them catches up one at a time, each in a task of its own.
import { useSyncExternalStore } from 'react';
import { memoize } from '#shared/base/memoize.ts';
import { attempt } from './notices.ts';
import { nextTask } from './slices.ts';
import type { Watchable } from './watch.ts';

const MOST_SHOWN_AT_ONCE = 500;

const waiting = new Set<() => void>();
let isCatchingUp = false;

async function catchUp(): Promise<void> {
  isCatchingUp = true;
  await nextTask();
  // A set's loop also reaches what is added meanwhile.
  for (const update of waiting) {
    waiting.delete(update);
    attempt(update);
    await nextTask();
  }
  isCatchingUp = false;
}

/** To be called before a store tells of a change to this many objects. */
export function announceChange(objectCount: number): void {
  if (objectCount > MOST_SHOWN_AT_ONCE && !isCatchingUp) void catchUp();
}

/** Gives a function that calls `update` at once or, after a large change, when its turn comes. */
export function unhurried(update: () => void): () => void {
  return () => (isCatchingUp ? void waiting.add(update) : update());
}

const subscriberTo = memoize(
  (store: Watchable<unknown>) => (listener: () => void) => store.subscribe(unhurried(listener)),
);

/** As a store's own hook, but it may come a moment late after a large change. */
export function useUnhurried<State, Part>(store: Watchable<State>, select: (state: State) => Part): Part {
  return useSyncExternalStore(subscriberTo(store), () => select(store.getState()));
}
