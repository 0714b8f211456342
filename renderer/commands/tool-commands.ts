import { Grid3x3, type LucideIcon, Magnet, Move3d, RotateCw, Scaling, DraftingCompass } from 'lucide-react';
import { clamp } from '#shared/base/values.ts';
import { GRID_STEPS } from '../actions/snapping.ts';
import { setPreferences, usePreferences } from '../state/preferences.ts';
import { chooseTool, type GizmoMode, SELECT_TOOL, useSession } from '../state/session.ts';
import { backOut, finishWithTool, TOOLS } from '../tools/index.ts';
import { type Command, inCategory } from './command.ts';
import { preferenceToggle } from './preference-toggle.ts';

function gizmoCommand(
  gizmo: GizmoMode,
  label: string,
  icon: LucideIcon,
  keys: string[],
): Omit<Command, 'category'> {
  return {
    id: `gizmo.${gizmo}`,
    label,
    icon,
    keys,
    checked: () => useSession.getState().gizmo === gizmo,
    run: () => useSession.setState({ gizmo, tool: SELECT_TOOL }),
  };
}

function stepGrid(by: number): void {
  const current = GRID_STEPS.findIndex((step) => step >= usePreferences.getState().gridStep);
  setPreferences({ gridStep: GRID_STEPS[clamp(current + by, 0, GRID_STEPS.length - 1)] });
}

export const TOOL_COMMANDS = inCategory('Tools', [
  ...TOOLS.map(({ id, label, icon, shortcut, enabled }) => ({
    id: `tool.${id}`,
    label,
    icon,
    keys: shortcut ? [shortcut] : [],
    enabled,
    checked: () => useSession.getState().tool === id,
    run: () => chooseTool(id),
  })),
  { id: 'tool.back-out', label: 'Cancel, or select nothing', keys: ['Escape'], run: backOut },
  {
    id: 'tool.finish',
    label: 'Finish with the tool',
    keys: ['Enter'],
    enabled: () => useSession.getState().tool !== SELECT_TOOL,
    run: finishWithTool,
  },
  gizmoCommand('move', 'Move', Move3d, ['W', 'G']),
  gizmoCommand('rotate', 'Rotate', RotateCw, ['E']),
  gizmoCommand('resize', 'Resize', Scaling, ['R']),
  { id: 'snap.grid', label: 'Snap to grid', icon: Grid3x3, keys: ['Y'], ...preferenceToggle('snapToGrid') },
  {
    id: 'snap.angle',
    label: 'Snap to angle',
    icon: DraftingCompass,
    keys: ['Shift+Y'],
    ...preferenceToggle('snapToAngle'),
  },
  {
    id: 'snap.surface',
    label: 'Snap to surface',
    icon: Magnet,
    keys: ['U'],
    ...preferenceToggle('snapToSurface'),
  },
  { id: 'snap.finer', label: 'Finer grid', keys: ['['], run: () => stepGrid(-1) },
  { id: 'snap.coarser', label: 'Coarser grid', keys: [']'], run: () => stepGrid(1) },
]);
