import type { PointerEvent as ReactPointerEvent } from 'react';

export interface DragHandlers {
  /** Called once the pointer has moved far enough that this is no click. */
  move(event: PointerEvent): void;
  end(event: PointerEvent, moved: boolean): void;
  /** Escape was pressed, or the window lost the pointer. */
  cancel(): void;
}

const CLICK_SLOP_PX = 4;

let dragsInProgress = 0;

export function isDragging(): boolean {
  return dragsInProgress > 0;
}

/** Follows the pointer from a press until it is released, wherever it goes. */
export function trackDrag(press: PointerEvent | ReactPointerEvent, handlers: DragHandlers): void {
  const tracking = new AbortController();
  const options = { signal: tracking.signal, capture: true };
  let moved = false;
  dragsInProgress++;

  const stop = (): void => {
    tracking.abort();
    dragsInProgress--;
  };
  const move = (event: PointerEvent): void => {
    moved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > CLICK_SLOP_PX;
    if (moved) handlers.move(event);
  };
  const end = (event: PointerEvent): void => {
    stop();
    handlers.end(event, moved);
  };
  const cancel = (): void => {
    stop();
    handlers.cancel();
  };
  const cancelOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    cancel();
  };
  const cancelOnWindowBlur = (event: FocusEvent): void => {
    if (event.target === window) cancel();
  };

  window.addEventListener('pointermove', move, options);
  window.addEventListener('pointerup', end, options);
  window.addEventListener('pointercancel', cancel, options);
  window.addEventListener('keydown', cancelOnEscape, options);
  window.addEventListener('blur', cancelOnWindowBlur, options);
}
