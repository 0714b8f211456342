import { LocateFixed } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { Hint, Section } from '../../ui/layout.tsx';
import { hasRun, logStore, usePlay } from '../store.ts';
import { stuckEvents } from '../stuck.ts';
import { formatRunTime } from '../timeline/view.ts';
import { useSampled } from '../use-sampled.ts';
import { nameOf, visitEvent } from '../watching.ts';
import { BreakSection } from './BreakSection.tsx';
import { formatValue, NpcSection } from './NpcSection.tsx';
import { RunSection } from './RunSection.tsx';
import { ToolSection } from './ToolSection.tsx';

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

export function PlayPage(): ReactElement {
  const isLive = usePlay(hasRun);
  const hasBreakpoints = usePlay((play) => play.breakpoints.length > 0);
  return (
    <>
      {isLive && <NpcSection />}
      {isLive && <StuckSection />}
      <RunSection />
      {(isLive || hasBreakpoints) && <BreakSection />}
      {isLive ? (
        <ToolSection />
      ) : (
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
