import { Waypoints } from 'lucide-react';
import { pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { showFeedback } from '../state/feedback.ts';
import { replayStore, type SearchEnd, useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';
import { project, projector, screenDistance } from '../viewport/camera/lens.ts';
import { sectionHeight } from '../viewport/picking/surfaces.ts';
import { floorAlong, rayThroughGrabbed } from './placing.ts';
import type { Gesture, Pointer, Tool } from './tool.ts';

const NODE_REACH_PX = 9;

function setEnd(end: SearchEnd, point: Vec3 | undefined): void {
  if (point) useSearch.setState({ [end]: point });
}

/** Dragging the start or the goal works whichever tool is in hand. */
export function dragSearchEnd(end: string | undefined, press: Pointer): Gesture | undefined {
  if (end !== 'start' && end !== 'goal') return undefined;
  const before = useSearch.getState()[end];
  const foot = (press.handle && before && project(before)) || press;
  return {
    drag: (pointer) => setEnd(end, floorAlong(rayThroughGrabbed(foot, press, pointer))),
    cancel: () => setEnd(end, before),
  };
}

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
    const gesture = dragSearchEnd(end, { ...pointer, handle: undefined });
    setEnd(end, point);
    showFeedback({ hint: nextHint() });
    return gesture;
  },
};
