// The named actions of a play test, and what they are bound to unless the user says otherwise.

/** `once` counts for one tick of each press, `continuous` for every tick while held, `toggle` until the next press. */
export const FIRING_MODES = ['once', 'continuous', 'toggle'] as const;
export type FiringMode = (typeof FIRING_MODES)[number];

export interface Binding {
  /** Names of physical keys, mouse buttons and turns of the wheel. */
  readonly keys: readonly string[];
  /** Absent for an action of the editor's, which happens as it is pressed. */
  readonly mode?: FiringMode;
}

// None is Ctrl: with W it would close a browser's tab.
const DEFINED = {
  forward: { label: 'Forward', keys: ['KeyW', 'ArrowUp'], mode: 'continuous' },
  back: { label: 'Back', keys: ['KeyS', 'ArrowDown'], mode: 'continuous' },
  left: { label: 'Step left', keys: ['KeyA'], mode: 'continuous' },
  right: { label: 'Step right', keys: ['KeyD'], mode: 'continuous' },
  'turn-left': { label: 'Turn left', keys: ['ArrowLeft'], mode: 'continuous' },
  'turn-right': { label: 'Turn right', keys: ['ArrowRight'], mode: 'continuous' },
  'look-up': { label: 'Look up', keys: ['PageUp'], mode: 'continuous' },
  'look-down': { label: 'Look down', keys: ['PageDown'], mode: 'continuous' },
  run: { label: 'Run', keys: ['ShiftLeft', 'ShiftRight'], mode: 'continuous' },
  crouch: { label: 'Crouch', keys: ['KeyC'], mode: 'continuous' },
  jump: { label: 'Jump', keys: ['Space'], mode: 'once' },
  fire: { label: 'Fire', keys: ['MouseLeft', 'KeyF'], mode: 'continuous' },
  use: { label: 'Use', keys: ['KeyE'], mode: 'once' },
  reload: { label: 'Reload', keys: ['KeyR'], mode: 'once' },
  'next-weapon': { label: 'Next weapon', keys: ['KeyQ', 'WheelDown'], mode: 'once' },
  'previous-weapon': { label: 'Previous weapon', keys: ['WheelUp'], mode: 'once' },
  inventory: { label: 'Inventory', keys: ['KeyI'] },
  journal: { label: 'Journal', keys: ['KeyJ'] },
  'ai-overlays': { label: 'AI overlays', keys: ['KeyO'] },
  pause: { label: 'Pause or go on', keys: ['KeyP', 'F5'] },
  step: { label: 'One tick', keys: ['Period', 'F6'] },
  controls: { label: 'Show the controls', keys: ['F1'] },
} as const;

export type Action = keyof typeof DEFINED;
export const ACTIONS: Readonly<Record<Action, Binding & { readonly label: string }>> = DEFINED;
export const ACTION_NAMES = Object.keys(ACTIONS) as Action[];

export type Bindings = Readonly<Record<Action, Binding>>;

export const NUMBER_SETTINGS = {
  sensitivity: { label: 'Mouse sensitivity', unit: '°/px', min: 0.005, max: 2, step: 0.01, usual: 0.12 },
  turnSpeed: { label: 'Turning by keys', unit: '°/s', min: 10, max: 720, step: 10, usual: 120 },
  fieldOfView: { label: 'Vertical field of view', unit: '°', min: 30, max: 120, step: 1, usual: 65 },
} as const;
export type NumberSetting = keyof typeof NUMBER_SETTINGS;
export const NUMBER_SETTING_NAMES = Object.keys(NUMBER_SETTINGS) as NumberSetting[];

export interface ControlSettings extends Readonly<Record<NumberSetting, number>> {
  /** Moving the mouse away looks down. */
  readonly invert: boolean;
  readonly actions: Bindings;
}

export const DEFAULT_CONTROLS: ControlSettings = {
  sensitivity: NUMBER_SETTINGS.sensitivity.usual,
  turnSpeed: NUMBER_SETTINGS.turnSpeed.usual,
  fieldOfView: NUMBER_SETTINGS.fieldOfView.usual,
  invert: false,
  actions: ACTIONS,
};

export function actionsOn(bindings: Bindings, key: string): Action[] {
  return ACTION_NAMES.filter((action) => bindings[action].keys.includes(key));
}
