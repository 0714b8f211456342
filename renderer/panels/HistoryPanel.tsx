import type { ReactElement } from 'react';
import { goToStep, useDocument } from '../state/document.ts';
import { VirtualRows } from '../ui/VirtualRows.tsx';

/** Every step since the level was opened. Clicking one undoes or redoes up to it. */
export function HistoryPanel(): ReactElement {
  const steps = useDocument((document) => document.steps);
  const done = useDocument((document) => document.done);
  return (
    <VirtualRows className="history" role="group" aria-label="Steps" count={steps.length + 1} reveal={done}>
      {(count) => (
        <button
          key={count}
          type="button"
          className={count > done ? 'list-button undone' : 'list-button'}
          aria-current={count === done}
          onClick={() => goToStep(count)}
        >
          <span className="grow">{count === 0 ? 'As opened' : steps[count - 1].label}</span>
          {count > done && <span className="muted">undone</span>}
        </button>
      )}
    </VirtualRows>
  );
}
