import { Keyboard, Search } from 'lucide-react';
import { askChoice } from '../dialogs/ask.tsx';
import { CommandPalette } from '../dialogs/CommandPalette.tsx';
import { ShortcutsDialog } from '../dialogs/ShortcutsDialog.tsx';
import { useApp } from '../state/app.ts';
import { showDialog } from '../state/dialogs.ts';
import { host } from '../state/host.ts';
import { inCategory, runCommand } from './command.ts';

async function showPalette(): Promise<void> {
  const id = await showDialog<string>((close) => <CommandPalette close={close} />);
  // Once the palette has gone and given the focus back, so that the command can take it.
  if (id) setTimeout(() => runCommand(id), 10);
}

function showAbout(): Promise<unknown> {
  const shell = host.shell === 'desktop' ? 'as a desktop app' : 'in a browser, through the loopback host';
  const message = `Navigation and AI tools for level designers, running ${shell}. MIT licence. Tiles are baked with Recast.`;
  return askChoice({
    title: `Navwright ${useApp.getState().version}`,
    message,
    choices: [],
    dismissLabel: 'Close',
  });
}

export const HELP_COMMANDS = inCategory('Help', [
  {
    id: 'help.palette',
    label: 'Command palette',
    icon: Search,
    keys: ['Ctrl+K', 'F3'],
    withoutLevel: true,
    whileTyping: true,
    run: showPalette,
  },
  {
    id: 'help.shortcuts',
    label: 'Shortcuts and mouse',
    icon: Keyboard,
    keys: ['F1'],
    withoutLevel: true,
    whileTyping: true,
    run: () => showDialog((close) => <ShortcutsDialog close={close} />),
  },
  { id: 'help.about', label: 'About Navwright', withoutLevel: true, run: showAbout },
]);
