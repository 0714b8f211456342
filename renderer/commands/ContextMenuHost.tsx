import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { useContextMenu } from './context-menus.ts';
import { PopupContent } from './MenuButton.tsx';

/** The one context menu. It hangs from an invisible anchor at the place that was clicked. */
export function ContextMenuHost(): ReactElement {
  const open = useContextMenu((menu) => menu.open);
  return (
    <DropdownMenu.Root
      open={open !== undefined}
      modal={false}
      onOpenChange={() => useContextMenu.setState({ open: undefined })}
    >
      <DropdownMenu.Trigger asChild>
        <button
          type="button"
          className="menu-anchor"
          aria-label="Context menu"
          tabIndex={-1}
          style={{ left: open?.x, top: open?.y }}
        />
      </DropdownMenu.Trigger>
      <PopupContent key={`${open?.x} ${open?.y}`} side="right" items={() => open?.entries ?? []} />
    </DropdownMenu.Root>
  );
}
