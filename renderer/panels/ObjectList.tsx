import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useCallback,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import { clamp } from '#shared/base/values.ts';
import { isShown, type LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { currentLevel, currentResolver, useDocument } from '../state/document.ts';
import { select, toggleSelected } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { iconOf } from '../ui/kind-icons.ts';
import { VirtualRows } from '../ui/VirtualRows.tsx';
import { ObjectRow } from './ObjectRow.tsx';

interface Heading {
  readonly heading: string;
  readonly content: ReactNode;
}

export type ListRow = LevelObject | Heading;

function isObject(row: ListRow): row is LevelObject {
  return 'id' in row;
}

interface ObjectListProps {
  readonly label: string;
  readonly rows: readonly ListRow[];
  /** In a frame of a fixed height, rather than filling what it is in. */
  readonly boxed?: boolean;
  /** The object whose name is being typed. */
  readonly renaming?: string;
  /** A row is left alone while this gives it the same text or the same element. */
  readonly trailing: (object: LevelObject) => ReactNode;
}

/** The row of the object that was selected last, or −1. */
function activeRow(rows: readonly ListRow[], selection: ReadonlySet<string>): number {
  const last = findObject(useDocument.getState().committed, [...selection].at(-1));
  return last ? rows.indexOf(last) : -1;
}

function selectByClick(event: MouseEvent, object: LevelObject, rows: readonly ListRow[]): void {
  const { selection } = useSession.getState();
  const [from, to] = [activeRow(rows, selection), rows.indexOf(object)];
  if (event.shiftKey && from >= 0) {
    const run = rows.slice(Math.min(from, to), Math.max(from, to) + 1).filter(isObject);
    select([...selection, ...(to < from ? run.reverse() : run).map(({ id }) => id)]);
  } else if (event.ctrlKey || event.metaKey) toggleSelected(object.id);
  else select([object.id]);
}

/** Objects that can be selected by click, Ctrl-click, Shift-click and the arrow keys. */
export function ObjectList({ label, rows, boxed, renaming, trailing }: ObjectListProps): ReactElement {
  const selection = useSession((session) => session.selection);
  const active = useMemo(() => activeRow(rows, selection), [rows, selection]);

  // One handler for good, or every row would be rendered again at every edit.
  const shownRows = useRef(rows);
  useLayoutEffect(() => void (shownRows.current = rows), [rows]);
  const click = useCallback(
    (event: MouseEvent, object: LevelObject) => selectByClick(event, object, shownRows.current),
    [],
  );
  const moveByKey = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const step = event.key === 'ArrowUp' ? -1 : 1;
    let next = clamp(active + step, 0, rows.length - 1);
    while (rows[next] && !isObject(rows[next])) next += step;
    const row = rows[next];
    if (row && isObject(row)) select(event.shiftKey ? [...selection, row.id] : [row.id]);
  };

  const renderRow = (index: number): ReactNode => {
    const row = rows[index];
    if (!isObject(row)) {
      return (
        <div key={`heading ${row.heading}`} role="row" className="object-row heading">
          <div role="gridcell">{row.content}</div>
        </div>
      );
    }
    const resolver = currentResolver();
    return (
      <ObjectRow
        key={`object ${row.id}`}
        object={row}
        icon={iconOf(resolver.kindOf(row), resolver.resolve(row))}
        isSelected={selection.has(row.id)}
        isDimmed={!isShown(currentLevel(), row)}
        isRenaming={renaming === row.id}
        trailing={trailing(row)}
        onClick={click}
      />
    );
  };

  return (
    <VirtualRows
      className={boxed ? 'object-list boxed' : 'object-list'}
      role="grid"
      aria-label={label}
      aria-multiselectable
      aria-rowcount={rows.length}
      count={rows.length}
      reveal={active}
      onKeyDown={moveByKey}
    >
      {renderRow}
    </VirtualRows>
  );
}
