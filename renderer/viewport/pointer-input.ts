// Turns the mouse over the viewport into camera moves and tool gestures.
import { KINDS } from '#shared/kinds/index.ts';
import { hoverNpc, pressNpc } from '../play/picking.ts';
import { hoverSearchNode } from '../lab/hover-node.ts';
import { cameraStore } from '../state/camera.ts';
import { showFeedback, useFeedback } from '../state/feedback.ts';
import { attempt } from '../state/notices.ts';
import { setHovered } from '../state/session.ts';
import { activeTool } from '../tools/index.ts';
import { draggedPaletteItem } from '../tools/palette-drag.ts';
import { dragFlag } from '../tools/flags.ts';
import { cursorStore, ghostsOf, placementPoint, placeObject } from '../tools/placing.ts';
import { startRoute } from '../tools/route-tool.ts';
import type { Pointer } from '../tools/tool.ts';
import { isDragging, trackDrag } from '../ui/drag.ts';
import { rayThrough } from './camera/lens.ts';
import { startNavigation, zoomByWheel } from './camera/mouse-navigation.ts';

/** A click leaves the focus on these, where the arrow keys, Home and End would not reach the level. */
const KEEPS_MOVEMENT_KEYS = '[role=grid], [role=tab]';

export type ContextMenuOpener = (event: MouseEvent, pointer: Pointer) => void;

function pointerOf(event: MouseEvent, surface: HTMLElement): Pointer {
  const { left, top } = surface.getBoundingClientRect();
  const at = { x: event.clientX - left, y: event.clientY - top };
  const handle = event.target instanceof SVGElement ? event.target.dataset.handle : undefined;
  return { ...at, ray: rayThrough(at), shift: event.shiftKey, mod: event.ctrlKey || event.metaKey, handle };
}

function hover(pointer: Pointer): void {
  cursorStore.setState({ cursor: pointer });
  if (!hoverNpc(pointer)) activeTool().hover?.(pointer);
}

function leave(): void {
  if (isDragging()) return;
  cursorStore.setState({ cursor: undefined });
  setHovered(undefined);
  hoverSearchNode(undefined);
  showFeedback({ ...useFeedback.getState(), ghosts: undefined });
}

function startGesture(press: PointerEvent, surface: HTMLElement): void {
  const pointer = pointerOf(press, surface);
  const gesture = dragFlag(pointer.handle, pointer) ?? pressNpc(pointer) ?? activeTool().press(pointer);
  trackDrag(press, {
    move: (event) => gesture?.drag?.(pointerOf(event, surface)),
    end(event, moved) {
      gesture?.release?.(pointerOf(event, surface), moved);
      hover(pointerOf(event, surface));
    },
    cancel() {
      gesture?.cancel?.();
      showFeedback({});
    },
  });
}

function dragFromPalette(event: DragEvent, surface: HTMLElement): void {
  const item = draggedPaletteItem();
  const kind = item && KINDS.get(item.kind);
  if (!kind) return;
  event.preventDefault();
  const point = placementPoint(pointerOf(event, surface));
  const isDrop = event.type === 'drop';
  showFeedback({ ghosts: isDrop || kind.route ? undefined : ghostsOf(kind, point, item.prefab) });
  if (!isDrop || !point) return;
  surface.focus();
  if (kind.route) startRoute(kind, point);
  else placeObject(kind, point, item.prefab);
}

/** Returns a function that detaches it all. */
export function attachPointerInput(surface: HTMLElement, openContextMenu: ContextMenuOpener): () => void {
  const attached = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ): void =>
    surface.addEventListener(type, (event) => attempt(() => handle(event)), {
      signal: attached.signal,
      passive: false,
    });

  on('pointerdown', (event) => {
    // First, so that a field being typed in is applied to the selection that it was typed for.
    surface.focus();
    if (isDragging()) return;
    const pointer = pointerOf(event, surface);
    if (startNavigation(event, pointer, () => openContextMenu(event, pointer))) event.preventDefault();
    else if (event.button === 0) startGesture(event, surface);
  });
  on('pointermove', (event) => !isDragging() && hover(pointerOf(event, surface)));
  // The keys follow the mouse out of a list or a row of tabs, so that what was just picked can be nudged.
  on('pointerenter', () => document.activeElement?.matches(KEEPS_MOVEMENT_KEYS) && surface.focus());
  on('pointerleave', leave);
  on('wheel', (event) => {
    event.preventDefault();
    zoomByWheel(event, pointerOf(event, surface));
  });
  on('dragover', (event) => dragFromPalette(event, surface));
  on('drop', (event) => dragFromPalette(event, surface));
  on('dragleave', () => showFeedback({}));

  const resizing = new ResizeObserver(() => measureViewport(surface));
  resizing.observe(surface);
  measureViewport(surface);
  return () => {
    attached.abort();
    resizing.disconnect();
  };
}

function measureViewport({ clientWidth, clientHeight }: HTMLElement): void {
  if (clientWidth > 0 && clientHeight > 0) cameraStore.setState({ width: clientWidth, height: clientHeight });
}
