import { LocateFixed } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { CarriedSection } from '../../items/CarriedSection.tsx';
import { PlayTestSection } from '../../first-person/PlayTestSection.tsx';
import { Properties } from '../../pages/Properties.tsx';
import { Hint, Section } from '../../ui/layout.tsx';
import { hasRun, logStore, usePlay } from '../store.ts';
import { stuckEvents } from '../stuck.ts';
import { useSampled } from '../use-sampled.ts';
import { visitEvent } from '../watching.ts';
import { formatRunTime, formatValue, nameOf } from '../wording.ts';
import { BreakSection } from './BreakSection.tsx';
import { NpcSection } from './NpcSection.tsx';
import { RunSection } from './RunSection.tsx';

const MOST_STUCK_LISTED = 8;

function StuckSection(): ReactElement | null {
  const stuck = stuckEvents(useSampled(logStore));
  if (stuck.length === 0) return null;
  return (
    <Section title="Stuck">
      {stuck.slice(0, MOST_STUCK_LISTED).map((event) => (
        <button
          key={event.object}
          type="button"
          className="list-button"
          data-tip={event.reason}
          onClick={() => visitEvent(event)}
        >
          <LocateFixed aria-hidden />
          <span className="grow">{nameOf(event.object)}</span>
          <span className="muted">
            {event.position && `${formatValue(event.position)} · `}
            {formatRunTime(event.time)}
          </span>
        </button>
      ))}
      {stuck.length > MOST_STUCK_LISTED && (
        <Hint>
          The timeline’s events list {formatCount(stuck.length - MOST_STUCK_LISTED)} more, under Stuck.
        </Hint>
      )}
    </Section>
  );
}

/** Brings the top of the page back into view when another NPC is watched. */
function PageTop(): ReactElement {
  const watched = usePlay((play) => play.selected);
  const top = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (watched !== undefined) top.current?.parentElement?.scrollTo({ top: 0 });
  }, [watched]);
  return <span ref={top} hidden />;
}

export function PlayPage(): ReactElement {
  const isLive = usePlay(hasRun);
  const hasBreakpoints = usePlay((play) => play.breakpoints.length > 0);
  return (
    <>
      {!isLive && <Properties page="play" />}
      {isLive && <NpcSection />}
      {isLive && <StuckSection />}
      {isLive && <CarriedSection />}
      <RunSection />
      {(isLive || hasBreakpoints) && <BreakSection />}
      <PlayTestSection />
      {isLive && <Properties page="play" />}
      <PageTop />
      {!isLive && (
        <Section title="Playing">
          <Hint>
            Play runs the NPCs and destructibles without changing the level. Click an NPC to see what it is
            doing, provoke it, and wind the timeline back to learn why.
          </Hint>
        </Section>
      )}
    </>
  );
}
