import { create } from 'zustand';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { displayName } from '#shared/level/level.ts';
import { moveSelectionToLayer } from '../actions/layers.ts';
import { isRoute } from '../actions/routes.ts';
import { cutAbove } from '../actions/section.ts';
import { playFrom } from '../first-person/entering.ts';
import { LAB_PAGE } from '../lab/state.ts';
import { currentLevel } from '../state/document.ts';
import { askProbe } from '../state/probe.ts';
import { useSearch } from '../state/search.ts';
import { hasSelection, isSelected, select, selectedObjects } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { activeTool } from '../tools/index.ts';
import { cursorStore, placementPoint, placeObject } from '../tools/placing.ts';
import { startRoute } from '../tools/route-tool.ts';
import type { Pointer } from '../tools/tool.ts';
import { pickObject } from '../viewport/picking/objects.ts';
import { commandOf } from './command.ts';
import { items, type MenuAction, type MenuEntry, SEPARATOR } from './menus.ts';

interface ContextMenuState {
  readonly open?: { readonly x: number; readonly y: number; readonly entries: readonly MenuEntry[] };
}

export const useContextMenu = create<ContextMenuState>(() => ({}));

export function openContextMenu(
  at: { clientX: number; clientY: number },
  entries: readonly MenuEntry[],
): void {
  useContextMenu.setState({ open: { x: at.clientX, y: at.clientY, entries } });
}

/** An item that only makes sense where the menu was opened, and so is not in the command list. */
export function action(label: string, run: () => unknown): MenuAction {
  return { id: label, label, run };
}

export function selectionMenu(): MenuEntry[] {
  const { layers } = currentLevel().settings;
  const toLayers = layers.map((layer) => ({
    ...action(displayName(layer), () => moveSelectionToLayer(layer.id)),
    id: layer.id,
  }));
  const forKind = selectedObjects().every(isRoute)
    ? items('edit.extend-route', 'edit.reverse-route')
    : items('edit.drop', 'edit.save-prefab');
  return [
    ...items('view.frame-selection', 'edit.rename', 'edit.copy', 'edit.duplicate', 'edit.delete', '-'),
    ...forKind,
    {
      label: 'Move to layer',
      items: [
        ...toLayers,
        action('No layer', () => moveSelectionToLayer(undefined)),
        ...items('edit.add-layer'),
      ],
    },
    ...items('edit.hide', 'edit.lock'),
  ];
}

function placeMenu(point: Vec3, pointer: Pointer): MenuEntry[] {
  const additions = [...KINDS.values()]
    .filter((kind) => kind.placement)
    .map((kind) =>
      action(kind.label, () => (kind.route ? startRoute(kind, point) : placeObject(kind, point))),
    );
  const setEnd = (end: 'start' | 'goal'): void => {
    useSearch.setState({ [end]: point });
    useSession.setState({ page: LAB_PAGE, bottomTab: 'replay' });
  };
  const pasteHere = (): unknown => {
    cursorStore.setState({ cursor: pointer });
    return commandOf('edit.paste').run();
  };
  return [
    { label: 'Add here', items: additions },
    action('Paste here', pasteHere),
    action('Play from here', () => playFrom(point)),
    action('Start the path here', () => setEnd('start')),
    action('End the path here', () => setEnd('goal')),
    action('Why is this not walkable?', () => askProbe(point)),
    action('Cut away above this floor', () => cutAbove(point[1])),
  ];
}

export function openViewportMenu(event: MouseEvent, pointer: Pointer): void {
  const { menu } = activeTool();
  if (menu) {
    openContextMenu(event, items(...menu));
    return;
  }
  const hit = pickObject(pointer);
  // The floor is an object too. Clicking it should not take the selection from something else.
  if (hit && !isSelected(hit.id) && !(hit.isSolid && hasSelection())) select([hit.id]);
  const point = placementPoint(pointer);
  const forPlace = point ? placeMenu(point, pointer) : [];
  const forSelection = hasSelection() ? selectionMenu() : items('view.frame-all');
  openContextMenu(event, forPlace.length > 0 ? [...forPlace, SEPARATOR, ...forSelection] : forSelection);
}
