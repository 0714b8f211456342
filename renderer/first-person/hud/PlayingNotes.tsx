import { type ReactElement, useEffect, useState } from 'react';
import { RunClock } from '../../play/RunClock.tsx';
import { usePlay } from '../../play/store.ts';
import { eventInWords } from '../../play/wording.ts';
import type { Action } from '../controls/actions.ts';
import { useFirstPerson } from '../store.ts';
import { ActionKeys } from './ActionKeys.tsx';

const HINT_MS = 9000;

type Hints = Readonly<Record<string, readonly Action[]>>;

const WHILE_RUNNING: Hints = {
  Move: ['forward', 'left', 'back', 'right'],
  Turn: ['turn-left', 'turn-right'],
  Run: ['run'],
  Jump: ['jump'],
  Crouch: ['crouch'],
  Use: ['use'],
  Inventory: ['inventory'],
  'AI overlays': ['ai-overlays'],
  Pause: ['pause'],
  'All controls': ['controls'],
};
const WHILE_PAUSED: Hints = {
  'Go on': ['pause'],
  'One tick, with the keys that you hold': ['step'],
  'All controls': ['controls'],
};
const POINTER_NOTES = {
  locked: undefined,
  free: 'Click to look with the mouse',
  refused: 'The mouse was not captured: right-drag to look',
};

function KeyHints({ hints }: { hints: Hints }): ReactElement {
  return (
    <dl className="hud-plate hud-hints" aria-label="Keys">
      {Object.entries(hints).map(([meaning, actions]) => (
        <div key={meaning}>
          <dt>
            <ActionKeys actions={actions} />
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The state of the run and of the mouse, and at first and in a pause, the keys. */
export function PlayingNotes(): ReactElement {
  const { status, speed, brokeAt } = usePlay();
  const { pointer, screen } = useFirstPerson();
  const [isNew, setNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setNew(false), HINT_MS);
    return () => clearTimeout(timer);
  }, []);
  const isPaused = status === 'paused';
  return (
    <div className="hud-notes">
      <div className="hud-plate" data-testid="run-status">
        <span className="lamp" data-paused={isPaused} />
        <strong>{isPaused ? 'Paused' : 'Running'}</strong>
        <RunClock />
        {speed !== 1 && <span>{speed}×</span>}
        <kbd>Esc</kbd>
        <span className="muted">Editor</span>
      </div>
      {brokeAt && <div className="hud-plate">Break: {eventInWords(brokeAt)}</div>}
      {!screen && POINTER_NOTES[pointer] && (
        <div className="hud-plate" data-testid="hud-pointer">
          {POINTER_NOTES[pointer]}
        </div>
      )}
      {!screen && (isPaused || isNew) && <KeyHints hints={isPaused ? WHILE_PAUSED : WHILE_RUNNING} />}
    </div>
  );
}
