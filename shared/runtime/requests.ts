import type { Vec3 } from '../geometry/vec3.ts';
import type { MeshNavigator } from '../search/mesh-navigator.ts';
import { PathQueue } from '../search/path-queue.ts';
import type { PathResult } from '../search/path-result.ts';
import type { PathOptions } from './queries.ts';

export interface RequestOptions extends PathOptions {
  /** The higher is searched first, and among equals the earlier. Omitted: 0. */
  readonly priority?: number;
}

/** A path that has been asked for. */
export interface PathTicket {
  /** Undefined until an `update` has finished its search. */
  readonly result: PathResult | undefined;
  /** It then gets no result. Once it has one, this does nothing. */
  cancel(): void;
}

interface Waiting {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly options: RequestOptions;
  readonly ticket: PathTicket & { result: PathResult | undefined };
  /** What the queue knows it by. */
  number: number;
}

/** A queue whose requests outlive the pack that they were made on. */
export class Requests {
  private queue: PathQueue;
  private waiting = new Map<number, Waiting>();

  constructor(navigator: MeshNavigator) {
    this.queue = new PathQueue(navigator);
  }

  add(from: Vec3, to: Vec3, options: RequestOptions): PathTicket {
    const cancel = (): void => {
      if (this.waiting.get(request.number) !== request) return;
      this.waiting.delete(request.number);
      this.queue.cancel(request.number);
    };
    const ticket = { result: undefined, cancel };
    const request: Waiting = { from: [...from], to: [...to], options: { ...options }, ticket, number: 0 };
    request.number = enqueue(this.queue, request);
    this.waiting.set(request.number, request);
    return request.ticket;
  }

  /** Gives those that it has answered. */
  update(budget: number): PathTicket[] {
    return this.queue.update(budget).answers.flatMap(({ ticket: number, result }) => {
      const ticket = this.waiting.get(number)?.ticket;
      if (!ticket) return [];
      this.waiting.delete(number);
      ticket.result = result;
      return ticket;
    });
  }

  /** Throws a `RangeError`, and changes nothing, if a request names an agent that the new level lacks. */
  moveTo(navigator: MeshNavigator): void {
    const queue = new PathQueue(navigator);
    const moved = new Map([...this.waiting.values()].map((request) => [enqueue(queue, request), request]));
    for (const [number, request] of moved) request.number = number;
    this.queue = queue;
    this.waiting = moved;
  }
}

function enqueue(
  queue: PathQueue,
  { from, to, options: { graph, agent, priority, ...options } }: Waiting,
): number {
  return queue.request({ from, to, graph, agent, priority, options });
}
