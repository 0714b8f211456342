import type { ConditionsState } from '../../search/conditions.ts';
import type { PathQuery } from '../crowd/contract.ts';
import type { Recording } from './recording.ts';

export interface PastSearch extends PathQuery {
  readonly conditions: ConditionsState;
}

/** The search that gave an NPC a path during a tick. It leaves the recording at the end of that tick. */
export function searchBehind(recording: Recording, id: string, tick: number): PastSearch | undefined {
  const { simulation } = recording;
  if (tick >= recording.end) return undefined;
  recording.seek(tick);
  // Not those at the end of the tick: a wall may fall, or a link fill up, just after the search.
  let conditions: ConditionsState | undefined;
  simulation.onEvent = ({ type, object }) => {
    if (type === 'path' && object === id) conditions = simulation.navigator.conditions.snapshot();
  };
  recording.step();
  simulation.onEvent = undefined;
  const query = conditions && simulation.crowd.queryOf(simulation.npcs.indexOf(id));
  return query && conditions && { ...query, conditions };
}
