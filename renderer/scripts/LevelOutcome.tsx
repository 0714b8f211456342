import { Skull, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLiveScripts } from './live.ts';

/** Over the viewport, from the moment that a script ends the level. */
export function LevelOutcome(): ReactElement | null {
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
