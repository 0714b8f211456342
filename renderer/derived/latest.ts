import { reportError } from '../state/notices.ts';
import { WorkerStopped } from '../workers/worker-client.ts';

/**
 * Gives a function that runs `task`, never twice at once. Calls made meanwhile cause one more run, and make
 * `isOvertaken` true for the one under way, so that it can drop its result.
 * A task that `sharesWorker` is run again when that worker is stopped, since another job was meant.
 */
export function latestOnly(
  task: (isOvertaken: () => boolean) => Promise<void>,
  { sharesWorker = false } = {},
): () => void {
  let isRunning = false;
  let isDue = false;
  const recover = (error: unknown): void => {
    if (!(error instanceof WorkerStopped)) reportError(error);
    else if (sharesWorker) isDue = true;
  };
  const runWhileDue = async (): Promise<void> => {
    isRunning = true;
    while (isDue) {
      isDue = false;
      await task(() => isDue).catch(recover);
    }
    isRunning = false;
  };
  return () => {
    isDue = true;
    if (!isRunning) void runWhileDue();
  };
}
