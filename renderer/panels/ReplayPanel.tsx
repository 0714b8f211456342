import { Pause, Play } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { frameAt } from '#shared/checks/searches/schedule.ts';
import type { PathResult } from '#shared/search/path-result.ts';
import { scrubTo } from '../actions/replay.ts';
import { CommandButton, CommandIconButton } from '../commands/CommandButton.tsx';
import { FrontierPlot } from '../lab/page/FrontierPlot.tsx';
import { RunBadge } from '../lab/page/parts.tsx';
import { currentVisit, expansionsAt, isFinished } from '../lab/timeline.ts';
import type { Run } from '../lab/worker/messages.ts';
import { REPLAY_SPEEDS, replayStore, type SearchOutcome, useSearch } from '../state/search.ts';
import { Hint } from '../ui/layout.tsx';
import { formatMetres } from '../ui/number-text.ts';
import { Select } from '../ui/Select.tsx';

const SPEED_OPTIONS = REPLAY_SPEEDS.map((speed, index) => ({
  value: String(index),
  label: Number.isFinite(speed) ? `${formatCount(speed)} nodes/s` : 'Instant',
}));

function describeResult({ status, points, length, cost }: PathResult): string {
  if (points.length === 0) return 'no path';
  const path = `${status === 'partial' ? 'partial path' : 'path'} ${formatMetres(length)}`;
  return `${path} · cost ${formatMetres(cost)}`;
}

function describeRun(run: Run): string[] {
  const { trace, openList } = run;
  const count = expansionsAt(run);
  const visit = currentVisit(run);
  const counts = [
    `Node ${formatCount(count)} of ${formatCount(trace.order.length)}`,
    `${formatCount(openList.sizes[count])} open`,
  ];
  // The page's own figures are often scrolled away while a blocker or a score is tried.
  if (isFinished(run)) return [counts[0], describeResult(run.result)];
  if (visit === undefined || run.turns) return counts;
  const [g, h] = [trace.g[visit], trace.h[visit]];
  return [...counts, `g ${formatMetres(g)} + h ${formatMetres(h)} = f ${formatMetres(g + h)}`];
}

function describeStep({ runs, schedule }: SearchOutcome, focus: number, step: number): string {
  const frame = schedule
    ? [`Frame ${formatCount(frameAt(schedule, step))} of ${formatCount(schedule.frameEnds.length)}`]
    : [];
  return [...frame, ...describeRun(runs.at(focus) ?? runs[0])].join(' · ');
}

function Transport({ outcome }: { outcome: SearchOutcome }): ReactElement {
  const playing = useSearch((search) => search.playing);
  const speed = useSearch((search) => search.speed);
  const focus = useSearch((search) => search.focus);
  const scrubber = useRef<HTMLInputElement>(null);
  const caption = useRef<HTMLParagraphElement>(null);

  useLayoutEffect(() => {
    const show = (): void => {
      const step = Math.min(replayStore.getState().step, outcome.steps);
      if (scrubber.current) scrubber.current.valueAsNumber = step;
      if (caption.current) caption.current.textContent = describeStep(outcome, focus, step);
    };
    show();
    return replayStore.subscribe(show);
  }, [outcome, focus]);

  return (
    <div className="replay">
      <div className="transport">
        <CommandIconButton id="replay.start" />
        {outcome.schedule && <CommandIconButton id="replay.frame-back" />}
        <CommandIconButton id="replay.back" />
        <CommandIconButton
          id="replay.play"
          icon={playing ? Pause : Play}
          label={playing ? 'Pause' : 'Play'}
        />
        <CommandIconButton id="replay.forward" />
        {outcome.schedule && <CommandIconButton id="replay.frame-forward" />}
        <CommandIconButton id="replay.end" />
        {outcome.runs.length > 1 && <RunBadge index={focus} />}
        <p ref={caption} className="hint grow replay-caption" data-testid="replay-caption" />
        <Select
          label="Replay speed"
          value={String(speed)}
          options={SPEED_OPTIONS}
          onChange={(index) => useSearch.setState({ speed: Number(index) })}
        />
      </div>
      <div className="replay-track">
        <FrontierPlot outcome={outcome} />
        <input
          ref={scrubber}
          type="range"
          aria-label="Replay position"
          min={0}
          max={outcome.steps}
          onInput={(event) => scrubTo(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}

export function ReplayPanel(): ReactElement {
  const outcome = useSearch((search) => search.outcome);
  if (outcome && outcome.steps > 0) return <Transport outcome={outcome} />;
  const isStraight = outcome?.runs.some((run) => run.result.status === 'found');
  const whyNot = isStraight
    ? 'This query needed no search: the straight line is clear.'
    : 'There is no path, and no search to replay. The Pathfinding page says why.';
  return (
    <div className="panel-empty">
      <Hint>{outcome ? whyNot : 'Place a start and a goal to watch A* find its way, node by node.'}</Hint>
      <CommandButton id="tool.path" />
    </div>
  );
}
