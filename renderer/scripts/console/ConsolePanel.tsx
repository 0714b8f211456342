import { ChevronLeft, ChevronRight, CircleX, Dot, Eraser, Flag, type LucideIcon } from 'lucide-react';
import { lazy, memo, type ReactElement, Suspense, useEffect, useRef } from 'react';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { seekJustAfter } from '../../play/run.ts';
import { Scrubber } from '../../play/Scrubber.tsx';
import { hasRun, momentStore, usePlay } from '../../play/store.ts';
import { useSampled } from '../../play/use-sampled.ts';
import { formatRunTime } from '../../play/wording.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Hint } from '../../ui/layout.tsx';
import { goToCode } from '../actions.ts';
import { pastEventsOf, shownSeconds, useLiveScripts } from '../live.ts';
import { findScript } from '../state.ts';
import { followLine, sourceAt } from '../stops.ts';
import { clearConsole, useConsole } from './entries.ts';
import { type ConsoleLine, consoleLines } from './lines.ts';

const ConsoleInput = lazy(() => import('../code/ConsoleInput.tsx'));

/** Earlier ones are seen by going back on the timeline. */
const MOST_LINES = 200;

const MARKS: Readonly<Record<ConsoleLine['sort'], readonly [LucideIcon, string]>> = {
  code: [ChevronRight, 'Typed'],
  value: [ChevronLeft, 'Result'],
  printed: [Dot, 'Printed'],
  error: [CircleX, 'Error'],
  outcome: [Flag, 'Ending'],
};

const pastOutput = pastEventsOf(['printed', 'script-error', 'won', 'lost']);

/** The code may have been edited since. */
function goToOrigin(id: string, time: number, line: number | undefined): void {
  const [then, now] = [sourceAt(useLiveScripts.getState().swaps, id, time), findScript(id)?.text];
  goToCode(id, line && then && now ? (followLine(line, then, now) ?? line) : line);
}

const Line = memo(function Line({ sort, time, text, script: id, line }: ConsoleLine): ReactElement {
  const [Icon, meaning] = MARKS[sort];
  const script = id === undefined ? undefined : findScript(id);
  return (
    <li className="console-line" data-sort={sort}>
      <Icon role="img" aria-label={meaning} />
      <span className="console-text">{text}</span>
      {script && (
        <button
          type="button"
          className="console-link"
          data-tip="Go to the code"
          onClick={() => goToOrigin(script.id, time, line)}
        >
          {line === undefined ? script.name : `${script.name}:${line}`}
        </button>
      )}
      <button
        type="button"
        className="console-link"
        tabIndex={-1}
        data-tip="Go to that moment"
        onClick={() => seekJustAfter(time)}
      >
        {formatRunTime(time)}
      </button>
    </li>
  );
});

function Output(): ReactElement {
  useSampled(momentStore);
  const entries = useConsole((state) => state.entries);
  const clearedAt = useConsole((state) => state.clearedAt);
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    log.current?.scrollTo(0, 0);
  }, [entries]);

  const now = shownSeconds();
  const lines = consoleLines(
    entries.filter(({ time }) => time <= now),
    pastOutput(MOST_LINES).filter(({ time }) => time >= clearedAt),
  ).slice(-MOST_LINES);
  return (
    <div ref={log} className="console-log">
      {lines.length === 0 && <Hint>What scripts print appears here, with their errors.</Hint>}
      <ol aria-label="Console output">
        {lines.map((line, index) => (
          <Line key={index} {...line} />
        ))}
      </ol>
    </div>
  );
}

export function ConsolePanel(): ReactElement {
  const isLive = usePlay(hasRun);
  if (!isLive) {
    return (
      <div className="panel-empty">
        <span className="muted">The console evaluates Lua against a run, and shows what scripts print.</span>
        <CommandButton id="play.toggle" label="Start a run" />
      </div>
    );
  }
  return (
    <div className="console">
      <Output />
      <div className="console-prompt">
        <ChevronRight aria-hidden />
        <Suspense fallback={<progress aria-label="Loading the console" />}>
          <ConsoleInput />
        </Suspense>
        <Scrubber />
        <IconButton icon={Eraser} label="Clear the console" onClick={clearConsole} />
      </div>
    </div>
  );
}
