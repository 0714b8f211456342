import type { LucideIcon } from 'lucide-react';
import { memo, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { displayName, type LevelObject } from '#shared/level/level.ts';
import { frameSelection } from '../actions/framing.ts';
import { renameObject } from '../actions/objects.ts';
import { openContextMenu, selectionMenu } from '../commands/context-menus.ts';
import { select } from '../state/selection.ts';
import { setHovered, useSession } from '../state/session.ts';
import { iconElement } from '../ui/icon-element.tsx';
import { TextInput } from '../ui/TextInput.tsx';

function focusOnce(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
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

interface ObjectRowProps {
  readonly object: LevelObject;
  readonly icon: LucideIcon;
  readonly isSelected: boolean;
  readonly isDimmed: boolean;
  readonly isRenaming: boolean;
  /** Text is shown as a quiet detail. */
  readonly trailing: ReactNode;
  readonly onClick: (event: MouseEvent, object: LevelObject) => void;
}

export const ObjectRow = memo(function ObjectRow(props: ObjectRowProps): ReactElement {
  const { object, icon, isSelected, isDimmed, isRenaming, trailing, onClick } = props;
  const showMenu = (event: MouseEvent): void => {
    if (!isSelected) select([object.id]);
    openContextMenu(event, selectionMenu());
  };
  return (
    <div
      role="row"
      className={isDimmed ? 'object-row dimmed' : 'object-row'}
      aria-selected={isSelected}
      onPointerEnter={() => setHovered(object.id)}
      onPointerLeave={() => setHovered(undefined)}
      onContextMenu={showMenu}
    >
      <div
        role="gridcell"
        className="object-name"
        onClick={(event) => isRenaming || onClick(event, object)}
        onDoubleClick={frameSelection}
      >
        {iconElement(icon)}
        {isRenaming ? <RenameField object={object} /> : <span className="grow">{displayName(object)}</span>}
      </div>
      <div role="gridcell" className="object-trailing">
        {typeof trailing === 'string' ? <span className="muted detail">{trailing}</span> : trailing}
      </div>
    </div>
  );
});
