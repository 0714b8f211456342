// One view for each compared search, all through one camera. The viewport itself is the first of them.
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { CommandButton } from '../commands/CommandButton.tsx';
import { openViewportMenu } from '../commands/context-menus.ts';
import { useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';
import { SEARCH_MARKS } from '../viewport/overlay/search-marks.ts';
import { useMarks } from '../viewport/overlay/use-marks.ts';
import { attachPointerInput } from '../viewport/pointer-input.ts';
import { RUN_LETTERS } from './colouring.ts';
import { focusMethod, paneCount } from './comparing.ts';
import { describeMethod, MOST_METHODS } from './methods.ts';
import { RunBadge } from './page/parts.tsx';
import { paneCanvases } from './scene/pane-canvases.ts';
import { useLab } from './state.ts';
import type { Run } from './worker/messages.ts';

function View({ pane }: { pane: number }): ReactElement {
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!surface.current || !canvas.current) return undefined;
    const detach = attachPointerInput(surface.current, openViewportMenu);
    paneCanvases.set(pane, canvas.current);
    return () => {
      detach();
      paneCanvases.delete(pane);
      useLab.setState({ pane: 0 });
    };
  }, [pane]);
  return (
    <div
      ref={surface}
      className="split-view"
      role="application"
      aria-label={`View of search ${RUN_LETTERS[pane]}`}
      tabIndex={0}
      onPointerEnter={() => useLab.setState({ pane })}
      onPointerLeave={() => useLab.setState({ pane: 0 })}
    >
      <canvas ref={canvas} />
      <svg
        ref={useMarks(SEARCH_MARKS[pane].stores, SEARCH_MARKS[pane].marks)}
        className="marks"
        aria-hidden
      />
    </div>
  );
}

function Caption({ run, index }: { run: Run; index: number }): ReactElement {
  const isFocused = useSearch((search) => search.focus === index);
  return (
    <button
      type="button"
      className="split-caption"
      aria-pressed={isFocused}
      onClick={() => focusMethod(index)}
    >
      <RunBadge index={index} />
      <span className="grow">{describeMethod(run.method)}</span>
    </button>
  );
}

export function SplitViews(): ReactElement | null {
  const outcome = useSearch((search) => search.outcome);
  const page = useSession((session) => session.page);
  const count = paneCount({ outcome }, { page });
  if (count === 1) return null;
  return (
    <div className="split-views" data-count={count}>
      {outcome?.runs.map((run, index) => (
        <div key={index}>
          {index > 0 && <View pane={index} />}
          <Caption run={run} index={index} />
        </div>
      ))}
      {count === MOST_METHODS - 1 && (
        <div className="split-spare">
          <CommandButton id="lab.compare.add" />
        </div>
      )}
    </div>
  );
}
