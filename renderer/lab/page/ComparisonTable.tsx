import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '#shared/base/text.ts';
import { roundTo } from '#shared/base/values.ts';
import { type SearchOutcome, useSearch } from '../../state/search.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Hint } from '../../ui/layout.tsx';
import { formatMetres } from '../../ui/number-text.ts';
import { RUN_LETTERS } from '../colouring.ts';
import { focusMethod, removeMethod } from '../comparing.ts';
import { describeMethod, type Method } from '../methods.ts';
import { excessOf } from '../reports.ts';
import type { Run } from '../worker/messages.ts';
import { RunBadge } from './parts.tsx';

export function formatMicros(micros: number | undefined): string {
  if (micros === undefined) return '…';
  return micros < 1000 ? `${micros.toFixed(1)} µs` : `${(micros / 1000).toFixed(2)} ms`;
}

function formatExcess(percent: number | undefined): string {
  if (percent === undefined) return '–';
  const rounded = roundTo(percent, 2);
  return `${rounded > 0 ? '+' : ''}${rounded.toFixed(2)} %`;
}

export function MethodRow({
  method,
  index,
  note,
}: {
  method: Method;
  index: number;
  note?: string;
}): ReactElement {
  const isFocused = useSearch((search) => search.focus === index);
  return (
    <div className="list-row">
      <button
        type="button"
        className="list-button"
        aria-pressed={isFocused}
        onClick={() => focusMethod(index)}
      >
        <RunBadge index={index} />
        <span className="grow">{describeMethod(method)}</span>
        {note && <span className="muted">{note}</span>}
      </button>
      <IconButton
        icon={X}
        label={`Remove search ${RUN_LETTERS[index]}`}
        onClick={(event) => {
          event.stopPropagation();
          removeMethod(index);
        }}
      />
    </div>
  );
}

function RunRows({ run, index }: { run: Run; index: number }): ReactElement {
  const measures = useSearch((search) => search.measures);
  const isFocused = useSearch((search) => search.focus === index);
  const { status, expanded, length, cost, points } = run.result;
  const excess = status === 'partial' ? 'partial' : formatExcess(excessOf(run, measures));
  return (
    <tbody data-run={RUN_LETTERS[index]} data-focused={isFocused} onClick={() => focusMethod(index)}>
      <tr>
        <td colSpan={4}>
          <MethodRow
            method={run.method}
            index={index}
            note={points.length > 0 ? `cost ${formatMetres(cost)}` : undefined}
          />
        </td>
      </tr>
      <tr>
        <td>{run.refusal === undefined ? formatMicros(measures?.micros?.[index]) : '–'}</td>
        <td>{counted(expanded, 'node')}</td>
        <td>{points.length > 0 ? formatMetres(length) : 'no path'}</td>
        <td>{measures ? excess : '…'}</td>
      </tr>
    </tbody>
  );
}

export function ComparisonTable({ outcome }: { outcome: SearchOutcome }): ReactElement {
  const measures = useSearch((search) => search.measures);
  const shortest = measures?.shortest === undefined ? 'there is none' : formatMetres(measures.shortest);
  return (
    <>
      <table className="lab-table comparison" aria-label="Compared searches">
        <thead>
          <tr>
            <th>Time</th>
            <th>Expanded</th>
            <th>Length</th>
            <th>Excess</th>
          </tr>
        </thead>
        {outcome.runs.map((run, index) => (
          <RunRows key={index} run={run} index={index} />
        ))}
      </table>
      <Hint>Excess is over the navmesh’s shortest: {measures ? shortest : '…'}</Hint>
    </>
  );
}
