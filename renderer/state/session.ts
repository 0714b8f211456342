import { create } from 'zustand';
import { announceChange } from './catching-up.ts';

export type GizmoMode = 'move' | 'rotate' | 'resize';
export type BottomTab = 'replay' | 'timeline' | 'brain' | 'script' | 'console' | 'problems' | 'history';

export const SELECT_TOOL = 'select';

/** How the designer is working on the level. None of it is saved or undone. */
export interface SessionState {
  /** Object ids, in the order that they were selected. */
  readonly selection: ReadonlySet<string>;
  readonly hovered?: string;
  readonly tool: string;
  /** The prefab that the tool places. */
  readonly toolPrefab?: string;
  readonly gizmo: GizmoMode;
  readonly page: string;
  readonly bottomTab: BottomTab;
  /** The layer that new objects go into. */
  readonly activeLayer?: string;
  /** Everything above this height is cut away. */
  readonly section?: number;
  /** The agent whose mesh is shown and searched; the first if there is no such agent. */
  readonly agent?: string;
  /** The object whose name is being typed in the outliner. */
  readonly renaming?: string;
}

const FRESH: SessionState = {
  selection: new Set(),
  tool: SELECT_TOOL,
  gizmo: 'move',
  page: 'level',
  bottomTab: 'replay',
};

export const useSession = create<SessionState>(() => FRESH);

export function resetSession(): void {
  useSession.setState(FRESH, true);
}

export function setSelection(selection: ReadonlySet<string>): void {
  announceChange(selection.size + useSession.getState().selection.size);
  useSession.setState({ selection });
}

export function chooseTool(tool: string, toolPrefab?: string): void {
  useSession.setState({ tool, toolPrefab });
}

export function setHovered(hovered: string | undefined): void {
  if (useSession.getState().hovered !== hovered) useSession.setState({ hovered });
}
