import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '#shared/base/text.ts';
import { CommandButton, CommandIconButton } from '../commands/CommandButton.tsx';
import { FirstPersonLayer } from '../first-person/FirstPersonLayer.tsx';
import { useFirstPerson, useIsFirstPerson } from '../first-person/store.ts';
import { Button } from '../ui/Button.tsx';
import { RunClock } from './RunClock.tsx';
import { HeatLegend } from './HeatLegend.tsx';
import { hasRun, logStore, usePlay } from './store.ts';
import { stuckEvents } from './stuck.ts';
import { ToolOptions } from './ToolOptions.tsx';
import { PLAY_TOOLS } from './tools.ts';
import { useSampled } from './use-sampled.ts';
import { showPlayPage, visitEvent } from './watching.ts';
import { eventInWords } from './wording.ts';

const STATUS_WORDS = { starting: 'Starting', running: 'Running', paused: 'Paused' };

function StuckNote(): ReactElement | undefined {
  const stuck = stuckEvents(useSampled(logStore));
  const latest = stuck.at(-1);
  const show = (): void => {
    if (latest) visitEvent(latest);
    showPlayPage();
  };
  return (
    latest && (
      <div className="cluster">
        <Button icon={TriangleAlert} onClick={show}>
          {counted(stuck.length, 'NPC')} got stuck
        </Button>
      </div>
    )
  );
}

function Notes(): ReactElement {
  const isStale = usePlay((play) => play.isStale);
  const brokeAt = usePlay((play) => play.brokeAt);
  return (
    <div className="run-notes">
      {brokeAt && (
        <div className="cluster run-note" data-testid="break">
          <strong>Break</strong>
          <span className="grow">{eventInWords(brokeAt)}</span>
        </div>
      )}
      {isStale && (
        <div className="cluster run-note" data-testid="stale">
          Some edits apply on restart.
          <CommandButton id="play.restart" primary />
        </div>
      )}
      <StuckNote />
      <HeatLegend />
    </div>
  );
}

function PlayerButtons(): ReactElement | undefined {
  const isOffered = useFirstPerson(({ presence, wantsToWatch }) => presence !== 'none' || wantsToWatch);
  if (!isOffered) return undefined;
  return (
    <div className="cluster" role="group" aria-label="The player">
      <CommandIconButton id="play-test.watch" />
      <CommandIconButton id="play-test.go-on" />
    </div>
  );
}

/** Lies over the viewport during a run: says that it is one, and holds the tools that reach into it. */
export function PlayFrame(): ReactElement | null {
  const status = usePlay((play) => play.status);
  const isLagging = usePlay((play) => play.isLagging);
  const isLive = usePlay(hasRun);
  const isInPerson = useIsFirstPerson();
  if (status === 'stopped') return null;
  if (isInPerson) return <FirstPersonLayer />;
  return (
    <div className="play-frame" data-status={status}>
      {isLive && <Notes />}
      <div className="run-bar">
        <div className="cluster run-note" data-testid="run-status">
          <span className="lamp" />
          <strong>{STATUS_WORDS[status]}</strong>
          <RunClock />
          {isLagging && <span className="muted">as fast as it can</span>}
        </div>
        <div className="cluster" role="group" aria-label="Tools for the run">
          {PLAY_TOOLS.map(({ id }) => (
            <CommandIconButton key={id} id={`tool.${id}`} />
          ))}
        </div>
        <PlayerButtons />
        <ToolOptions />
      </div>
    </div>
  );
}
