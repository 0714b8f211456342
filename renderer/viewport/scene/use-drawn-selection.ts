import { useDeferredValue } from 'react';
import { useSession } from '../../state/session.ts';

const MOST_DRAWN_AT_ONCE = 500;
const NOTHING: ReadonlySet<string> = new Set();

/** The selection. A very large one comes a moment late, so that it is not drawn in the task that selects. */
export function useDrawnSelection(): ReadonlySet<string> {
  const selection = useSession((session) => session.selection);
  const large = selection.size > MOST_DRAWN_AT_ONCE ? selection : undefined;
  const deferred = useDeferredValue(large);
  return large ? (deferred ?? NOTHING) : selection;
}
