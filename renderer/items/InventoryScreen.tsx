import { X } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { Fragment, type KeyboardEvent, type ReactElement, useState } from 'react';
import { IconButton } from '../ui/Button.tsx';
import { type Belonging, useBelongings } from './belongings.ts';
import { Browser } from './Browser.tsx';

type Tab = 'inventory' | 'journal';

interface InventoryScreenProps {
  readonly tab: Tab;
  readonly onClose: () => void;
}

const TABS: Readonly<Record<Tab, { label: string; empty: string; holds: (item: Belonging) => boolean }>> = {
  inventory: {
    label: 'Inventory',
    empty: 'You carry nothing. Walk into a weapon or a key to pick it up.',
    holds: ({ type }) => type !== 'note',
  },
  journal: {
    label: 'Journal',
    empty: 'You have no notes. Walk into one to add it here.',
    holds: ({ type }) => type === 'note',
  },
};
const TAB_IDS = Object.keys(TABS) as Tab[];
const KEYS: Readonly<Record<Tab, readonly (readonly [keys: string, does: string])[]>> = {
  inventory: [
    ['↑ ↓', 'choose'],
    ['Enter', 'take in hand'],
    ['→', 'journal'],
    ['Esc', 'close'],
  ],
  journal: [
    ['↑ ↓', 'choose'],
    ['←', 'inventory'],
    ['Esc', 'close'],
  ],
};

function Screen({ tab, onClose }: InventoryScreenProps): ReactElement {
  const [shown, show] = useState(tab);
  const belongings = useBelongings();
  const takeKey = (event: KeyboardEvent): void => {
    // The editor's shortcuts must not act on the level behind it.
    event.stopPropagation();
    if (event.key === 'Escape') onClose();
    if (event.key === 'ArrowLeft') show('inventory');
    if (event.key === 'ArrowRight') show('journal');
  };
  return (
    <div className="inventory" role="dialog" aria-label={TABS[shown].label} onKeyDown={takeKey}>
      <Tabs.Root value={shown} onValueChange={(value) => show(value as Tab)}>
        <div className="inventory-head">
          <Tabs.List className="tab-strip" aria-label="What you carry" loop={false}>
            {TAB_IDS.map((id) => (
              <Tabs.Trigger key={id} value={id}>
                {TABS[id].label}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <IconButton icon={X} label="Close" shortcut="Esc" onClick={onClose} />
        </div>
        {TAB_IDS.map((id) => (
          <Tabs.Content key={id} value={id} tabIndex={-1}>
            <Browser {...TABS[id]} items={belongings.filter(TABS[id].holds)} />
          </Tabs.Content>
        ))}
      </Tabs.Root>
      <p className="inventory-keys">
        {KEYS[shown].map(([keys, does]) => (
          <Fragment key={keys}>
            <kbd>{keys}</kbd> {does}
          </Fragment>
        ))}
      </p>
    </div>
  );
}

/** What the player carries at the shown moment. It lies in the middle of the nearest positioned element. */
export function InventoryScreen(props: InventoryScreenProps): ReactElement {
  return <Screen key={props.tab} {...props} />;
}
