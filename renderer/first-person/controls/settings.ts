// The controls in force, kept in step with their file.
import { create } from 'zustand';
import { messageOf } from '#shared/base/input-error.ts';
import { createQueue } from '#shared/base/queue.ts';
import { askHost } from '../../state/host.ts';
import { reportError } from '../../state/notices.ts';
import { type Action, type Binding, type ControlSettings, DEFAULT_CONTROLS } from './actions.ts';
import { parseControls, type ParsedControls, withAction, withSetting } from './controls-file.ts';
import { usualLabelOf } from './key-names.ts';

interface ControlsState {
  readonly settings: ControlSettings;
  readonly path: string;
  readonly faults: readonly string[];
  /** What is printed on the user's keys, by their names, where the browser tells. */
  readonly layout: ReadonlyMap<string, string>;
}

export const useControls = create<ControlsState>(() => ({
  settings: DEFAULT_CONTROLS,
  path: '',
  faults: [],
  layout: new Map(),
}));

export const controlSettings = (): ControlSettings => useControls.getState().settings;

const FILE = { file: 'controls' } as const;
const inTurn = createQueue();

function parseOrFallBack(text: string, path: string): ParsedControls {
  try {
    return parseControls(text, path);
  } catch (error) {
    return {
      settings: DEFAULT_CONTROLS,
      faults: [new Error(`${messageOf(error)} The default controls apply.`)],
    };
  }
}

export async function reloadControls(): Promise<void> {
  const { path, text } = await askHost('settings.read', FILE);
  const { settings, faults } = parseOrFallBack(text, path);
  const known = useControls.getState().faults;
  useControls.setState({ settings, path, faults: faults.map(messageOf) });
  faults.filter((fault) => !known.includes(messageOf(fault))).forEach(reportError);
}

/** A file that cannot be read is left for the user to mend, not written over. */
function rewrite(change: (text: string, now: ControlSettings) => string): Promise<void> {
  return inTurn(async () => {
    const { path, text } = await askHost('settings.read', FILE);
    await askHost('settings.write', { ...FILE, text: change(text, parseControls(text, path).settings) });
    await reloadControls();
  });
}

export function changeSetting(
  name: keyof ControlSettings,
  value: number | boolean | undefined,
): Promise<void> {
  return rewrite((text) => withSetting(text, [name], value));
}

export function changeBinding(action: Action, change: (binding: Binding) => Binding): Promise<void> {
  return rewrite((text, { actions }) => withAction(text, actions, action, change(actions[action])));
}

export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> } };
  // Without it, keys are labelled as on a US keyboard.
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  if (layout) useControls.setState({ layout: new Map(layout) });
}

export function labelOfKey(key: string): string {
  const printed = key.startsWith('Digit') ? undefined : useControls.getState().layout.get(key);
  return printed?.toUpperCase() ?? usualLabelOf(key);
}
