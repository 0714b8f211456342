// The size of each search's frontier over the replay. It is drawn once; only the cursor over it moves.
import { type ReactElement, useMemo } from 'react';
import { counted } from '#shared/base/text.ts';
import type { SearchOutcome } from '../../state/search.ts';
import { RUN_COLORS, RUN_LETTERS } from '../colouring.ts';
import { expansionsAt } from '../timeline.ts';
import type { Run } from '../worker/messages.ts';

const MOST_SAMPLES = 600;
/** More would merge into an even grey. */
const MOST_FRAMES_DRAWN = 200;
const HEADROOM = 1.1;
const LETTER_WIDTH = 1.8;

interface Curve {
  /** The replay's step, and the size of the frontier. */
  readonly points: readonly (readonly [number, number])[];
  readonly peak: number;
}

/** Each sample is the greatest since the one before, so that no peak is lost. */
function curveOf(run: Run): Curve {
  const { sizes } = run.openList;
  const count = sizes.length - 1;
  const first = count > 0 && run.turns ? run.turns[0] - 1 : 0;
  const last = run.turns?.at(-1) ?? count;
  const stride = Math.ceil((last - first) / MOST_SAMPLES);
  const points: [number, number][] = [[first, sizes[0]]];
  for (let from = first; from < last; from += stride) {
    const to = Math.min(from + stride, last);
    const sampled = sizes.subarray(expansionsAt(run, from + 1), expansionsAt(run, to) + 1);
    points.push([to, sampled.reduce((most, size) => Math.max(most, size))]);
  }
  return { points, peak: Math.max(...points.map(([, size]) => size)) };
}

/** Each letter stands at the end of its curve, in per cent of the plot, unless another is in its way. */
function letterPlaces(ends: readonly number[]): number[] {
  const places = [...ends];
  let limit = 100;
  for (const index of [...ends.keys()].sort((a, b) => ends[b] - ends[a] || b - a)) {
    places[index] = Math.min(Math.max(ends[index], ends.length * LETTER_WIDTH), limit);
    limit = places[index] - LETTER_WIDTH;
  }
  return places;
}

function FrameBands({ outcome: { schedule, steps } }: { outcome: SearchOutcome }): ReactElement[] {
  const ends = schedule && schedule.frameEnds.length <= MOST_FRAMES_DRAWN ? schedule.frameEnds : [];
  return ends.map((end, index) => {
    const share = (end - (ends[index - 1] ?? 0)) / steps;
    return (
      <span key={index} className="frame-band" style={{ width: `${100 * share}%` }}>
        {share > 0.03 && index + 1}
      </span>
    );
  });
}

export function FrontierPlot({ outcome }: { outcome: SearchOutcome }): ReactElement {
  const curves = useMemo(() => outcome.runs.map(curveOf), [outcome]);
  const peak = Math.max(1, ...curves.map((curve) => curve.peak));
  const place = ([step, size]: readonly number[]): number[] => [
    (100 * step) / outcome.steps,
    100 - (100 * size) / (HEADROOM * peak),
  ];
  return (
    <div
      className="frontier-plot"
      role="img"
      aria-label={`The frontier over the replay, at most ${counted(peak, 'node')}`}
    >
      <FrameBands outcome={outcome} />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {curves.map(({ points }, index) => {
          const outline = [[points[0][0], 0], ...points, [points[points.length - 1][0], 0]];
          return <polyline key={index} color={RUN_COLORS[index]} points={outline.map(place).join(' ')} />;
        })}
      </svg>
      {curves.length > 1 &&
        letterPlaces(curves.map(({ points }) => place(points[points.length - 1])[0])).map((left, index) => (
          <b key={index} style={{ color: RUN_COLORS[index], right: `${100 - left}%` }}>
            {RUN_LETTERS[index]}
          </b>
        ))}
      <span className="plot-title">Frontier, up to {counted(peak, 'node')}</span>
    </div>
  );
}
