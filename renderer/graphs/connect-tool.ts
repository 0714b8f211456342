import { Share2 } from 'lucide-react';
import { displayName, type LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { positionOf } from '../actions/transform.ts';
import { currentLevel } from '../state/document.ts';
import { showFeedback } from '../state/feedback.ts';
import { setHovered } from '../state/session.ts';
import { floorAlong } from '../tools/placing.ts';
import type { Pointer, Tool } from '../tools/tool.ts';
import { pickVisibleMarker } from '../viewport/picking/objects.ts';
import { areConnected, toggleConnection, WAYPOINT } from './connections.ts';
import { CONNECT_TOOL, GRAPHS_PAGE, showLayer } from './state.ts';

/** The waypoint that the connection being made starts at. */
let startId: string | undefined;

function waypointUnder(pointer: Pointer): LevelObject | undefined {
  const object = findObject(currentLevel(), pickVisibleMarker(pointer)?.id);
  return object?.kind === WAYPOINT.name ? object : undefined;
}

function showConnection(pointer: Pointer): void {
  const start = findObject(currentLevel(), startId);
  const under = waypointUnder(pointer);
  const end = under === start ? undefined : under;
  const point = end ? positionOf(end) : floorAlong(pointer.ray);
  setHovered(under?.id);
  if (!start || !point) {
    showFeedback({ cursor: under && 'pointer' });
    return;
  }
  const caption = end && (areConnected(start, end) ? 'Disconnect' : 'Connect');
  showFeedback({
    guides: [{ from: positionOf(start), to: point, caption }],
    hint: `From ${displayName(start)} to which waypoint? Escape gives it up.`,
  });
}

function giveUp(): boolean {
  const hadStart = startId !== undefined;
  startId = undefined;
  showFeedback({});
  return hadStart;
}

export const connectTool: Tool = {
  id: CONNECT_TOOL,
  label: 'Connect waypoints',
  icon: Share2,
  shortcut: 'Alt+C',
  page: GRAPHS_PAGE,
  hint: 'Drag from one waypoint to another, or click one and then the other. Do it again to disconnect them.',
  enter: () => showLayer('connections', true),
  leave: giveUp,
  backOut: giveUp,
  hover: showConnection,

  press(press) {
    if (!findObject(currentLevel(), startId)) startId = waypointUnder(press)?.id;
    return {
      drag: showConnection,
      cancel: giveUp,
      release(pointer) {
        const start = findObject(currentLevel(), startId);
        const end = waypointUnder(pointer);
        if (start && end === start) return;
        if (start && end) toggleConnection(start, end);
        giveUp();
      },
    };
  },
};
