// What the queue does with some requests, frame by frame.
import { firstWhere } from '../../base/first-where.ts';
import { type GraphSource, PathQueue, type PathRequest } from '../../search/path-queue.ts';

/** Expansions that one request got in one frame. */
interface Turn {
  /** An index into the requests. */
  readonly request: number;
  /** From 1. */
  readonly frame: number;
  readonly expansions: number;
}

export interface Schedule {
  readonly turns: readonly Turn[];
  /** For each frame, how many expansions all the requests had had by its end. */
  readonly frameEnds: readonly number[];
  /** For each request, the frame in which it was answered. */
  readonly answeredIn: readonly (number | undefined)[];
}

/** All are asked before the first frame. A gap among them keeps its index, and gets no turn. */
export function scheduleRequests(
  source: GraphSource,
  requests: readonly (PathRequest | undefined)[],
  budget: number,
): Schedule {
  if (!(budget >= 1)) throw new RangeError(`The budget is ${budget}; it must be 1 or more.`);
  const queue = new PathQueue(source);
  const tickets = requests.map((request) => request && queue.request(request));
  const turns: Turn[] = [];
  const frameEnds: number[] = [];
  const answeredIn: (number | undefined)[] = requests.map(() => undefined);
  let total = 0;
  for (let frame = 1; queue.size > 0; frame++) {
    const { slices, answers } = queue.update(budget);
    for (const { ticket, expansions } of slices) {
      turns.push({ request: tickets.indexOf(ticket), frame, expansions });
      total += expansions;
    }
    for (const { ticket } of answers) answeredIn[tickets.indexOf(ticket)] = frame;
    frameEnds.push(total);
  }
  return { turns, frameEnds, answeredIn };
}

/** The frame, from 1, that made the `step`th expansion of all. */
export function frameAt({ frameEnds }: Pick<Schedule, 'frameEnds'>, step: number): number {
  return 1 + firstWhere(frameEnds.length, (index) => frameEnds[index] >= step);
}

/** For each expansion of one request: which of all expansions it was, and its frame, both from 1. */
export function expansionsOf(
  { turns }: Schedule,
  request: number,
): { steps: Uint32Array; frames: Uint32Array } {
  const steps: number[] = [];
  const frames: number[] = [];
  let before = 0;
  for (const turn of turns) {
    for (let made = 1; turn.request === request && made <= turn.expansions; made++) {
      steps.push(before + made);
      frames.push(turn.frame);
    }
    before += turn.expansions;
  }
  return { steps: new Uint32Array(steps), frames: new Uint32Array(frames) };
}
