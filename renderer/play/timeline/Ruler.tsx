import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { TICK, TICKS_A_SECOND } from '#shared/sim/clock.ts';
import { scrubTo } from '../run.ts';
import { momentStore } from '../store.ts';
import { formatRunTime } from '../wording.ts';
import { followPlayhead, percentAt, rulingsOf, useTimelineView } from './view.ts';

/** The times along the top, the playhead, and the shade over what is not recorded yet. */
export function Ruler(): ReactElement {
  const view = useTimelineView();
  const scrubber = useRef<HTMLInputElement>(null);
  const playhead = useRef<HTMLDivElement>(null);
  const unrecorded = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const show = (): void => {
      const { time, end } = momentStore.getState();
      playhead.current?.style.setProperty('left', percentAt(time, view));
      unrecorded.current?.style.setProperty('left', percentAt(end, view));
      scrubber.current?.setAttribute('aria-valuetext', formatRunTime(time));
      if (scrubber.current) scrubber.current.valueAsNumber = time;
    };
    show();
    return momentStore.subscribe((moment, before) => {
      if (moment.time !== before.time || moment.end !== before.end) followPlayhead();
      show();
    });
  }, [view]);

  return (
    <>
      <div className="ruler">
        {rulingsOf(view).map((time) => (
          <span key={time} style={{ left: percentAt(time, view) }} aria-hidden>
            {time} s
          </span>
        ))}
        <input
          ref={scrubber}
          type="range"
          aria-label="Time in the run"
          min={Math.floor(view.from * TICKS_A_SECOND) / TICKS_A_SECOND}
          max={view.from + view.length}
          step={TICK}
          onInput={(event) => scrubTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div className="lane-shades" aria-hidden>
        <div ref={unrecorded} className="unrecorded" />
        <div ref={playhead} className="playhead" />
      </div>
    </>
  );
}
