import { Waypoints } from 'lucide-react';
import { pointAt } from '#shared/geometry/vec3.ts';
import { showFeedback } from '../state/feedback.ts';
import { replayStore, useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';
import { projector, screenDistance } from '../viewport/camera/lens.ts';
import { sectionHeight } from '../viewport/picking/surfaces.ts';
import { dragFlag } from './flags.ts';
import { floorAlong } from './placing.ts';
import type { Pointer, Tool } from './tool.ts';

const NODE_REACH_PX = 9;

/** Finds the search node under the cursor, among those that the replay has reached. Says whether there is one. */
export function hoverSearchNode(pointer: Pointer | undefined): boolean {
  const { outcome, hoveredVisit } = useSearch.getState();
  let nearest: number | undefined;
  if (outcome && pointer) {
    const { positions, openedAt } = outcome.trace;
    const { step } = replayStore.getState();
    const projectPoint = projector();
    const section = sectionHeight();
    let reach = NODE_REACH_PX;
    for (let visit = 0; visit < openedAt.length && openedAt[visit] <= step; visit++) {
      const at = positions[3 * visit + 1] <= section ? projectPoint(pointAt(positions, visit)) : undefined;
      // Of two visits to one node, the later is the cheaper one that replaced the other.
      if (!at || screenDistance(at, pointer) > reach) continue;
      reach = screenDistance(at, pointer);
      nearest = visit;
    }
  }
  if (nearest !== hoveredVisit) useSearch.setState({ hoveredVisit: nearest });
  return nearest !== undefined;
}

function nextHint(): string {
  const { start, goal } = useSearch.getState();
  if (!start) return 'Click where the path starts.';
  if (!goal) return 'Click the goal.';
  return 'Drag the start or the goal, or click to move the goal (Shift: the start). Hover a node for its costs. Space replays.';
}

export const pathTool: Tool = {
  id: 'path',
  label: 'Test a path',
  icon: Waypoints,
  shortcut: 'T',
  page: 'pathfinding',
  get hint() {
    return nextHint();
  },
  enter: () => useSession.setState({ bottomTab: 'replay' }),

  hover(pointer) {
    hoverSearchNode(pointer);
    showFeedback({ hint: nextHint() });
  },

  press(pointer) {
    const point = floorAlong(pointer.ray);
    if (!point) {
      showFeedback({ hint: 'There is no ground there. Click on the level.' });
      return undefined;
    }
    const end = pointer.shift || !useSearch.getState().start ? 'start' : 'goal';
    useSearch.setState({ [end]: point });
    useSession.setState({ page: 'pathfinding' });
    showFeedback({ hint: nextHint() });
    return dragFlag(end, pointer);
  },
};
