import { Dialog } from 'radix-ui';
import type { FormEvent, ReactElement, ReactNode } from 'react';

interface ModalProps {
  readonly title: string;
  readonly size?: 'small' | 'large';
  readonly onDismiss: () => void;
  /** Called for Enter and for a button of type `submit`. */
  readonly onSubmit?: () => void;
  readonly buttons?: ReactNode;
  readonly children: ReactNode;
}

/** A control marked `data-autofocus` gets the focus, rather than the first. */
function focusMarkedControl(event: Event): void {
  const marked = (event.target as HTMLElement).querySelector<HTMLElement>('[data-autofocus]');
  if (!marked) return;
  event.preventDefault();
  marked.focus();
}

export function Modal({
  title,
  size = 'small',
  onDismiss,
  onSubmit,
  buttons,
  children,
}: ModalProps): ReactElement {
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onSubmit?.();
  };
  return (
    <Dialog.Root open onOpenChange={() => onDismiss()}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim" />
        <Dialog.Content
          className={`modal ${size}`}
          aria-describedby={undefined}
          onOpenAutoFocus={focusMarkedControl}
          onInteractOutside={(event) => event.preventDefault()}
        >
          <form onSubmit={submit}>
            <Dialog.Title>{title}</Dialog.Title>
            <div className="modal-body">{children}</div>
            <div className="modal-buttons">{buttons}</div>
          </form>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
