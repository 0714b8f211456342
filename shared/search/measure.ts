import type { Vec3 } from '../geometry/vec3.ts';
import type { PathGraph, SearchOptions } from './path-graph.ts';

/** Ten ticks of a browser's coarsest timer. */
const BATCH_MS = 1;
const BATCH_COUNT = 3;

/**
 * Microseconds for one whole query: snapping, search, funnel and result. It is the best of a few batches of
 * untraced repeats, which leaves out preparation, a pause for garbage and the timer's coarseness.
 */
export function measureSearch(
  graph: PathGraph,
  from: Vec3,
  to: Vec3,
  options?: SearchOptions,
  batchMs = BATCH_MS,
): number {
  graph.findPath(from, to, options);
  let best = Infinity;
  let repeats = 1;
  let batches = 0;
  while (batches < BATCH_COUNT) {
    const started = performance.now();
    for (let repeat = 0; repeat < repeats; repeat++) graph.findPath(from, to, options);
    const elapsed = performance.now() - started;
    if (elapsed < batchMs) {
      repeats *= elapsed < batchMs / 4 ? 4 : 2;
      continue;
    }
    best = Math.min(best, (1000 * elapsed) / repeats);
    batches++;
  }
  return best;
}
