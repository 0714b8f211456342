import { Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { CommandButton, CommandIconButton } from '../../commands/CommandButton.tsx';
import { isPlayingInPerson, useFirstPerson } from '../../first-person/store.ts';
import { Hint } from '../../ui/layout.tsx';
import { Select } from '../../ui/Select.tsx';
import { hasRun, momentStore, usePlay } from '../store.ts';
import { useSampled } from '../use-sampled.ts';
import { formatRunTime } from '../wording.ts';
import { TOPICS, useEventFilter } from './event-filter.ts';
import { EventList } from './EventList.tsx';
import { LaneList } from './LaneList.tsx';

function Recorded(): ReactElement {
  const { frame, time, end } = useSampled(momentStore);
  const isRewound = frame !== undefined && time < end - 0.1;
  return (
    <span className="grow muted" data-testid="recorded">
      {formatRunTime(end)} recorded{isRewound && ' · an input now drops the rest'}
    </span>
  );
}

function Filter(): ReactElement {
  const { topic, text } = useEventFilter();
  return (
    <div className="event-filter">
      <Select
        label="Kind of event"
        value={topic}
        options={TOPICS}
        onChange={(value) => useEventFilter.setState({ topic: value })}
      />
      <input
        type="text"
        aria-label="Filter the events"
        placeholder="Filter"
        spellCheck={false}
        value={text}
        onChange={(event) => useEventFilter.setState({ text: event.target.value })}
      />
    </div>
  );
}

export function TimelinePanel(): ReactElement {
  // The play test covers the lanes, and has better uses for the time that they take.
  const isCovered = useFirstPerson(isPlayingInPerson);
  const isRunning = usePlay((play) => play.status === 'running');
  if (!usePlay(hasRun)) {
    return (
      <div className="panel-empty">
        <Hint>Play the level, and all that happens is recorded here to be wound back.</Hint>
        <CommandButton id="play.toggle" label="Play the level" />
      </div>
    );
  }
  return (
    <div className="timeline">
      <div className="timeline-bar">
        <CommandIconButton id="timeline.start" />
        <CommandIconButton id="timeline.back" />
        <CommandIconButton id="timeline.play" icon={isRunning ? Pause : Play} />
        <CommandIconButton id="timeline.forward" />
        <CommandIconButton id="timeline.end" />
        <Recorded />
        <CommandIconButton id="timeline.zoom-out" />
        <CommandIconButton id="timeline.zoom-in" />
      </div>
      <Filter />
      {!isCovered && <LaneList />}
      {!isCovered && <EventList />}
    </div>
  );
}
