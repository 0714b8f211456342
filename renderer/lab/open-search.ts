import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { ConditionsState } from '#shared/search/conditions.ts';
import type { GraphId, SearchOptions } from '#shared/search/path-graph.ts';
import { DEFAULT_SEARCH } from '#shared/search/pathfinder.ts';
import { useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';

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
export function openSearch({ from, to, agent, options }: SearchToOpen): void {
  useSession.setState({ agent, page: 'pathfinding', bottomTab: 'replay' });
  useSearch.setState({ start: from, goal: to, options: { ...DEFAULT_SEARCH, ...options } });
}
