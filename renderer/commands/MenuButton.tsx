import { ChevronDown, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { MenuEntries, runChosenItem } from './MenuEntries.tsx';
import type { MenuEntry } from './menus.ts';

interface PopupContentProps {
  readonly items: () => readonly MenuEntry[];
  readonly side?: 'bottom' | 'right';
}

export function PopupContent({ items, side }: PopupContentProps): ReactElement {
  return (
    <DropdownMenu.Portal>
      <DropdownMenu.Content
        className="menu"
        side={side}
        align="start"
        sideOffset={2}
        collisionPadding={8}
        onCloseAutoFocus={runChosenItem}
      >
        <MenuEntries entries={items} flavour="popup" />
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  );
}

interface MenuButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly items: () => readonly MenuEntry[];
}

export function MenuButton({ icon: Icon, label, items }: MenuButtonProps): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="button quiet">
        <Icon aria-hidden />
        {label}
        <ChevronDown aria-hidden />
      </DropdownMenu.Trigger>
      <PopupContent items={items} />
    </DropdownMenu.Root>
  );
}
