// A move that follows the mouse with no button held, as G and E do in Blender.
import type { MeshChange } from '#shared/level/mesh-edit/selection.ts';
import { chordOfPress } from '../commands/chords.ts';
import { showFeedback } from '../state/feedback.ts';
import { AXIS_NAMES } from '../tools/gizmo.ts';
import { cursorStore } from '../tools/placing.ts';
import type { Pointer } from '../tools/tool.ts';
import { VertexMove } from './move.ts';

const HINT =
  'Move the mouse, then click or press Enter · X, Y or Z keeps to that axis · Ctrl inverts snapping · Esc cancels';

interface Grab {
  readonly follow: (pointer: Pointer) => void;
  readonly end: (outcome: 'commit' | 'cancel') => void;
}

let current: Grab | undefined;

/** Says whether a grab took the pointer. */
export function followGrab(pointer: Pointer): boolean {
  current?.follow(pointer);
  return current !== undefined;
}

export function cancelGrab(): void {
  current?.end('cancel');
}

/** Until it ends it takes every key and click, so that nothing else changes the mesh under it. */
export function startGrab(label: string, start: MeshChange): void {
  cancelGrab();
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const { cursor } = cursorStore.getState();
  // Started from a menu or a button, it begins where the mouse comes back into the viewport.
  let move = cursor && new VertexMove({ label, start, press: cursor, hint: HINT });
  let latest: Pointer | undefined;

  const follow = (pointer: Pointer): void => {
    latest = pointer;
    move ??= new VertexMove({ label, start, press: pointer, hint: HINT });
    move.update(pointer);
  };
  const end: Grab['end'] = (outcome) => {
    listening.abort();
    current = undefined;
    move?.[outcome]();
    showFeedback({});
  };
  const handleKey = (event: KeyboardEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    const chord = chordOfPress(event);
    const axis = AXIS_NAMES.find((name) => name.toUpperCase() === chord);
    if (chord === 'Escape') end('cancel');
    else if (chord === 'Enter') end('commit');
    else if (axis && move) {
      move.axis = move.axis === axis ? undefined : axis;
      if (latest) move.update(latest);
    }
  };
  const handleClick = (event: PointerEvent): void => {
    event.stopPropagation();
    end(event.button === 0 ? 'commit' : 'cancel');
  };

  window.addEventListener('keydown', handleKey, options);
  window.addEventListener('pointerdown', handleClick, options);
  current = { follow, end };
  showFeedback({ hint: HINT });
}
