import { RotateCcw, Undo2 } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { PLAYER } from '#shared/sim/inputs.ts';
import { withPlainNames } from '../../play/plain-names.ts';
import { pastEvents } from '../../play/store.ts';
import { formatRunTime } from '../../play/wording.ts';
import { Button } from '../../ui/Button.tsx';
import { goBackALittle, SECOND_CHANCE, tryAgain } from '../entering.ts';
import { stopPlaying } from '../session.tsx';

/** Milliseconds before it takes a choice, so that a last jump or shot does not make one. */
const SHOCK_MS = 600;

export function DeathScreen(): ReactElement {
  const [death] = useState(() =>
    pastEvents().findLast(({ type, object }) => type === 'died' && object === PLAYER),
  );
  const [isReady, setReady] = useState(false);
  const again = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), SHOCK_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => again.current?.focus(), [isReady]);
  return (
    <div className="hud-death" role="alertdialog" aria-label="You died">
      <h2>You died</h2>
      {death?.reason && (
        <p>
          The player {withPlainNames(death.reason)} at {formatRunTime(death.time)}.
        </p>
      )}
      <div className="button-row">
        <Button ref={again} primary icon={RotateCcw} disabled={!isReady} onClick={tryAgain}>
          Try again
        </Button>
        <Button icon={Undo2} disabled={!isReady} onClick={goBackALittle}>
          Go back {SECOND_CHANCE} s
        </Button>
        <Button disabled={!isReady} onClick={stopPlaying}>
          Return to the editor <kbd>Esc</kbd>
        </Button>
      </div>
    </div>
  );
}
