import { useCallback, useRef, useSyncExternalStore } from 'react';
import { coalesced, type Watchable } from '../state/watch.ts';

const SAMPLE_MS = 120;

/** Reads a store that changes every frame, but renders only a few times a second. */
export function useSampled<State>(store: Watchable<State>): State {
  const sample = useRef<State>(undefined);
  const subscribe = useCallback(
    (render: () => void) => {
      const takeSample = (): void => {
        sample.current = store.getState();
        render();
      };
      takeSample();
      return store.subscribe(coalesced(takeSample, SAMPLE_MS));
    },
    [store],
  );
  return useSyncExternalStore(subscribe, () => (sample.current ??= store.getState()));
}
