import { KINDS } from '#shared/kinds/index.ts';
import type { Kind } from '#shared/level/kind.ts';
import { wireTool } from '../destruction/wiring/tool.ts';
import { AI_TOOLS } from '../ai/tools.ts';
import { PLAY_TOOLS } from '../play/tools.ts';
import { useDocument } from '../state/document.ts';
import { watch } from '../state/watch.ts';
import { brushTool } from '../graphs/brush-tool.ts';
import { connectTool } from '../graphs/connect-tool.ts';
import { scoreTool } from '../lab/scores.ts';
import { meshTool } from '../mesh-edit/tool.ts';
import { showFeedback } from '../state/feedback.ts';
import { select } from '../state/selection.ts';
import { chooseTool, SELECT_TOOL, setHovered, useSession } from '../state/session.ts';
import { boxTool } from './box-tool.ts';
import { measureTool } from './measure-tool.ts';
import { pathTool } from './path-tool.ts';
import { placeTool } from './place-tool.ts';
import { polygonTool } from './polygon-tool.ts';
import { probeTool } from './probe-tool.ts';
import { spanTool } from './span-tool.ts';
import { routeTool } from './route-tool.ts';
import { selectTool } from './select-tool.ts';
import type { Tool } from './tool.ts';

const TOOL_MAKERS: Readonly<Record<NonNullable<Kind['placement']>, (kind: Kind) => Tool>> = {
  point: placeTool,
  box: boxTool,
  slope: boxTool,
  route: routeTool,
  polygon: polygonTool,
  span: spanTool,
};

const KIND_TOOLS = [...KINDS.values()].flatMap((kind) =>
  kind.placement ? TOOL_MAKERS[kind.placement](kind) : [],
);
export const TOOLS: readonly Tool[] = [
  selectTool,
  ...KIND_TOOLS,
  wireTool,
  pathTool,
  scoreTool,
  brushTool,
  connectTool,
  probeTool,
  measureTool,
  meshTool,
  ...AI_TOOLS,
  ...PLAY_TOOLS,
];

export function toolOf(id: string): Tool {
  return TOOLS.find((tool) => tool.id === id) ?? selectTool;
}

export function activeTool(): Tool {
  return toolOf(useSession.getState().tool);
}

/** Escape, one step at a time: what is half done, then the tool, then the selection. */
export function backOut(): void {
  if (activeTool().backOut?.()) return;
  if (activeTool() === selectTool) select([]);
  else chooseTool(SELECT_TOOL);
}

export function finishWithTool(): void {
  activeTool().finish?.();
  chooseTool(SELECT_TOOL);
}

export function startTools(): void {
  watch(
    useDocument,
    (document) => [document.id],
    () => showFeedback({}),
  );
  useSession.subscribe((session, previous) => {
    if (session.tool === previous.tool) return;
    const tool = toolOf(session.tool);
    toolOf(previous.tool).leave?.();
    showFeedback({});
    setHovered(undefined);
    if (tool.page) useSession.setState({ page: tool.page });
    tool.enter?.();
  });
}
