import { DistrictSearch } from '../districts/district-search.ts';
import type { Algorithm } from '../graph-search.ts';
import { astar } from './astar.ts';

export const auto: Algorithm = {
  id: 'auto',
  label: 'Automatic',
  help: 'The fastest good search: the straight line where nothing is cheaper, and otherwise A*, which with landmarks crosses a whole district of polygons at each step.',
  usesHeuristic: true,
  triesStraightLine: true,
  withoutTables: astar,
  searches: { mesh: (graph) => new DistrictSearch(graph) },
};
