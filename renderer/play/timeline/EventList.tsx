import { LocateFixed, Waypoints } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { secondsAt } from '#shared/sim/clock.ts';
import { countBefore } from '#shared/sim/recording/journal.ts';
import { attempt } from '../../state/notices.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Hint } from '../../ui/layout.tsx';
import { VirtualRows } from '../../ui/VirtualRows.tsx';
import { seekJustAfter } from '../run.ts';
import { logStore, momentStore } from '../store.ts';
import { useSampled } from '../use-sampled.ts';
import { openSearchBehind, visitEvent } from '../watching.ts';
import { formatRunTime } from '../wording.ts';
import { type Entry, entryFilter, entryInWords, useEventFilter } from './event-filter.ts';

function EntryRow({ entry, isFuture }: { entry: Entry; isFuture: boolean }): ReactElement {
  const words = entryInWords(entry);
  const event = 'do' in entry ? undefined : entry;
  return (
    <div className={isFuture ? 'event-row future' : 'event-row'} role="listitem">
      <button
        type="button"
        className="list-button"
        data-tip={words}
        data-tip-side="left"
        onClick={() => seekJustAfter(entry.time)}
      >
        <span className="event-time">{formatRunTime(entry.time)}</span>
        <span className="grow">{words}</span>
      </button>
      {event?.type === 'path' && (
        <IconButton
          icon={Waypoints}
          label="Replay its search"
          onClick={() => attempt(() => openSearchBehind(event))}
        />
      )}
      {event && <IconButton icon={LocateFixed} label="Show where" onClick={() => visitEvent(event)} />}
    </div>
  );
}

export function EventList(): ReactElement {
  const { topic, text } = useEventFilter();
  const filter = useMemo(() => entryFilter(topic, text), [topic, text]);
  const entries = filter(useSampled(logStore));
  const past = countBefore(entries, secondsAt(useSampled(momentStore).frame?.tick ?? 0));
  if (entries.length === 0) {
    return (
      <div className="events panel-empty">
        <Hint>{text ? 'Nothing matches the filter.' : 'Nothing of this kind has happened yet.'}</Hint>
      </div>
    );
  }
  return (
    <VirtualRows
      className="events"
      role="list"
      aria-label="Events"
      count={entries.length}
      reveal={Math.max(0, past - 1)}
    >
      {(index) => entries[index] && <EntryRow key={index} entry={entries[index]} isFuture={index >= past} />}
    </VirtualRows>
  );
}
