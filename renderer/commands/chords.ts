// A chord is a key with its modifiers, spelled one way: "Ctrl+Alt+Shift+K".

const MODIFIERS = ['Ctrl', 'Alt', 'Shift'];
const NAMED_KEYS = [
  'Enter',
  'Escape',
  'Space',
  'Tab',
  'Delete',
  'Backspace',
  'Insert',
  'Home',
  'End',
  'PageUp',
  'PageDown',
  'Up',
  'Down',
  'Left',
  'Right',
];
const SYNONYMS = new Map([
  ['control', 'ctrl'],
  ['cmd', 'ctrl'],
  ['command', 'ctrl'],
  ['meta', 'ctrl'],
  ['option', 'alt'],
  ['esc', 'escape'],
  ['del', 'delete'],
  ['return', 'enter'],
]);
const KEYS_BY_CODE: Readonly<Record<string, string>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  Minus: '-',
  Equal: '=',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Space: 'Space',
};

export interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  readonly shiftKey: boolean;
}

/** Letters go by what is printed on the key. Digits and signs go by its place, since Shift changes what they print. */
function keyOf({ key, code }: KeyPress): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return /^(?:Digit|Numpad|Key)(.)$/.exec(code)?.[1] ?? KEYS_BY_CODE[code] ?? key.replace(/^Arrow/, '');
}

/** Undefined for a modifier on its own, or a key that cannot be bound. */
export function chordOfPress(press: KeyPress): string | undefined {
  const held = [press.ctrlKey || press.metaKey, press.altKey, press.shiftKey];
  return parseChord([...MODIFIERS.filter((_, index) => held[index]), keyOf(press)].join('+'));
}

/** The one spelling of what someone typed, such as "cmd + shift + k"; undefined if it names no key. */
export function parseChord(text: string): string | undefined {
  const parts = text.split('+').map((part) => part.trim().toLowerCase());
  const words = parts.map((part) => SYNONYMS.get(part) ?? part.replace(/^arrow/, ''));
  const word = words.pop() ?? '';
  const modifiers = MODIFIERS.filter((modifier) => words.includes(modifier.toLowerCase()));
  const isPlain = /^(?:[a-z0-9]|f[1-9]|f1[0-2])$/.test(word) || Object.values(KEYS_BY_CODE).includes(word);
  const key = isPlain ? word.toUpperCase() : NAMED_KEYS.find((name) => name.toLowerCase() === word);
  return key && modifiers.length === words.length ? [...modifiers, key].join('+') : undefined;
}

export function spellChord(chord: string, isMac: boolean): string {
  const short = chord.replace('Escape', 'Esc');
  return isMac ? short.replace('Ctrl+', '⌘').replace('Alt+', '⌥').replace('Shift+', '⇧') : short;
}
