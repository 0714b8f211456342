import type { ReactElement } from 'react';
import type { Backup } from '#shared/protocol/replies.ts';
import { restoreBackup } from '../files/open-level.ts';
import type { DialogProps } from '../state/dialogs.ts';
import { attempt } from '../state/notices.ts';
import { Button } from '../ui/Button.tsx';
import { Modal } from '../ui/Modal.tsx';
import { formatMoment } from '../ui/number-text.ts';

export function BackupsDialog({
  backups,
  close,
}: { backups: readonly Backup[] } & DialogProps<void>): ReactElement {
  const restore = (path: string): void => {
    close();
    attempt(() => restoreBackup(path));
  };
  return (
    <Modal
      title="Restore a backup"
      onDismiss={close}
      buttons={<Button onClick={() => close()}>Close</Button>}
    >
      <p>
        Each save keeps the version that it replaces.{' '}
        {backups.length > 0
          ? 'Restoring one opens it as unsaved work; the file changes only when you save.'
          : 'This level has none yet.'}
      </p>
      {backups.map(({ path, savedAt }) => (
        <div key={path} className="list-row">
          <span className="grow">{formatMoment(savedAt)}</span>
          <Button onClick={() => restore(path)}>Restore</Button>
        </div>
      ))}
    </Modal>
  );
}
