import type { LucideIcon } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, type ReactElement, type ReactNode, useMemo } from 'react';
import { clamp } from '#shared/base/values.ts';
import { displayName, isShown, type LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { frameSelection } from '../actions/framing.ts';
import { renameObject } from '../actions/objects.ts';
import { openContextMenu, selectionMenu } from '../commands/context-menus.ts';
import { currentLevel, currentResolver, useDocument } from '../state/document.ts';
import { isSelected, select, toggleSelected } from '../state/selection.ts';
import { setHovered, useSession } from '../state/session.ts';
import { iconOf } from '../ui/kind-icons.ts';
import { TextInput } from '../ui/TextInput.tsx';
import { VirtualRows } from '../ui/VirtualRows.tsx';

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
  readonly trailing: (object: LevelObject) => ReactNode;
}

function RenameField({ object }: { object: LevelObject }): ReactElement {
  return (
    <TextInput
      label={`New name of ${displayName(object)}`}
      value={displayName(object)}
      ref={focusOnce}
      onCommit={(name) => renameObject(object, name)}
      onDone={() => useSession.setState({ renaming: undefined })}
    />
  );
}

const iconElements = new Map<LucideIcon, ReactElement>();

/** The very same element each time, which React then does not render again. */
function iconElement(Icon: LucideIcon): ReactElement {
  const element = iconElements.get(Icon) ?? <Icon aria-hidden />;
  iconElements.set(Icon, element);
  return element;
}

function focusOnce(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}

/** Objects that can be selected by click, Ctrl-click, Shift-click and the arrow keys. */
export function ObjectList({ label, rows, boxed, renaming, trailing }: ObjectListProps): ReactElement {
  const selection = useSession((session) => session.selection);
  const active = useMemo(() => {
    const last = findObject(useDocument.getState().committed, [...selection].at(-1));
    return last ? rows.indexOf(last) : -1;
  }, [rows, selection]);

  const selectRun = (to: number): void => {
    const run = rows.slice(Math.min(active, to), Math.max(active, to) + 1).filter(isObject);
    select([...selection, ...(to < active ? run.reverse() : run).map(({ id }) => id)]);
  };
  const click = (event: MouseEvent, object: LevelObject, index: number): void => {
    if (event.shiftKey && active >= 0) selectRun(index);
    else if (event.ctrlKey || event.metaKey) toggleSelected(object.id);
    else select([object.id]);
  };
  const showMenu = (event: MouseEvent, object: LevelObject): void => {
    if (!isSelected(object.id)) select([object.id]);
    openContextMenu(event, selectionMenu());
  };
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
    const Icon = iconOf(currentResolver().kindOf(row), currentResolver().resolve(row));
    return (
      <div
        key={`object ${row.id}`}
        role="row"
        className={isShown(currentLevel(), row) ? 'object-row' : 'object-row dimmed'}
        aria-selected={selection.has(row.id)}
        onPointerEnter={() => setHovered(row.id)}
        onPointerLeave={() => setHovered(undefined)}
        onContextMenu={(event) => showMenu(event, row)}
      >
        <div
          role="gridcell"
          className="object-name"
          onClick={(event) => renaming !== row.id && click(event, row, index)}
          onDoubleClick={frameSelection}
        >
          {iconElement(Icon)}
          {renaming === row.id ? (
            <RenameField object={row} />
          ) : (
            <span className="grow">{displayName(row)}</span>
          )}
        </div>
        <div role="gridcell" className="object-trailing">
          {trailing(row)}
        </div>
      </div>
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
