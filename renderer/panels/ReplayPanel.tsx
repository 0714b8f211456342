import { Pause, Play } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { formatCount } from '#shared/base/text.ts';
import type { SearchTrace } from '#shared/search/trace.ts';
import { scrubTo } from '../actions/replay.ts';
import { CommandButton, CommandIconButton } from '../commands/CommandButton.tsx';
import { REPLAY_SPEEDS, replayStore, useSearch } from '../state/search.ts';
import { Hint } from '../ui/layout.tsx';
import { formatMetres } from '../ui/number-text.ts';
import { Select } from '../ui/Select.tsx';

const SPEED_OPTIONS = REPLAY_SPEEDS.map((speed, index) => ({
  value: String(index),
  label: Number.isFinite(speed) ? `${formatCount(speed)} nodes/s` : 'Instant',
}));

function describeStep(trace: SearchTrace, step: number): string {
  let open = 0;
  for (let visit = 0; visit < trace.openedAt.length; visit++) {
    if (trace.openedAt[visit] <= step && step < trace.closedAt[visit]) open++;
  }
  const counts = `Node ${formatCount(step)} of ${formatCount(trace.order.length)} · ${formatCount(open)} on the frontier`;
  if (step === 0) return counts;
  const visit = trace.order[step - 1];
  const [g, h] = [trace.g[visit], trace.h[visit]];
  return `${counts} · g ${formatMetres(g)} + h ${formatMetres(h)} = f ${formatMetres(g + h)}`;
}

function Transport({ trace }: { trace: SearchTrace }): ReactElement {
  const playing = useSearch((search) => search.playing);
  const speed = useSearch((search) => search.speed);
  const scrubber = useRef<HTMLInputElement>(null);
  const caption = useRef<HTMLParagraphElement>(null);

  useLayoutEffect(() => {
    const show = (): void => {
      const step = Math.min(replayStore.getState().step, trace.order.length);
      if (scrubber.current) scrubber.current.valueAsNumber = step;
      if (caption.current) caption.current.textContent = describeStep(trace, step);
    };
    show();
    return replayStore.subscribe(show);
  }, [trace]);

  return (
    <div className="replay">
      <div className="transport">
        <CommandIconButton id="replay.start" />
        <CommandIconButton id="replay.back" />
        <CommandIconButton
          id="replay.play"
          icon={playing ? Pause : Play}
          label={playing ? 'Pause' : 'Play'}
        />
        <CommandIconButton id="replay.forward" />
        <CommandIconButton id="replay.end" />
        <input
          ref={scrubber}
          type="range"
          aria-label="Replay position"
          min={0}
          max={trace.order.length}
          onInput={(event) => scrubTo(event.currentTarget.valueAsNumber)}
        />
        <Select
          label="Replay speed"
          value={String(speed)}
          options={SPEED_OPTIONS}
          onChange={(index) => useSearch.setState({ speed: Number(index) })}
        />
      </div>
      <p ref={caption} className="hint" data-testid="replay-caption" />
    </div>
  );
}

export function ReplayPanel(): ReactElement {
  const trace = useSearch((search) => search.outcome?.trace);
  if (trace && trace.order.length > 0) return <Transport trace={trace} />;
  return (
    <div className="panel-empty">
      <Hint>
        {trace
          ? 'This query needed no search. The Pathfinding page says why.'
          : 'Place a start and a goal to watch A* find its way, node by node.'}
      </Hint>
      <CommandButton id="tool.path" />
    </div>
  );
}
