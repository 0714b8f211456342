import { Check, ChevronRight } from 'lucide-react';
import { DropdownMenu, Menubar } from 'radix-ui';
import type { ReactElement } from 'react';
import { attempt } from '../state/notices.ts';
import { isEnabled } from './command.ts';
import { shortcutOf } from './keymap.ts';
import { type MenuAction, type MenuEntry, SEPARATOR } from './menus.ts';

const FLAVOURS = { bar: Menubar, popup: DropdownMenu };
type Flavour = keyof typeof FLAVOURS;

let chosen: MenuAction | undefined;

/** An item runs once its menu has gone, so that a dialog or a text field that it opens can take the focus. */
export function runChosenItem(event: Event): void {
  if (!chosen) return;
  event.preventDefault();
  const keeper = document.querySelector<HTMLElement>('[data-has-keys=true]');
  (keeper ?? document.querySelector<HTMLElement>('.viewport-surface'))?.focus();
  attempt(chosen.run);
  chosen = undefined;
}

function Action({ action, flavour }: { action: MenuAction; flavour: Flavour }): ReactElement {
  const Parts = FLAVOURS[flavour];
  const checked = action.checked?.();
  const shortcut = shortcutOf(action);
  const shared = {
    className: 'menu-item',
    disabled: !isEnabled(action),
    onSelect: (): void => void (chosen = action),
  };
  const content = (
    <>
      <span className="menu-mark">{checked && <Check aria-hidden />}</span>
      <span className="grow">{action.label}</span>
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </>
  );
  if (checked === undefined) return <Parts.Item {...shared}>{content}</Parts.Item>;
  return (
    <Parts.CheckboxItem checked={checked} {...shared}>
      {content}
    </Parts.CheckboxItem>
  );
}

interface MenuEntriesProps {
  /** Called as the menu opens, so that it shows how things stand then. */
  readonly entries: () => readonly MenuEntry[];
  readonly flavour: Flavour;
}

export function MenuEntries({ entries, flavour }: MenuEntriesProps): ReactElement {
  const Parts = FLAVOURS[flavour];
  const rendered = entries().map((entry, index) => {
    if (entry === SEPARATOR) return <Parts.Separator key={index} className="menu-separator" />;
    if (!('items' in entry)) return <Action key={entry.id} action={entry} flavour={flavour} />;
    return (
      <Parts.Sub key={entry.label}>
        <Parts.SubTrigger className="menu-item">
          <span className="menu-mark" />
          <span className="grow">{entry.label}</span>
          <ChevronRight aria-hidden />
        </Parts.SubTrigger>
        <Parts.Portal>
          <Parts.SubContent className="menu" alignOffset={-5} collisionPadding={8}>
            <MenuEntries entries={() => entry.items} flavour={flavour} />
          </Parts.SubContent>
        </Parts.Portal>
      </Parts.Sub>
    );
  });
  return <>{rendered}</>;
}
