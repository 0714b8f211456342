import { GripVertical } from 'lucide-react';
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  useRef,
  useState,
} from 'react';
import { clamp } from '#shared/base/values.ts';
import { trackDrag } from './drag.ts';
import { IconButton } from './Button.tsx';

interface SortableProps {
  readonly label: string;
  /** The name of each item. */
  readonly names: readonly string[];
  readonly onMove: (from: number, to: number) => void;
  readonly children: (index: number) => ReactNode;
}

/** A list whose items are reordered by dragging their grips, or with the arrow keys on a grip. */
export function Sortable({ label, names, onMove, children }: SortableProps): ReactElement {
  const list = useRef<HTMLOListElement>(null);
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  const rows = (): Element[] => [...(list.current?.children ?? [])];

  const indexAt = (y: number): number => {
    const index = rows().findIndex((row) => y < row.getBoundingClientRect().bottom);
    return index < 0 ? names.length - 1 : index;
  };
  const startDrag = (press: PointerEvent, from: number): void => {
    trackDrag(press, {
      move: (event) => setDrag({ from, to: indexAt(event.clientY) }),
      end(event, moved) {
        setDrag(undefined);
        if (moved) onMove(from, indexAt(event.clientY));
      },
      cancel: () => setDrag(undefined),
    });
  };
  const moveByKey = (event: KeyboardEvent, from: number): void => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const to = clamp(from + (event.key === 'ArrowUp' ? -1 : 1), 0, names.length - 1);
    onMove(from, to);
    rows()[to].querySelector('button')?.focus();
  };
  const dropSide = (index: number): string | undefined => {
    if (drag?.to !== index || drag.from === index) return undefined;
    return drag.from < index ? 'after' : 'before';
  };

  return (
    <ol ref={list} className="sortable" aria-label={label}>
      {names.map((name, index) => (
        <li key={index} data-drop={dropSide(index)} data-dragged={drag?.from === index}>
          <IconButton
            icon={GripVertical}
            label={`Reorder ${name}`}
            shortcut="Drag, or ↑ ↓"
            onPointerDown={(event) => startDrag(event, index)}
            onKeyDown={(event) => moveByKey(event, index)}
          />
          {children(index)}
        </li>
      ))}
    </ol>
  );
}
