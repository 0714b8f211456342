import { type ReactElement, type ReactNode, useState } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { select } from '../state/selection.ts';
import { setHovered, useSession } from '../state/session.ts';
import { Button } from '../ui/Button.tsx';

const PAGE_SIZE = 100;

interface PickListProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  /** The object that a row points out and selects. */
  readonly idOf: (item: Item) => string;
  readonly children: (item: Item) => ReactNode;
}

/** Rows that wrap, each about one object. */
export function PickList<Item>({ label, items, idOf, children }: PickListProps<Item>): ReactElement {
  const selection = useSession((session) => session.selection);
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <ul className="pick-list" aria-label={label} onPointerLeave={() => setHovered(undefined)}>
      {items.slice(0, shown).map((item, index) => (
        <li key={index}>
          <button
            type="button"
            aria-current={selection.has(idOf(item))}
            onClick={() => select([idOf(item)])}
            onPointerEnter={() => setHovered(idOf(item))}
          >
            {children(item)}
          </button>
        </li>
      ))}
      {items.length > shown && (
        <li>
          <Button onClick={() => setShown(2 * shown)}>Show more of the {formatCount(items.length)}</Button>
        </li>
      )}
    </ul>
  );
}
