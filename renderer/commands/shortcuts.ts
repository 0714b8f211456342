import { offerClipboardText } from '../actions/clipboard.ts';
import { isPlayingInPerson } from '../first-person/store.ts';
import { cameraStore } from '../state/camera.ts';
import { isDialogOpen } from '../state/dialogs.ts';
import { isDragging } from '../ui/drag.ts';
import { chordOfPress } from './chords.ts';
import { allCommands, type Command, isEnabled, runCommand } from './command.ts';
import { keysOf } from './keymap.ts';

const TYPING = 'input:not([type=checkbox], [type=range], [type=color]), textarea';
const MOVED_WITHIN_BY_KEYS =
  'input[type=range], select, [role=tab], [role=separator], [role=grid], [role=listbox], [role=menuitem]';
const MOVEMENT_KEY = /(?:^|\+)(?:Up|Down|Left|Right|Home|End|PageUp|PageDown)$/;

let lastClicked: Element | null = null;

function belongsToFocusedControl(target: EventTarget | null, chord: string, command: Command): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('[role=menu]')) return true;
  if (target.matches(`${TYPING}, [contenteditable]`)) return !command.whileTyping;
  // Tab moves the focus, except in the viewport when it has something to do there.
  if (chord === 'Tab') return !target.matches('[role=application]') || !isEnabled(command);
  if (MOVEMENT_KEY.test(chord)) return target.matches(MOVED_WITHIN_BY_KEYS);
  if (chord !== 'Space' && chord !== 'Enter') return false;
  // A button that was merely clicked must not swallow the next Space, but one reached by Tab should.
  return target.matches('button, select, input') && target !== lastClicked;
}

function handleKey(event: KeyboardEvent): void {
  if (isPlayingInPerson()) return;
  const chord = chordOfPress(event);
  if (chord === 'F10' && !isDialogOpen()) document.querySelector<HTMLElement>('.menu-bar button')?.focus();
  if (chord?.endsWith('Tab')) lastClicked = null;
  if (!chord || event.defaultPrevented || isDialogOpen() || isDragging() || cameraStore.getState().flying)
    return;
  const bound = allCommands().filter((command) => keysOf(command).includes(chord));
  const command = bound.find(isEnabled) ?? bound.at(0);
  if (!command || belongsToFocusedControl(event.target, chord, command)) return;

  if (chord === 'Ctrl+V') {
    // The paste event that follows brings the system clipboard's text.
    setTimeout(() => runCommand(command.id));
    return;
  }
  event.preventDefault();
  if (event.repeat && !command.repeats) return;
  // What has been typed takes effect first, so that Save includes it.
  if (event.target instanceof HTMLElement && event.target.matches(TYPING)) event.target.blur();
  runCommand(command.id);
}

export function startShortcuts(): void {
  window.addEventListener('keydown', handleKey);
  window.addEventListener('pointerup', () => (lastClicked = document.activeElement));
  window.addEventListener('paste', (event) =>
    offerClipboardText(event.clipboardData?.getData('text/plain') ?? ''),
  );
}
