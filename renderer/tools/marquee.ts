import { type ScreenBox, showFeedback } from '../state/feedback.ts';
import type { Gesture, Pointer } from './tool.ts';

const HINT = 'Shift adds to the selection; Ctrl takes from it.';

function boxBetween(a: Pointer, b: Pointer): ScreenBox {
  return {
    left: Math.min(a.x, b.x),
    top: Math.min(a.y, b.y),
    right: Math.max(a.x, b.x),
    bottom: Math.max(a.y, b.y),
  };
}

/** Draws a selection box from a press, and hands it over when it is let go. */
export function marqueeDrag(press: Pointer, finish: (box: ScreenBox, pointer: Pointer) => void): Gesture {
  return {
    drag: (pointer) => showFeedback({ marquee: boxBetween(press, pointer), hint: HINT }),
    release: (pointer) => finish(boxBetween(press, pointer), pointer),
  };
}
