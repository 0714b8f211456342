import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { SimEvent } from '#shared/sim/events.ts';
import type { TimedInput } from '#shared/sim/inputs.ts';
import { type Lane, stateAfter, stretchesOf, thinnedOut } from '#shared/sim/recording/lanes.ts';
import { describeInput } from '#shared/sim/recording/wording.ts';
import { attempt } from '../../state/notices.ts';
import { stateColorOf } from '../colors.ts';
import { seekJustAfter } from '../run.ts';
import { flyToObject, openSearchBehind, showObject } from '../watching.ts';
import { eventInWords, formatRunTime, nameOf } from '../wording.ts';
import { percentAt, type TimeWindow } from './view.ts';

/** Of the track's width: about two pixels for a state, and six for a mark. */
const FINEST_STATE = 1 / 250;
const FINEST_MARK = 1 / 70;

/** The marks worth a place on a lane, the most telling last so that it is drawn on top. */
const MARK_SIGNS: readonly (readonly [SimEvent['type'], string])[] = [
  ['path', '▴'],
  ['damaged', '•'],
  ['hit', '•'],
  ['entered', '▸'],
  ['left', '◂'],
  ['used', '◆'],
  ['picked-up', '◆'],
  ['signalled', '◆'],
  ['ordered', '◆'],
  ['exploded', '✸'],
  ['stuck', '!'],
];

/** Those that come many times a second are small. */
const INPUT_SIGNS: Partial<Record<TimedInput['do'], string>> = { player: '•', controls: '·' };

interface MarkProps {
  readonly kind: string;
  readonly time: number;
  readonly words: string;
  readonly view: TimeWindow;
  readonly onPress: () => unknown;
  readonly children: ReactNode;
}

/** A shortcut for the mouse. The event list has the same things for the keyboard. */
function Mark({ kind, time, words, view, onPress, children }: MarkProps): ReactElement {
  return (
    <span
      className="lane-mark"
      data-mark={kind}
      data-tip={`${formatRunTime(time)}: ${words}`}
      data-tip-side="top"
      style={{ left: percentAt(time, view) }}
      onPointerDown={(event) => {
        event.stopPropagation();
        attempt(onPress);
      }}
    >
      {children}
    </span>
  );
}

function marksOf({ marks }: Lane, view: TimeWindow): ReactElement[] {
  const { from, length } = view;
  return MARK_SIGNS.flatMap(([type, sign]) => {
    const ofType = marks.filter((event) => event.type === type);
    return thinnedOut(ofType, from, from + length, length * FINEST_MARK).map((event) => (
      <Mark
        key={`${type} ${event.time}`}
        kind={type}
        time={event.time}
        words={eventInWords(event) + (type === 'path' ? '. Click to replay the search.' : '')}
        view={view}
        onPress={() => (type === 'path' ? openSearchBehind(event) : seekJustAfter(event.time))}
      >
        {sign}
      </Mark>
    ));
  });
}

function statesOf(lane: Lane, view: TimeWindow): ReactElement[] {
  const { from, length } = view;
  return stretchesOf(lane, from, from + length, length * FINEST_STATE).map(({ from: start, to, cause }) => {
    const state = stateAfter(cause) ?? '';
    const style: CSSProperties = {
      left: percentAt(start, view),
      right: `calc(100% - ${percentAt(to, view)})`,
      background: stateColorOf(state),
    };
    const tip = `${formatRunTime(start)}: ${eventInWords(cause)}`;
    return (
      <span key={start} className="lane-state" style={style} data-tip={tip} data-tip-side="top">
        <strong>{state}</strong>
        {cause.reason && ` · ${cause.reason}`}
      </span>
    );
  });
}

interface LaneRowProps {
  readonly id: string;
  readonly lane: Lane | undefined;
  readonly color?: string;
  readonly isSelected: boolean;
  readonly view: TimeWindow;
}

export function LaneRow({ id, lane, color, isSelected, view }: LaneRowProps): ReactElement {
  return (
    <div className="lane" role="listitem" data-lane={id} aria-current={isSelected}>
      <button
        type="button"
        className="lane-name"
        onClick={() => showObject(id)}
        onDoubleClick={() => flyToObject(id)}
      >
        <span className="swatch" style={{ background: color }} />
        <span className="grow">{nameOf(id)}</span>
      </button>
      <div className="lane-track">
        {lane && statesOf(lane, view)}
        {lane && marksOf(lane, view)}
      </div>
    </div>
  );
}

export function InputsRow({
  inputs,
  view,
}: {
  inputs: readonly TimedInput[];
  view: TimeWindow;
}): ReactElement {
  const { from, length } = view;
  const shown = [...new Set(inputs.map((input) => input.do))].flatMap((action) => {
    const ofAction = inputs.filter((input) => input.do === action);
    return thinnedOut(ofAction, from, from + length, length * FINEST_STATE);
  });
  return (
    <div className="lane inputs" data-testid="inputs-lane">
      <span className="lane-name muted">
        <span className="swatch" />
        Your inputs
      </span>
      <div className="lane-track">
        {shown.map((input, index) => (
          <Mark
            key={index}
            kind={input.do}
            time={input.time}
            words={describeInput(input, nameOf)}
            view={view}
            onPress={() => seekJustAfter(input.time)}
          >
            {INPUT_SIGNS[input.do] ?? '◆'}
          </Mark>
        ))}
      </div>
    </div>
  );
}
