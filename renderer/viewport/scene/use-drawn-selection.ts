import { useUnhurried } from '../../state/catching-up.ts';
import { useSession } from '../../state/session.ts';

/** The selection. A very large one comes a moment late, so that it is not drawn in the task that selects. */
export function useDrawnSelection(): ReadonlySet<string> {
  return useUnhurried(useSession, (session) => session.selection);
}
