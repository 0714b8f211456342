import { RotateCcw } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { chordOfPress, spellChord } from '../commands/chords.ts';
import { allCommands, type Command } from '../commands/command.ts';
import { IS_MAC, keysOf, rebind, useKeymap } from '../commands/keymap.ts';
import type { DialogProps } from '../state/dialogs.ts';
import { attempt } from '../state/notices.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Figures, Hint } from '../ui/layout.tsx';
import { Modal } from '../ui/Modal.tsx';
import { searchCommands } from './CommandPalette.tsx';

const MOUSE = {
  Orbit: 'Middle-drag, or Alt-drag',
  Pan: 'The same with Shift',
  Zoom: 'Wheel, toward the cursor',
  Fly: 'Hold right; W A S D, Q E',
  'Context menu': 'Right click',
  'Invert snapping': 'Hold Ctrl in a drag',
};

function useNextChord(command: Command | undefined, done: () => void): void {
  useEffect(() => {
    if (!command) return undefined;
    const capture = (event: KeyboardEvent): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
      const chord = chordOfPress(event);
      if (!chord) return;
      if (chord !== 'Escape') attempt(() => rebind(command, chord === 'Backspace' ? [] : [chord]));
      done();
    };
    window.addEventListener('keydown', capture, true);
    return () => window.removeEventListener('keydown', capture, true);
  }, [command, done]);
}

export function ShortcutsDialog({ close }: DialogProps<void>): ReactElement {
  const { bindings, path } = useKeymap();
  const [query, setQuery] = useState('');
  const [waiting, setWaiting] = useState<Command>();
  useNextChord(waiting, () => setWaiting(undefined));
  const bindable = allCommands().filter(({ category }) => !category.startsWith('Open '));

  const keysText = (command: Command): string => {
    if (waiting?.id === command.id) return 'Press keys · Backspace for none';
    const chords = keysOf(command).map((chord) => spellChord(chord, IS_MAC));
    return chords.join(' or ') || 'None';
  };
  return (
    <Modal
      title="Shortcuts and mouse"
      size="large"
      onDismiss={close}
      buttons={<Button onClick={() => close()}>Close</Button>}
    >
      <Figures figures={MOUSE} />
      <input
        type="text"
        aria-label="Find a command"
        placeholder="Find a command"
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      <div className="table-box">
        <table aria-label="Shortcuts">
          <thead>
            <tr>
              <th>Command</th>
              <th>Name in the settings file</th>
              <th>Keys</th>
            </tr>
          </thead>
          <tbody>
            {searchCommands(bindable, query).map((command) => (
              <tr key={command.id}>
                <td>{command.label}</td>
                <td className="muted">{command.id}</td>
                <td>
                  <div className="list-row">
                    <Button aria-pressed={waiting?.id === command.id} onClick={() => setWaiting(command)}>
                      {keysText(command)}
                    </Button>
                    {bindings.has(command.id) && (
                      <IconButton
                        icon={RotateCcw}
                        label={`Reset the keys of ${command.label}`}
                        onClick={() => attempt(() => rebind(command, undefined))}
                      />
                    )}
                  </div>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Hint>Click a shortcut to change it, or edit {path}, which takes effect as you save it.</Hint>
    </Modal>
  );
}
