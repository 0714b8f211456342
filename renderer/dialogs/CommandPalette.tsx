import { Command as Menu } from 'cmdk';
import { type ReactElement, useState } from 'react';
import { allCommands, type Command, isEnabled } from '../commands/command.ts';
import { shortcutOf } from '../commands/keymap.ts';
import type { DialogProps } from '../state/dialogs.ts';
import { SearchDialog } from '../ui/SearchDialog.tsx';
import { hasEveryWord, wordsOf } from '../ui/word-search.ts';

/** Those that have every word, with the ones whose name begins with the query first. */
export function searchCommands(commands: readonly Command[], query: string): Command[] {
  const wanted = query.trim().toLowerCase();
  const words = wordsOf(query);
  const rank = ({ label }: Command): number => Number(!label.toLowerCase().startsWith(wanted));
  return commands
    .filter(({ category, label, id }) => hasEveryWord(`${category} ${label} ${id}`, words))
    .sort((a, b) => rank(a) - rank(b));
}

/** Closes with the id of the chosen command. */
export function CommandPalette({ close }: DialogProps<string>): ReactElement {
  const [query, setQuery] = useState('');
  const found = searchCommands(allCommands().filter(isEnabled), query);
  return (
    <SearchDialog title="Command palette" onClose={close}>
      <Menu label="Type a command" shouldFilter={false} loop vimBindings={false}>
        <Menu.Input placeholder="Type a command" value={query} onValueChange={setQuery} />
        <Menu.List label="Commands">
          <Menu.Empty className="hint">No command matches, or none that can run now.</Menu.Empty>
          {found.map((command) => (
            <Menu.Item
              key={command.id}
              value={command.id}
              className="menu-item"
              onSelect={() => close(command.id)}
            >
              <span className="muted category">{command.category}</span>
              <span className="grow">{command.label}</span>
              {shortcutOf(command) && <kbd>{shortcutOf(command)}</kbd>}
            </Menu.Item>
          ))}
        </Menu.List>
      </Menu>
    </SearchDialog>
  );
}
