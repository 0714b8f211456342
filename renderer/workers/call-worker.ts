import { useApp } from '../state/app.ts';
import { Cancelled } from '../state/notices.ts';
import { type WorkerClient, WorkerStopped } from './worker-client.ts';

/** Shows the call as long work that can be cancelled. */
export async function callWorker<Api, Result>(
  label: string,
  client: WorkerClient<Api>,
  use: Parameters<typeof client.call<Result>>[0],
): Promise<Result> {
  useApp.setState({ activity: { label, cancel: () => client.stop() } });
  try {
    return await client.call(use);
  } catch (error) {
    throw error instanceof WorkerStopped ? new Cancelled() : error;
  } finally {
    useApp.setState({ activity: undefined });
  }
}
