import { useVirtualizer } from '@tanstack/react-virtual';
import { type ComponentProps, type ReactElement, type ReactNode, useEffect, useRef } from 'react';

const ROW_HEIGHT = 24;

interface VirtualRowsProps extends Omit<ComponentProps<'div'>, 'children'> {
  readonly count: number;
  /** A row to keep in view. */
  readonly reveal?: number;
  readonly children: (index: number) => ReactNode;
}

/** A scrolling list that only builds the rows in view. */
export function VirtualRows({ count, reveal = -1, children, ...rest }: VirtualRowsProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- It matters only under the React Compiler.
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 3,
  });
  useEffect(() => {
    if (reveal >= 0) virtualizer.scrollToIndex(reveal);
  }, [reveal, virtualizer]);

  const rows = virtualizer.getVirtualItems();
  return (
    <div ref={scroller} tabIndex={0} {...rest}>
      <div role="presentation" style={{ height: virtualizer.getTotalSize(), paddingTop: rows[0]?.start }}>
        {rows.map((row) => children(row.index))}
      </div>
    </div>
  );
}
