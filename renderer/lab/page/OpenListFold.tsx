// The open list. It changes with every frame of a replay, so its cells are written without React.
import { FastForward } from 'lucide-react';
import { type CSSProperties, type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { PAGE_LENGTH, pageOfOpenList } from '#shared/checks/searches/open-list.ts';
import { NEVER_CLOSED } from '#shared/search/trace.ts';
import { runUntil } from '../../actions/replay.ts';
import { focusedRun, replayStore, type RunVisit, useSearch } from '../../state/search.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Hint } from '../../ui/layout.tsx';
import { algorithmOf } from '../methods.ts';
import { expansionsAt, isFinished } from '../timeline.ts';
import type { Run } from '../worker/messages.ts';
import { Fold } from './parts.tsx';

/** Pixels of scrolling for each entry. */
const SCROLL_STEP = 20;

/** As many as the search ever needs, so that what is below does not jump about during the replay. */
function rowCountOf({ openList }: Run): number {
  const peak = openList.sizes.reduce((most, size) => Math.max(most, size), 1);
  return Math.min(peak, PAGE_LENGTH);
}

function entriesBeyondPage(run: Run): number {
  return Math.max(run.openList.sizes[expansionsAt(run)] - PAGE_LENGTH, 0);
}

/** The entries that are scrolled to, and how many come before them. */
function pageAt(scroller: HTMLElement, run: Run): { skipped: number; visits: number[] } {
  const skipped = Math.min(Math.round(scroller.scrollTop / SCROLL_STEP), entriesBeyondPage(run));
  return { skipped, visits: pageOfOpenList(run.trace, run.openList, expansionsAt(run), skipped) };
}

function fateOf({ trace, drawing }: Run, visit: number): string {
  const expansion = drawing.expansions[visit];
  if (expansion > 0) return `node ${formatCount(expansion)}`;
  return trace.closedAt[visit] === NEVER_CLOSED ? 'left open' : 'replaced';
}

function cellsOf(run: Run, visit: number): string[] {
  const [g, h] = [run.trace.g[visit], run.trace.h[visit]];
  return [...[g, h, g + h].map((metres) => metres.toFixed(metres < 1000 ? 2 : 0)), fateOf(run, visit)];
}

function captionOf(run: Run, skipped: number, shown: number): string {
  const size = formatCount(run.openList.sizes[expansionsAt(run)]);
  const open = isFinished(run) ? 'left open at the end' : 'open';
  if (shown === 0) return `None ${open}`;
  const key = algorithmOf(run.method).isGreedy ? 'h' : 'f';
  return `${formatCount(skipped + 1)}–${formatCount(skipped + shown)} of ${size} ${open}, least ${key} first`;
}

function fill(scroller: HTMLElement, table: HTMLTableElement, run: Run): void {
  scroller.style.setProperty('--beyond', `${SCROLL_STEP * entriesBeyondPage(run)}px`);
  const { skipped, visits } = pageAt(scroller, run);
  if (table.caption) table.caption.textContent = captionOf(run, skipped, visits.length);
  for (const [place, row] of [...table.tBodies[0].rows].entries()) {
    row.style.visibility = place < visits.length ? '' : 'hidden';
    const texts = place < visits.length ? cellsOf(run, visits[place]) : [];
    texts.forEach((text, column) => (row.cells[column].textContent = text));
  }
}

function OpenList({ run }: { run: Run }): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const table = useRef<HTMLTableElement>(null);
  const rowCount = useMemo(() => rowCountOf(run), [run]);
  useLayoutEffect(() => {
    const element = scroller.current;
    const show = (): unknown => element && table.current && fill(element, table.current, run);
    show();
    element?.addEventListener('scroll', show);
    const unsubscribe = replayStore.subscribe(show);
    return () => {
      element?.removeEventListener('scroll', show);
      unsubscribe();
    };
  }, [run]);

  const visitAt = (place: number): RunVisit | undefined => {
    const visit = scroller.current ? pageAt(scroller.current, run).visits.at(place) : undefined;
    return visit === undefined ? undefined : { run: useSearch.getState().focus, visit };
  };
  return (
    <div
      ref={scroller}
      className="open-list"
      style={{ '--rows': rowCount } as CSSProperties}
      onScroll={() => useSearch.setState({ hovered: undefined })}
    >
      <table
        ref={table}
        className="lab-table"
        aria-label="Open list"
        onPointerLeave={() => useSearch.setState({ hovered: undefined })}
      >
        <caption className="muted" />
        <thead>
          <tr>
            <th title="The cost so far">g (m)</th>
            <th title="The estimate to go">h (m)</th>
            <th title="Both together">f (m)</th>
            <th title="Expanded as that node, replaced by a cheaper way there, or left open">Will be</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: rowCount }, (_, place) => (
            <tr key={place} onPointerEnter={() => useSearch.setState({ hovered: visitAt(place) })}>
              <td />
              <td />
              <td />
              <td />
              <td>
                <IconButton
                  icon={FastForward}
                  label={`Run until the node in row ${place + 1}`}
                  onClick={() => runUntil(visitAt(place))}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function OpenListFold(): ReactElement {
  const run = useSearch(focusedRun);
  return (
    <Fold id="open-list" title="Open list">
      {run && run.trace.order.length > 0 ? (
        <OpenList run={run} />
      ) : (
        <Hint>
          {run
            ? 'This query needed no search, so no node waited its turn.'
            : 'Place a start and a goal to see which nodes wait their turn.'}
        </Hint>
      )}
    </Fold>
  );
}
