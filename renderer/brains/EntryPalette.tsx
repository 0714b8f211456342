import { Command as Menu } from 'cmdk';
import { type ReactElement, useState } from 'react';
import type { Entry } from '#shared/sim/npcs/brains/entry.ts';
import { entryOf, LIBRARY } from '#shared/sim/npcs/library/index.ts';
import { type DialogProps, showDialog } from '../state/dialogs.ts';
import { SearchDialog } from '../ui/SearchDialog.tsx';
import { hasEveryWord, wordsOf } from '../ui/word-search.ts';
import { EntryIcon } from './EntryIcon.tsx';

interface PaletteProps extends DialogProps<Entry> {
  readonly title: string;
  readonly roles: readonly Entry['role'][];
}

/** Those with every word in their name, section or help. The name counts most. */
function searchLibrary(roles: PaletteProps['roles'], query: string): { entry: Entry; section: string }[] {
  const wanted = query.trim().toLowerCase();
  const rank = ({ label }: Entry): number => {
    const name = label.toLowerCase();
    return Number(name === wanted) + Number(name.startsWith(wanted)) + Number(name.includes(wanted));
  };
  return LIBRARY.flatMap(({ label, entries }) => entries.map((entry) => ({ entry, section: label })))
    .filter(({ entry, section }) => {
      const text = `${entry.label} ${entry.id} ${section} ${entry.help}`;
      return roles.includes(entry.role) && hasEveryWord(text, wordsOf(query));
    })
    .sort(
      (a, b) => rank(b.entry) - rank(a.entry) || roles.indexOf(a.entry.role) - roles.indexOf(b.entry.role),
    );
}

function EntryHelp({ entry }: { entry: Entry }): ReactElement {
  return (
    <>
      <p>
        <strong>{entry.label}</strong> <span className="muted">{entry.role}</span>
      </p>
      <p>{entry.help}</p>
      {Object.values(entry.parameters).map(({ label, help }) => (
        <p key={label} className="hint">
          <strong>{label}.</strong> {help}
        </p>
      ))}
    </>
  );
}

function EntryPalette({ title, roles, close }: PaletteProps): ReactElement {
  const [query, setQuery] = useState('');
  const [highlighted, setHighlighted] = useState('');
  const found = searchLibrary(roles, query);
  const explained = found.length > 0 ? entryOf(highlighted) : undefined;
  return (
    <SearchDialog title={title} className="entry-palette" onClose={close}>
      <Menu
        label="Search the library"
        shouldFilter={false}
        loop
        vimBindings={false}
        value={highlighted}
        onValueChange={setHighlighted}
      >
        <Menu.Input placeholder={title} value={query} onValueChange={setQuery} />
        <Menu.List label="Library">
          <Menu.Empty className="hint">Nothing in the library matches.</Menu.Empty>
          {found.map(({ entry, section }) => (
            <Menu.Item key={entry.id} value={entry.id} className="menu-item" onSelect={() => close(entry)}>
              <EntryIcon type={entry.id} />
              <span className="grow">{entry.label}</span>
              <span className="muted">{section}</span>
            </Menu.Item>
          ))}
        </Menu.List>
        <div className="entry-help">{explained && <EntryHelp entry={explained} />}</div>
      </Menu>
    </SearchDialog>
  );
}

/** Lists the roles in the order given. The focus goes back to where it was. */
export async function chooseEntry(title: string, roles: PaletteProps['roles']): Promise<Entry | undefined> {
  const focused = document.activeElement;
  const entry = await showDialog<Entry>((close) => (
    <EntryPalette title={title} roles={roles} close={close} />
  ));
  if (focused instanceof HTMLElement) setTimeout(() => focused.focus());
  return entry;
}
