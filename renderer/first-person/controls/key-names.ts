// A key is named by its place, as `KeyboardEvent.code` does, so that W A S D keep their shape on any layout.

/** By `MouseEvent.button`. */
export const MOUSE_BUTTONS = ['MouseLeft', 'MouseMiddle', 'MouseRight', 'MouseBack', 'MouseForward'];

const SIGNS: Readonly<Record<string, string>> = {
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

const prefixed = (prefix: string, endings: string): string[] => endings.split(' ').map((end) => prefix + end);
const DIGITS = '0 1 2 3 4 5 6 7 8 9';

/** Escape is not one, since it always leaves. Nor are F11, F12 and the system's key, which are not ours to take. */
export const KEY_NAMES: readonly string[] = [
  ...prefixed('Key', 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z'),
  ...prefixed('Digit', DIGITS),
  ...prefixed('Numpad', `${DIGITS} Add Subtract Multiply Divide Decimal Enter`),
  ...prefixed('F', '1 2 3 4 5 6 7 8 9 10'),
  ...['Shift', 'Control', 'Alt'].flatMap((modifier) => prefixed(modifier, 'Left Right')),
  ...prefixed('', 'Space Enter Tab Backspace CapsLock Insert Delete Home End PageUp PageDown'),
  ...prefixed('Intl', 'Backslash Ro Yen'),
  ...Object.keys(SIGNS),
  ...MOUSE_BUTTONS,
  ...prefixed('Wheel', 'Up Down'),
];

/** What a US keyboard has printed there. */
export function usualLabelOf(key: string): string {
  const short = key.replace(/^(?:Key|Digit)/, '').replace('Control', 'Ctrl');
  const sideFirst = short.replace(/^(Shift|Ctrl|Alt|Mouse)(Left|Right|Middle)$/, '$2$1');
  const spaced = sideFirst.replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
  return SIGNS[key] ?? spaced.replace(/ (?:Mouse|Up|Down|Back|Forward)$/, (word) => word.toLowerCase());
}

const squeezed = (text: string): string => text.replace(/\s/g, '').toLowerCase();

const BY_SPELLING = new Map([
  ...KEY_NAMES.flatMap((key) => [key, usualLabelOf(key)].map((name) => [squeezed(name), key] as const)),
  ...['Up', 'Down', 'Left', 'Right'].map((way) => [squeezed(way), `Arrow${way}`] as const),
  ['shift', 'ShiftLeft'],
  ['ctrl', 'ControlLeft'],
  ['control', 'ControlLeft'],
  ['alt', 'AltLeft'],
  ['return', 'Enter'],
]);

/** The name of what someone typed, such as "w", "left shift" or "KeyW"; undefined if it is no key. */
export function parseKeyName(text: string): string | undefined {
  return BY_SPELLING.get(squeezed(text));
}

export function wheelKeyOf({ deltaX, deltaY }: { deltaX: number; deltaY: number }): string {
  // With Shift held, a wheel reports sideways.
  return (deltaY || deltaX) < 0 ? 'WheelUp' : 'WheelDown';
}
