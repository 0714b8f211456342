// The head of the open list. It changes with every frame of a replay, so its cells are written without React.
import { FastForward } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { HEAD_LENGTH, headOfOpenList } from '#shared/checks/searches/open-list.ts';
import { runUntil } from '../../actions/replay.ts';
import { focusedRun, replayStore, type RunVisit, useSearch } from '../../state/search.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Hint } from '../../ui/layout.tsx';
import { formatMetres } from '../../ui/number-text.ts';
import { expansionsAt } from '../timeline.ts';
import type { Run } from '../worker/messages.ts';
import { Fold } from './parts.tsx';

const PLACES = Array.from({ length: HEAD_LENGTH }, (_, place) => place);

function headOf(run: Run): number[] {
  return headOfOpenList(run.trace, run.openList, expansionsAt(run));
}

function cellsOf({ trace, drawing }: Run, visit: number): string[] {
  const expansion = drawing.expansions[visit];
  const [g, h] = [trace.g[visit], trace.h[visit]];
  return [...[g, h, g + h].map(formatMetres), expansion > 0 ? `node ${formatCount(expansion)}` : 'never'];
}

function fill(table: HTMLTableElement, run: Run): void {
  const head = headOf(run);
  const size = run.openList.sizes[expansionsAt(run)];
  if (table.caption)
    table.caption.textContent = `The best ${head.length} of ${formatCount(size)} that are open`;
  for (const place of PLACES) {
    const row = table.tBodies[0].rows[place];
    row.style.visibility = place < head.length ? '' : 'hidden';
    const texts = place < head.length ? cellsOf(run, head[place]) : [];
    texts.forEach((text, column) => (row.cells[column].textContent = text));
  }
}

function OpenList({ run }: { run: Run }): ReactElement {
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    const show = (): unknown => table.current && fill(table.current, run);
    show();
    return replayStore.subscribe(show);
  }, [run]);

  const visitAt = (place: number): RunVisit | undefined => {
    const visit = headOf(run).at(place);
    return visit === undefined ? undefined : { run: useSearch.getState().focus, visit };
  };
  return (
    <table
      ref={table}
      className="lab-table open-list"
      aria-label="Open list"
      onPointerLeave={() => useSearch.setState({ hovered: undefined })}
    >
      <caption className="muted" />
      <thead>
        <tr>
          <th>g</th>
          <th>h</th>
          <th>f</th>
          <th>Expanded as</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {PLACES.map((place) => (
          <tr key={place} onPointerEnter={() => useSearch.setState({ hovered: visitAt(place) })}>
            <td />
            <td />
            <td />
            <td />
            <td>
              <IconButton
                icon={FastForward}
                label={`Run until open node ${place + 1}`}
                onClick={() => runUntil(visitAt(place))}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function OpenListFold(): ReactElement {
  const run = useSearch(focusedRun);
  return (
    <Fold id="open-list" title="Open list">
      {run && run.trace.order.length > 0 ? (
        <OpenList run={run} />
      ) : (
        <Hint>Place a start and a goal to see which nodes wait their turn.</Hint>
      )}
    </Fold>
  );
}
