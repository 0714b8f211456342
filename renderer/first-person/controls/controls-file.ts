// The user's controls.json. It holds only what differs from the defaults.
import { suggesting } from '#shared/base/spelling.ts';
import { encodeText } from '#shared/base/text.ts';
import { isRecord } from '#shared/base/values.ts';
import { JsonFile } from '#shared/level/json-file.ts';
import type { JsonPath } from '#shared/level/json-path.ts';
import { withJsonValue } from '../../files/hand-written-json.ts';
import {
  type Action,
  ACTION_NAMES,
  ACTIONS,
  type Binding,
  type Bindings,
  type ControlSettings,
  DEFAULT_CONTROLS,
  FIRING_MODES,
  type FiringMode,
  NUMBER_SETTING_NAMES,
  NUMBER_SETTINGS,
  type NumberSetting,
} from './actions.ts';
import { KEY_NAMES, parseKeyName } from './key-names.ts';

const FORMAT = 'navwright-controls';
const VERSION = 1;
const FIELDS = ['$schema', 'format', 'version', 'invert', 'actions', ...NUMBER_SETTING_NAMES];
const NEW_FILE = `// The controls of a play test. What is left out has its default.
{
  "format": "${FORMAT}",
  "version": ${VERSION}
}
`;

export interface ParsedControls {
  readonly settings: ControlSettings;
  /** Entries that were passed over for their defaults. The rest still apply. */
  readonly faults: readonly Error[];
}

type Complain = (path: JsonPath, reason: string) => undefined;

function checkNames(record: object, known: readonly string[], path: JsonPath, complain: Complain): void {
  for (const name of Object.keys(record)) {
    if (known.includes(name)) continue;
    const what = path.length === 1 ? 'action' : 'setting';
    complain([...path, name], `there is no ${what} "${name}".${suggesting(name, known)}`);
  }
}

function readNumber(name: NumberSetting, value: unknown, complain: Complain): number | undefined {
  const { min, max, unit } = NUMBER_SETTINGS[name];
  if (value === undefined || (typeof value === 'number' && value >= min && value <= max)) return value;
  const reason = `"${name}" must be a number from ${min} to ${max} (${unit}), not ${JSON.stringify(value)}.`;
  return complain([name], reason);
}

function readKeys(value: unknown, path: JsonPath, complain: Complain): string[] | undefined {
  if (value === undefined) return undefined;
  const keys = new Set<string>();
  for (const [index, written] of [value ?? []].flat().entries()) {
    if (written === '') continue;
    const text = typeof written === 'string' ? written : JSON.stringify(written);
    const key = parseKeyName(text);
    if (key) keys.add(key);
    else if (/^esc(?:ape)?$/i.test(text))
      return complain([...path, index], 'Escape always leaves the play test.');
    else {
      const reason = `${JSON.stringify(written)} is not a key such as "KeyW", "MouseLeft" or "WheelUp".`;
      return complain([...path, index], reason + suggesting(text, KEY_NAMES));
    }
  }
  return [...keys];
}

function readMode(action: Action, value: unknown, complain: Complain): FiringMode | undefined {
  const path = ['actions', action, 'mode'];
  if (value === undefined) return undefined;
  if (!ACTIONS[action].mode)
    return complain(path, `"${action}" happens as it is pressed, and has no "mode".`);
  const mode = FIRING_MODES.find((name) => typeof value === 'string' && name === value.trim().toLowerCase());
  return mode ?? complain(path, `"mode" must be ${FIRING_MODES.join(' or ')}, not ${JSON.stringify(value)}.`);
}

function readBinding(action: Action, value: unknown, complain: Complain): Partial<Binding> {
  const path = ['actions', action];
  if (!isRecord(value)) return { keys: readKeys(value, path, complain) };
  checkNames(value, ['keys', 'mode'], path, complain);
  return {
    keys: readKeys(value.keys, [...path, 'keys'], complain),
    mode: readMode(action, value.mode, complain),
  };
}

/** A key that the user has given to one action is no longer a default of another. */
function readBindings(value: unknown, complain: Complain): Bindings | undefined {
  if (!isRecord(value)) return complain(['actions'], '"actions" must look like { "jump": ["Space"] }.');
  checkNames(value, ACTION_NAMES, ['actions'], complain);
  const written = ACTION_NAMES.map((action) => readBinding(action, value[action], complain));
  const claimed = written.flatMap(({ keys }) => keys ?? []);
  const entries = ACTION_NAMES.map((action, index): [Action, Binding] => {
    const usual = ACTIONS[action];
    const { keys = usual.keys.filter((key) => !claimed.includes(key)), mode = usual.mode } = written[index];
    return [action, { keys, mode }];
  });
  return Object.fromEntries(entries) as Bindings;
}

/** Throws if the text is not JSON, or is of another format or a newer version. */
export function parseControls(text: string, file: string): ParsedControls {
  if (text.trim() === '') return { settings: DEFAULT_CONTROLS, faults: [] };
  const json = new JsonFile(encodeText(text), file);
  const { value } = json;
  if (!isRecord(value))
    throw json.faultAt([], 'controls must look like { "actions": { "jump": ["Space"] } }.');
  // One that was begun by hand need not have a header.
  if ('format' in value || 'version' in value) json.expectFormat(FORMAT, VERSION);

  const faults: Error[] = [];
  const complain: Complain = (path, reason) => void faults.push(json.faultAt(path, reason));
  checkNames(value, FIELDS, [], complain);
  const settings = { ...DEFAULT_CONTROLS };
  for (const name of NUMBER_SETTING_NAMES)
    settings[name] = readNumber(name, value[name], complain) ?? settings[name];
  const { invert = false, actions = {} } = value;
  if (typeof invert === 'boolean') settings.invert = invert;
  else complain(['invert'], `"invert" must be true or false, not ${JSON.stringify(invert)}.`);
  settings.actions = readBindings(actions, complain) ?? settings.actions;
  return { settings, faults };
}

/** Keeps the user's comments and layout. An undefined value goes back to the default. */
export function withSetting(text: string, path: JsonPath, value: unknown): string {
  return withJsonValue(text, NEW_FILE, path, value);
}

/** Binds an action, and takes its keys from any other that had them. */
export function withAction(text: string, now: Bindings, action: Action, binding: Binding): string {
  const write = (base: string, name: Action, { keys, mode }: Binding): string =>
    withSetting(base, ['actions', name], mode === ACTIONS[name].mode ? keys : { keys, mode });
  let changed = write(text, action, binding);
  const gained = binding.keys.filter((key) => !now[action].keys.includes(key));
  for (const other of ACTION_NAMES) {
    const keys = now[other].keys.filter((key) => !gained.includes(key));
    if (keys.length < now[other].keys.length) changed = write(changed, other, { ...now[other], keys });
  }
  return changed;
}
