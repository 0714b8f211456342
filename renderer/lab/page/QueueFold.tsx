import type { ReactElement } from 'react';
import { counted, formatCount } from '#shared/base/text.ts';
import { ANSWER_COST } from '#shared/search/path-queue.ts';
import { useSearch } from '../../state/search.ts';
import { Hint } from '../../ui/layout.tsx';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { RUN_LETTERS } from '../colouring.ts';
import { changeMethod } from '../comparing.ts';
import { useLab } from '../state.ts';
import { CheckRow, Fold, NumberRow, RunBadge } from './parts.tsx';

const BUDGET_RULES = { min: 1, max: 1_000_000, unit: 'nodes/frame', step: 5, integer: true };
const PRIORITY_RULES = { min: -100, max: 100, unit: '', step: 1, integer: true };
/** The first budget spreads the query at hand over about this many frames. */
const TELLING_FRAMES = 8;
const USUAL_BUDGET = 100;

function setQueued(isQueued: boolean): void {
  const expanded = useSearch.getState().outcome?.runs.reduce((sum, run) => sum + run.result.expanded, 0);
  const budget = expanded ? Math.ceil(expanded / TELLING_FRAMES) : USUAL_BUDGET;
  useSearch.setState({ budget: isQueued ? budget : undefined });
  if (isQueued) useLab.setState({ colouring: 'frame' });
  else if (useLab.getState().colouring === 'frame') useLab.setState({ colouring: 'state' });
}

function Requests(): ReactElement {
  const methods = useSearch((search) => search.methods);
  const answeredIn = useSearch((search) => search.outcome?.schedule?.answeredIn);
  return (
    <table className="lab-table requests" aria-label="Requests">
      <thead>
        <tr>
          <th>Search</th>
          <th>Priority</th>
          <th>Answered in</th>
        </tr>
      </thead>
      <tbody>
        {methods.map(({ priority }, index) => (
          <tr key={index}>
            <td>
              <RunBadge index={index} />
            </td>
            <td>
              <NumberInput
                label={`Priority of ${RUN_LETTERS[index]}`}
                value={priority}
                rules={PRIORITY_RULES}
                onChange={(change) => changeMethod(index, { priority: Number(change(priority)) })}
              />
            </td>
            <td>{answeredIn?.[index] ? `frame ${formatCount(answeredIn[index])}` : '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function QueueFold(): ReactElement {
  const budget = useSearch((search) => search.budget);
  const frames = useSearch((search) => search.outcome?.schedule?.frameEnds.length);
  return (
    <Fold id="queue" title="Queue" summary={frames !== undefined && counted(frames, 'frame')}>
      <CheckRow
        label="Use the queue"
        help="Spreads the searches over frames, as a game does."
        value={budget !== undefined}
        onChange={setQueued}
      />
      {budget !== undefined && (
        <>
          <NumberRow
            label="Budget"
            help={`Expansions a frame, for all searches together. An answer counts as ${ANSWER_COST} more.`}
            rules={BUDGET_RULES}
            value={budget}
            onChange={(value) => useSearch.setState({ budget: value })}
          />
          <Requests />
        </>
      )}
      <Hint>
        A game gives its searches a budget for each frame. The higher priority goes first, and among equals
        the earlier.
      </Hint>
    </Fold>
  );
}
