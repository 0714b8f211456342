import { Dialog, VisuallyHidden } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

interface SearchDialogProps {
  /** Read out, but not shown. */
  readonly title: string;
  readonly className?: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** The frame of a dialog that is only a search field and its list. */
export function SearchDialog({ title, className = '', onClose, children }: SearchDialogProps): ReactElement {
  return (
    <Dialog.Root open onOpenChange={() => onClose()}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim" />
        <Dialog.Content className={`modal command-palette ${className}`} aria-describedby={undefined}>
          <VisuallyHidden.Root asChild>
            <Dialog.Title>{title}</Dialog.Title>
          </VisuallyHidden.Root>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
