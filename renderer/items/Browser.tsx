import {
  createElement,
  type KeyboardEvent,
  type ReactElement,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import { clamp } from '#shared/base/values.ts';
import { sendInput } from '../play/run.ts';
import { Button } from '../ui/Button.tsx';
import { ITEM_ICONS } from '../ui/kind-icons.ts';
import { Figures, Hint } from '../ui/layout.tsx';
import type { Belonging } from './belongings.ts';

const MOVES: ReadonlyMap<string, number> = new Map([
  ['ArrowUp', -1],
  ['ArrowDown', 1],
  ['Home', -Infinity],
  ['End', Infinity],
]);

function equip({ id, type, isInHand }: Belonging): void {
  if (type === 'weapon' && !isInHand) sendInput({ do: 'equip', target: id });
}

/** Its icon, name and summary, for a row. */
export function BelongingLine({ item }: { item: Belonging }): ReactElement {
  return (
    <>
      {createElement(ITEM_ICONS[item.type], { 'aria-hidden': true })}
      <span className="grow">{item.name}</span>
      {item.isInHand && <span className="in-hand">in hand</span>}
      <span className="muted">{item.summary}</span>
    </>
  );
}

function Details({ item }: { item: Belonging }): ReactElement {
  const { name, type, figures, paragraphs, isInHand } = item;
  return (
    <article className="inventory-details" aria-label={name} tabIndex={0}>
      <h2>{name}</h2>
      {figures && <Figures figures={figures} />}
      {paragraphs.map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
      {type === 'weapon' && !isInHand && <Button onClick={() => equip(item)}>Take in hand</Button>}
    </article>
  );
}

interface BrowserProps {
  readonly label: string;
  /** What it says when there are no items. */
  readonly empty: string;
  readonly items: readonly Belonging[];
}

/** A list, and beside it all about the one that is chosen: at first the weapon in hand, or else the newest. */
export function Browser({ label, empty, items }: BrowserProps): ReactElement {
  const [chosenKey, choose] = useState((items.find(({ isInHand }) => isInHand) ?? items.at(-1))?.key);
  const place = Math.max(
    0,
    items.findIndex(({ key }) => key === chosenKey),
  );
  const chosen = items.at(place);
  const list = useRef<HTMLDivElement>(null);
  const listId = useId();
  // Also after a weapon is taken in hand, since the button that had the focus is then gone.
  useEffect(() => {
    list.current?.focus();
    list.current?.children.item(place)?.scrollIntoView({ block: 'nearest' });
  }, [place, chosen?.isInHand]);

  if (!chosen) {
    return (
      <div ref={list} className="inventory-empty" tabIndex={-1}>
        <Hint>{empty}</Hint>
      </div>
    );
  }
  const takeKey = (event: KeyboardEvent): void => {
    const move = MOVES.get(event.key);
    if (move !== undefined) choose(items[clamp(place + move, 0, items.length - 1)].key);
    else if (event.key === 'Enter' || event.key === ' ') equip(chosen);
    else return;
    event.preventDefault();
  };
  return (
    <div className="inventory-body">
      <div
        ref={list}
        role="listbox"
        aria-label={label}
        aria-activedescendant={`${listId}-${place}`}
        tabIndex={0}
        onKeyDown={takeKey}
      >
        {items.map((item, index) => (
          <div
            key={item.key}
            id={`${listId}-${index}`}
            role="option"
            className="belonging"
            aria-selected={index === place}
            onClick={() => choose(item.key)}
            onDoubleClick={() => equip(item)}
          >
            <BelongingLine item={item} />
          </div>
        ))}
      </div>
      <Details item={chosen} />
    </div>
  );
}
