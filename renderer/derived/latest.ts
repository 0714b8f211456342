import { reportError } from '../state/notices.ts';
import { WorkerStopped } from '../workers/worker-client.ts';

/**
 * Gives a function that runs `task`, never twice at once. Calls made meanwhile cause one more run, and make
 * `isOvertaken` true for the one under way, so that it can drop its result.
 */
export function latestOnly(task: (isOvertaken: () => boolean) => Promise<void>): () => void {
  let isRunning = false;
  let isDue = false;
  const runWhileDue = async (): Promise<void> => {
    isRunning = true;
    while (isDue) {
      isDue = false;
      await task(() => isDue).catch((error: unknown) => error instanceof WorkerStopped || reportError(error));
    }
    isRunning = false;
  };
  return () => {
    isDue = true;
    if (!isRunning) void runWhileDue();
  };
}
