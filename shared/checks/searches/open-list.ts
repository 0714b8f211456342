// A trace's open list after any step. Its head is found with work that does not grow with the trace.
import type { SearchTrace } from '../../search/trace.ts';

/** How many entries are given at once. */
export const PAGE_LENGTH = 12;
const WINDOW_STEPS = 256;

export interface OpenListIndex {
  /** What the search orders its visits by. */
  readonly keys: Float32Array;
  /** How many visits are open after each step, from 0 to the last. */
  readonly sizes: Uint32Array;
  /** For each window of steps, best first, the visits that can be at the head during it. */
  readonly candidates: Uint32Array;
  readonly windowStarts: Uint32Array;
}

function sizesOf({ openedAt, closedAt, order }: SearchTrace): Uint32Array {
  const sizes = new Int32Array(order.length + 1);
  for (let visit = 0; visit < openedAt.length; visit++) {
    sizes[openedAt[visit]]++;
    if (closedAt[visit] <= order.length) sizes[closedAt[visit]]--;
  }
  for (let step = 1; step < sizes.length; step++) sizes[step] += sizes[step - 1];
  return new Uint32Array(sizes.buffer);
}

/** Of two with one key, the one that leaves first leads. */
function orderOf({ closedAt }: SearchTrace, keys: Float32Array): (a: number, b: number) => number {
  return (a, b) => keys[a] - keys[b] || closedAt[a] - closedAt[b] || a - b;
}

export function indexOpenList(trace: SearchTrace, keys: Float32Array): OpenListIndex {
  const { openedAt, closedAt, order } = trace;
  const bestFirst = orderOf(trace, keys);
  const candidates: number[] = [];
  const windowStarts = [0];
  let open: number[] = [];
  let next = 0;
  for (let first = 0; first <= order.length; first += WINDOW_STEPS) {
    const end = first + WINDOW_STEPS;
    open = open.filter((visit) => closedAt[visit] > first);
    while (next < openedAt.length && openedAt[next] < end) open.push(next++);
    open.sort(bestFirst);
    // Nothing behind a head's worth of visits that are open all through the window can reach the head.
    let lasting = 0;
    for (const visit of open) {
      candidates.push(visit);
      if (openedAt[visit] <= first && closedAt[visit] >= end && ++lasting === PAGE_LENGTH) break;
    }
    windowStarts.push(candidates.length);
  }
  return {
    keys,
    sizes: sizesOf(trace),
    candidates: new Uint32Array(candidates),
    windowStarts: new Uint32Array(windowStarts),
  };
}

function headOfOpenList(trace: SearchTrace, index: OpenListIndex, step: number): number[] {
  const window = Math.floor(step / WINDOW_STEPS);
  const end = index.windowStarts[window + 1];
  const head: number[] = [];
  for (let at = index.windowStarts[window]; at < end && head.length < PAGE_LENGTH; at++) {
    const visit = index.candidates[at];
    if (trace.openedAt[visit] <= step && step < trace.closedAt[visit]) head.push(visit);
  }
  return head;
}

/** The best visits that are open after `step` expansions, best first, once `skipped` have been passed over. */
export function pageOfOpenList(
  trace: SearchTrace,
  index: OpenListIndex,
  step: number,
  skipped: number,
): number[] {
  if (skipped === 0) return headOfOpenList(trace, index, step);
  const { openedAt, closedAt } = trace;
  const open: number[] = [];
  for (let visit = 0; visit < openedAt.length && openedAt[visit] <= step; visit++) {
    if (step < closedAt[visit]) open.push(visit);
  }
  return open.sort(orderOf(trace, index.keys)).slice(skipped, skipped + PAGE_LENGTH);
}
