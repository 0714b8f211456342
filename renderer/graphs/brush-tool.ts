import { Brush as BrushIcon } from 'lucide-react';
import { counted } from '#shared/base/text.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { beginEdit } from '../state/document.ts';
import { showFeedback } from '../state/feedback.ts';
import { shownNav } from '../state/nav.ts';
import { useSession } from '../state/session.ts';
import { cursorStore, floorAlong } from '../tools/placing.ts';
import type { Pointer, Tool } from '../tools/tool.ts';
import { rayThrough } from '../viewport/camera/lens.ts';
import { cellsAlong, cellsUnder } from './brush-cells.ts';
import { GRAPH_COLORS } from './colors.ts';
import { type Brush, BRUSH_LABELS, BRUSH_TOOL, GRAPHS_PAGE, showLayer, useGraphs } from './state.ts';
import { applyStroke } from './stroke.ts';

const HINT = 'Drag over the grid to paint. Shift erases, and Escape takes a stroke back.';
/** The share of a cell that its outline in the cursor takes. */
const CURSOR_SHARE = 0.84;

function brushAt({ shift }: Pointer): Brush {
  const { brush } = useGraphs.getState();
  return shift ? { ...brush, mode: 'erase' } : brush;
}

function squareRound([x, y, z]: Vec3, side: number): Vec3[] {
  const half = side / 2;
  const corners: Vec3[] = [
    [x - half, y, z - half],
    [x + half, y, z - half],
    [x + half, y, z + half],
    [x - half, y, z + half],
  ];
  return [...corners, corners[0]];
}

function showCursor({ ray }: Pick<Pointer, 'ray'>, { mode, size }: Brush): void {
  const { grid, refusal } = useGraphs.getState();
  if (!grid) {
    showFeedback({ hint: refusal ?? 'The grid is still being made.', cursor: 'not-allowed' });
    return;
  }
  const point = floorAlong(ray);
  const cells = point ? cellsUnder(grid, point, size) : [];
  showFeedback({
    sketch: {
      color: GRAPH_COLORS[mode],
      lines: cells.map((cell) => squareRound(cell, CURSOR_SHARE * grid.cellSize)),
    },
    hint: `${cells.length > 0 ? `${BRUSH_LABELS[mode]}: ${counted(cells.length, 'cell')}` : 'There is no cell here'}. ${HINT}`,
    cursor: 'crosshair',
  });
}

/** For when the brush has changed, or the mouse has left the viewport. */
export function refreshCursor(): void {
  const { cursor } = cursorStore.getState();
  if (useSession.getState().tool !== BRUSH_TOOL) return;
  if (cursor) showCursor({ ray: rayThrough(cursor) }, useGraphs.getState().brush);
  else showFeedback({});
}

export const brushTool: Tool = {
  id: BRUSH_TOOL,
  label: 'Paint the grid',
  icon: BrushIcon,
  shortcut: 'Alt+B',
  page: GRAPHS_PAGE,
  hint: HINT,
  enter: () => showLayer('cells', true),
  hover: (pointer) => showCursor(pointer, brushAt(pointer)),

  press(press) {
    const { grid } = useGraphs.getState();
    const agent = shownNav()?.mesh.agent.id;
    if (!grid || agent === undefined) return undefined;
    const brush = brushAt(press);
    const editing = beginEdit(BRUSH_LABELS[brush.mode]);
    const covered = new Map<string, Vec3>();
    let last: Vec3 | undefined;

    const paintTo = (pointer: Pointer): void => {
      const point = floorAlong(pointer.ray);
      const before = covered.size;
      const cells = point ? cellsAlong(grid, last ?? point, point, brush.size) : [];
      for (const cell of cells) covered.set(cell.join(), cell);
      last = point;
      showCursor(pointer, brush);
      if (covered.size === before) return;
      const stroke = { brush, agent, cellSize: grid.cellSize, spots: [...covered.values()] };
      editing.preview((transaction) => applyStroke(transaction, stroke));
    };
    paintTo(press);
    return { drag: paintTo, release: () => editing.commit(), cancel: () => editing.cancel() };
  },
};
