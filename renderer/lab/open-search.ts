import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { ConditionsState } from '#shared/search/conditions.ts';
import type { GraphId, SearchOptions } from '#shared/search/path-graph.ts';
import { NO_CONDITIONS, useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';
import { bringIntoView } from './bring-into-view.ts';
import { methodOf } from './methods.ts';
import { LAB_PAGE } from './state.ts';

export interface SearchToOpen {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly agent?: string;
  readonly graph?: GraphId;
  /** What is omitted is as a game has it by default. */
  readonly options?: SearchOptions;
  /** Omitted: as the level starts. */
  readonly conditions?: ConditionsState;
}

/** Shows a search that was made elsewhere on the Pathfinding page, ready to be replayed. */
export function openSearch(search: SearchToOpen): void {
  const { from, to, agent, graph = 'mesh', options = {}, conditions = NO_CONDITIONS } = search;
  const { include = [], exclude = [], partial = false, breakThrough } = options;
  useSession.setState({ agent, page: LAB_PAGE, bottomTab: 'replay' });
  useSearch.setState({
    start: from,
    goal: to,
    methods: [methodOf(graph, options)],
    focus: 0,
    limits: { include, exclude, partial, breakThrough },
    conditions,
  });
  bringIntoView([from, to]);
}
