// The keyboard and the mouse, for as long as someone plays.
import { isDialogOpen } from '../state/dialogs.ts';
import { host } from '../state/host.ts';
import { type Action, actionsOn } from './controls/actions.ts';
import { KEY_NAMES, MOUSE_BUTTONS, wheelKeyOf } from './controls/key-names.ts';
import type { Pilot } from './controls/pilot.ts';
import { controlSettings } from './controls/settings.ts';
import { useFirstPerson } from './store.ts';

/** Milliseconds. A touchpad sends dozens of events for one flick. */
const WHEEL_REST = 140;
/** With a screen up, the other keys are the screen's. */
const OVER_SCREENS: readonly Action[] = ['inventory', 'journal'];

export interface DeviceListeners {
  readonly onAction: (action: Action) => void;
  readonly onLook: () => void;
  readonly onClick: () => void;
  readonly onEscape: () => void;
  readonly onBlur: () => void;
}

const isCovered = (): boolean => isDialogOpen() || useFirstPerson.getState().screen !== undefined;

function claim(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Returns a function that gives them back. */
export function takeDevices(
  pilot: Pilot,
  { onAction, onLook, onClick, onEscape, onBlur }: DeviceListeners,
): () => void {
  const listening = new AbortController();
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    handle: (event: WindowEventMap[Type]) => void,
  ): void =>
    window.addEventListener(type, handle, { capture: true, passive: false, signal: listening.signal });
  const actionsOf = (key: string): Action[] => actionsOn(controlSettings().actions, key);
  const press = (key: string): void => {
    pilot.presses.press(key);
    actionsOf(key).forEach(onAction);
  };
  const keepDown = (key: string): void => {
    pilot.presses.hold(key);
    if (actionsOf(key).includes('step')) onAction('step');
  };
  let wheeledAt = -Infinity;
  let isCtrlDown = false;

  on('keydown', (event) => {
    const { code, repeat } = event;
    isCtrlDown = event.ctrlKey;
    if (event.altKey && code === 'F4') return;
    // A Mac sends no release for a key that is let go while Command is down.
    if (event.metaKey) return pilot.presses.releaseAll();
    const isOurs = isCovered()
      ? actionsOf(code).some((action) => OVER_SCREENS.includes(action))
      : KEY_NAMES.includes(code);
    if (isDialogOpen() || !(isOurs || code === 'Escape')) return;
    claim(event);
    if (repeat) keepDown(code);
    else if (code === 'Escape') onEscape();
    else press(code);
  });
  on('keyup', (event) => {
    isCtrlDown = event.ctrlKey;
    pilot.presses.release(event.code);
    if (!isCovered()) claim(event);
  });
  on('mousedown', (event) => {
    if (isCovered() || (event.target instanceof Element && event.target.closest('button'))) return;
    claim(event);
    // The click that takes the mouse back is no shot.
    if (useFirstPerson.getState().pointer !== 'free') press(MOUSE_BUTTONS[event.button]);
    onClick();
  });
  on('mouseup', (event) => {
    pilot.presses.release(MOUSE_BUTTONS[event.button]);
    // The side buttons would leave the page.
    if (!isCovered()) event.preventDefault();
  });
  on('mousemove', ({ movementX, movementY, buttons }) => {
    if (isCovered() || (useFirstPerson.getState().pointer !== 'locked' && buttons === 0)) return;
    pilot.lookByMouse(movementX, movementY);
    onLook();
  });
  on('wheel', (event) => {
    if (isCovered()) return;
    claim(event);
    if (event.timeStamp - wheeledAt < WHEEL_REST) return;
    wheeledAt = event.timeStamp;
    press(wheelKeyOf(event));
    pilot.presses.release(wheelKeyOf(event));
  });
  on('blur', ({ target }) => {
    if (target !== window) return;
    isCtrlDown = false;
    onBlur();
  });
  // No page can keep Ctrl+W from a browser, but it can have it ask first.
  on('beforeunload', (event) => isCtrlDown && host.shell === 'browser' && event.preventDefault());
  return () => listening.abort();
}
