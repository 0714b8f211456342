import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { TICK } from '#shared/sim/clock.ts';
import { scrubTo } from './run.ts';
import { momentStore } from './store.ts';
import { formatRunTime } from './wording.ts';

/** For the panels that hide the timeline while they are open. */
export function Scrubber(): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const show = (): void => {
      const { time, end } = momentStore.getState();
      if (!input.current) return;
      input.current.max = String(end);
      input.current.valueAsNumber = time;
      input.current.setAttribute('aria-valuetext', formatRunTime(time));
    };
    show();
    return momentStore.subscribe(show);
  }, []);
  return (
    <input
      ref={input}
      type="range"
      className="grow"
      aria-label="Time in the run"
      min={0}
      step={TICK}
      onInput={(event) => scrubTo(event.currentTarget.valueAsNumber)}
    />
  );
}
