import { create } from 'zustand';
import { askHost } from '../state/host.ts';
import { reportError } from '../state/notices.ts';
import { spellChord } from './chords.ts';
import { allCommands, type Command } from './command.ts';
import { type Bindings, parseSettings, withBinding } from './settings-file.ts';

export const IS_MAC = navigator.userAgent.includes('Mac');

export const useKeymap = create<{ bindings: Bindings; path: string }>(() => ({
  bindings: new Map(),
  path: '',
}));

/** The user's, else its defaults less any that the user gave to another command. */
export function keysOf(command: Pick<Command, 'id' | 'keys'>): readonly string[] {
  const { bindings } = useKeymap.getState();
  const claimed = [...bindings.values()].flat();
  return bindings.get(command.id) ?? (command.keys ?? []).filter((chord) => !claimed.includes(chord));
}

export function shortcutOf(command: Pick<Command, 'id' | 'keys'>): string | undefined {
  const chord = keysOf(command).at(0);
  return chord && spellChord(chord, IS_MAC);
}

/** If the file cannot be read, the shortcuts stay as they were. */
export async function reloadKeymap(): Promise<void> {
  const { path, text } = await askHost('settings.read', {});
  useKeymap.setState({ path });
  const ids = allCommands().map((command) => command.id);
  const { bindings, faults } = parseSettings(text, path, ids);
  useKeymap.setState({ bindings });
  faults.forEach(reportError);
}

/** Writes one command's shortcuts to the settings file, taking them from any other command that had them. */
export async function rebind(command: Command, chords: readonly string[] | undefined): Promise<void> {
  // A file that is broken is left for the user to mend, not written over.
  const { path, text: stored } = await askHost('settings.read', {});
  const { bindings } = parseSettings(stored, path, [...useKeymap.getState().bindings.keys()]);
  let text = withBinding(stored, command.id, chords);
  for (const [id, theirs] of bindings) {
    const left = theirs.filter((chord) => !chords?.includes(chord));
    if (id !== command.id && left.length < theirs.length) text = withBinding(text, id, left);
  }
  await askHost('settings.write', { text });
  await reloadKeymap();
}
