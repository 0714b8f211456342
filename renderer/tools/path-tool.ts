import { Waypoints } from 'lucide-react';
import { nameOf } from '#shared/checks/level/level-check.ts';
import { runUntil } from '../actions/replay.ts';
import { isBlockerOpen, toggleBlocker } from '../lab/blockers.ts';
import { hoverSearchNode } from '../lab/hover-node.ts';
import { LAB_PAGE, useLab } from '../lab/state.ts';
import { currentLevel } from '../state/document.ts';
import { showFeedback } from '../state/feedback.ts';
import { shownNav } from '../state/nav.ts';
import { useSearch } from '../state/search.ts';
import { setHovered, useSession } from '../state/session.ts';
import { pickVisibleMarker } from '../viewport/picking/objects.ts';
import { dragFlag } from './flags.ts';
import { floorAlong } from './placing.ts';
import type { Pointer, Tool } from './tool.ts';

/** The first two clicks always place the ends, unless the list of blockers is open. */
function blockerUnder(pointer: Pointer): string | undefined {
  const isWanted = useSearch.getState().goal !== undefined || useLab.getState().unfolded.includes('blockers');
  const id = isWanted && !pointer.shift && !pointer.handle ? pickVisibleMarker(pointer)?.id : undefined;
  return id !== undefined && shownNav()?.mesh.blockerIds.includes(id) ? id : undefined;
}

function nextHint(): string {
  const { start, goal, hovered } = useSearch.getState();
  if (!start) return 'Click where the path starts.';
  if (!goal) return 'Click the goal.';
  if (hovered) return 'Ctrl-click to run the search until this node. Click to move the goal here.';
  return 'Drag the start or the goal, or click to move the goal (Shift: the start). Hover a node for its costs. Space replays.';
}

export const pathTool: Tool = {
  id: 'path',
  label: 'Test a path',
  icon: Waypoints,
  shortcut: 'T',
  page: LAB_PAGE,
  get hint() {
    return nextHint();
  },
  enter: () => useSession.setState({ bottomTab: 'replay' }),

  hover(pointer) {
    const blocker = blockerUnder(pointer);
    setHovered(blocker);
    hoverSearchNode(blocker === undefined ? pointer : undefined);
    if (blocker === undefined) {
      showFeedback({ hint: nextHint() });
      return;
    }
    const verb = isBlockerOpen(blocker) ? 'close' : 'open';
    const hint = `Click to ${verb} ${nameOf(currentLevel(), blocker)} for this search. The level is not changed.`;
    showFeedback({ hint, cursor: 'pointer' });
  },

  press(pointer) {
    const blocker = blockerUnder(pointer);
    if (blocker !== undefined) return { release: (_, dragged) => dragged || toggleBlocker(blocker) };
    const { hovered } = useSearch.getState();
    if (pointer.mod) return { release: () => runUntil(hovered) };

    const point = floorAlong(pointer.ray);
    if (!point) {
      showFeedback({ hint: 'There is no ground there. Click on the level.' });
      return undefined;
    }
    const end = pointer.shift || !useSearch.getState().start ? 'start' : 'goal';
    useSearch.setState({ [end]: point, hovered: undefined });
    useSession.setState({ page: LAB_PAGE });
    showFeedback({ hint: nextHint() });
    return dragFlag(end, pointer);
  },
};
