import { BakeTooLargeError } from './bake-cost.ts';
import type { TileReply, TileRequest, TileWorker } from './tile-worker.ts';
import type { BakedTile } from './tile.ts';

interface Awaited {
  /** Posting gives a request's buffers away, so sending it again means making it again. */
  readonly makeRequest: () => TileRequest;
  readonly resolve: (tiles: readonly BakedTile[]) => void;
  readonly reject: (error: Error) => void;
}

interface Member {
  readonly worker: TileWorker;
  /** Its unanswered requests, oldest first. */
  readonly awaited: Awaited[];
}

/** Starts workers as they are needed, and drops any that has failed: its WASM heap cannot be trusted. */
export class WorkerPool {
  readonly size: number;
  private readonly startWorker: () => TileWorker;
  private readonly members = new Set<Member>();

  constructor(size: number, startWorker: () => TileWorker) {
    this.size = size;
    this.startWorker = startWorker;
  }

  /** Has up to `count` workers load now rather than at their first request. */
  warmUp(count: number): void {
    while (this.members.size < Math.min(count, this.size)) this.addMember();
  }

  run(makeRequest: () => TileRequest): Promise<readonly BakedTile[]> {
    return new Promise((resolve, reject) => {
      const request = makeRequest();
      const buffers = request.flatMap((job) => [
        job.triangles.buffer,
        job.blocksOnly.buffer,
        job.sealedFrom.buffer,
      ]);
      const member = this.leastBusy();
      member.worker.post(request, buffers);
      member.awaited.push({ makeRequest, resolve, reject });
    });
  }

  dispose(): void {
    for (const member of this.members) {
      for (const awaited of this.remove(member)) awaited.reject(new Error('The baker was closed.'));
    }
  }

  private leastBusy(): Member {
    let best: Member | undefined;
    for (const member of this.members) {
      if (!best || member.awaited.length < best.awaited.length) best = member;
    }
    if (best && (best.awaited.length === 0 || this.members.size >= this.size)) return best;
    return this.addMember();
  }

  private addMember(): Member {
    const member: Member = { worker: this.startWorker(), awaited: [] };
    this.members.add(member);
    member.worker.listen(
      (reply) => this.receive(member, reply),
      (error) => this.drop(member, new Error(`A bake worker stopped: ${error.message}`)),
    );
    return member;
  }

  private receive(member: Member, reply: TileReply): void {
    if ('tiles' in reply) member.awaited.shift()?.resolve(reply.tiles);
    else if (reply.setting) this.drop(member, new BakeTooLargeError(reply.setting, reply.failure));
    else this.drop(member, new Error(`The bake failed: ${reply.failure}`));
  }

  /** Only the request under way fails. Those behind it may belong to a later, sound bake. */
  private drop(member: Member, error: Error): void {
    const [failed, ...waiting] = this.remove(member);
    failed?.reject(error);
    for (const { makeRequest, resolve, reject } of waiting) this.run(makeRequest).then(resolve, reject);
  }

  /** Returns the requests that it will now never answer. */
  private remove(member: Member): Awaited[] {
    if (this.members.delete(member)) member.worker.terminate();
    return member.awaited.splice(0);
  }
}
