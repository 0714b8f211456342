import { CircleX, Skull, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIsFirstPerson } from '../first-person/store.ts';
import { useLiveScripts } from './live.ts';
import { Note } from './Note.tsx';
import { findScript } from './state.ts';

const MOST_STOPS = 3;

function Outcome(): ReactElement | null {
  const outcome = useLiveScripts((live) => live.outcome);
  if (!outcome) return null;
  const isWon = outcome.type === 'won';
  return (
    <div className="level-outcome" role="alert" data-testid="outcome" data-won={isWon}>
      {isWon ? <Trophy aria-hidden /> : <Skull aria-hidden />}
      <div>
        <strong>{isWon ? 'Level won' : 'Level lost'}</strong>{' '}
        <span className="muted">at {outcome.time.toFixed(1)} s</span>
        {outcome.reason && <p>{outcome.reason}</p>}
      </div>
    </div>
  );
}

function Stops(): ReactElement[] {
  const stops = useLiveScripts((live) => live.stops);
  return [...stops].slice(-MOST_STOPS).map(([id, { line, message }]) => (
    <div key={id} className="script-stop" role="alert" data-testid="script-stop">
      <Note icon={CircleX} tone="bad">
        {findScript(id)?.name ?? id} stopped at line {line}: {message}
      </Note>
    </div>
  ));
}

/** Over the viewport: how a script has ended the level and, where the console is out of sight, which have stopped. */
export function LevelOutcome(): ReactElement {
  const isFirstPerson = useIsFirstPerson();
  return (
    <div className="script-news">
      <Outcome />
      {isFirstPerson && <Stops />}
    </div>
  );
}
