import { type Remote, wrap } from 'comlink';

/** The worker was ended on purpose while a call to it was waiting. */
export class WorkerStopped extends Error {}

/** A worker that starts when it is first needed, and again after it has crashed or been stopped. */
export class WorkerClient<Api> {
  readonly #start: () => Worker;
  readonly #waiting = new Set<(error: Error) => void>();
  #running: { worker: Worker; remote: Remote<Api> } | undefined;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  call<Result>(use: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      use(this.#ensureRunning().remote)
        .finally(() => this.#waiting.delete(reject))
        .then(resolve, reject);
    });
  }

  stop(reason: Error = new WorkerStopped()): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }

  #ensureRunning(): { remote: Remote<Api> } {
    if (!this.#running) {
      const worker = this.#start();
      worker.addEventListener('error', (event) => this.stop(crashOf(event)));
      this.#running = { worker, remote: wrap<Api>(worker) };
    }
    return this.#running;
  }
}

export function crashOf(event: ErrorEvent): Error {
  return new Error(`A background worker stopped: ${event.message || 'it could not be started.'}`);
}
