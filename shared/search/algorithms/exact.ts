import { ExactSearch } from '../exact/exact-search.ts';
import type { Algorithm } from '../graph-search.ts';

export const exact: Algorithm = {
  id: 'exact',
  label: 'Exact',
  help: 'Goes from corner to corner and finds the true shortest path, as seen from above. It takes links, and ignores every cost and score.',
  usesHeuristic: false,
  searches: { mesh: (graph) => new ExactSearch(graph) },
};
