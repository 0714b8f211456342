import type { ReactElement } from 'react';
import type { RecoveryEntry } from '#shared/protocol/replies.ts';
import { discardRecovery, restoreRecovery } from '../files/open-level.ts';
import { useApp } from '../state/app.ts';
import type { DialogProps } from '../state/dialogs.ts';
import { attempt } from '../state/notices.ts';
import { Button } from '../ui/Button.tsx';
import { Hint } from '../ui/layout.tsx';
import { Modal } from '../ui/Modal.tsx';
import { formatMoment } from '../ui/number-text.ts';
import { askChoice } from './ask.tsx';

async function discard({ id, name }: RecoveryEntry): Promise<void> {
  const question = {
    title: `Discard the unsaved work on ${name}?`,
    message: 'This cannot be undone.',
    choices: ['Discard'],
    risky: true,
  };
  if (await askChoice(question)) await discardRecovery(id);
}

export function RecoveryDialog({ close }: DialogProps<void>): ReactElement {
  const entries = useApp((app) => app.recoveries);
  const restore = (id: string): void => {
    close();
    attempt(() => restoreRecovery(id));
  };
  return (
    <Modal
      title="Recover unsaved work"
      onDismiss={close}
      buttons={<Button onClick={() => close()}>{entries.length > 0 ? 'Later' : 'Close'}</Button>}
    >
      <p>
        {entries.length > 0
          ? 'Navwright was closed before this work was saved.'
          : 'There is no unsaved work to recover.'}
      </p>
      {entries.map((entry) => (
        <div key={entry.id} className="list-row card-box" role="group" aria-label={entry.name}>
          <div className="grow">
            <strong>{entry.name}</strong>
            <Hint>{formatMoment(entry.savedAt)}</Hint>
            <Hint>{entry.levelPath ?? 'Never saved'}</Hint>
          </div>
          <Button primary onClick={() => restore(entry.id)}>
            Restore
          </Button>
          <Button onClick={() => attempt(() => discard(entry))}>Discard</Button>
        </div>
      ))}
    </Modal>
  );
}
