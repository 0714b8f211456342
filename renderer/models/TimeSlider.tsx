import { type ReactElement, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { Clock } from './clock.ts';

/** The clock writes to it directly, since it moves with every frame. */
export function TimeSlider({ clock, duration }: { clock: Clock; duration: number }): ReactElement {
  const slider = useRef<HTMLInputElement>(null);
  const tenths = useStore(clock.store, ({ time }) => time.toFixed(1));
  useEffect(
    () => clock.store.subscribe(({ time }) => slider.current && (slider.current.value = String(time))),
    [clock],
  );
  return (
    <>
      <input
        ref={slider}
        type="range"
        aria-label="Time in the preview"
        disabled={duration === 0}
        defaultValue={0}
        max={duration}
        step={0.05}
        onChange={(event) => clock.seek(event.target.valueAsNumber)}
      />
      <span className="step-time">{tenths} s</span>
    </>
  );
}
