import { LocateFixed, Pencil, Waypoints } from 'lucide-react';
import type { ReactElement } from 'react';
import { lengthAlong } from '#shared/geometry/vec3.ts';
import { findObject } from '#shared/level/object-index.ts';
import { secondsAt } from '#shared/sim/clock.ts';
import type { SelectedNpc } from '#shared/sim/recording/frame.ts';
import { CommandIconButton } from '../../commands/CommandButton.tsx';
import { useDocument } from '../../state/document.ts';
import { attempt } from '../../state/notices.ts';
import { select } from '../../state/selection.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Figures, Hint, Section } from '../../ui/layout.tsx';
import { formatMetres } from '../../ui/number-text.ts';
import { logStore, momentStore, usePlay } from '../store.ts';
import { useSampled } from '../use-sampled.ts';
import { flyToObject, lastPathOf, openSearchBehind } from '../watching.ts';
import { type FactValue, formatRunTime, formatValue, nameOf } from '../wording.ts';

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function Facts({ facts }: { facts: readonly (readonly [string, FactValue | undefined])[] }): ReactElement {
  return (
    <dl className="facts">
      {facts.map(
        ([name, value]) =>
          value !== undefined && (
            <div key={name}>
              <dt>{name}</dt>
              <dd data-fact={name}>{formatValue(value)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function Detail({ selected, tick }: { selected: SelectedNpc; tick: number }): ReactElement {
  const { detail, status, path } = selected;
  const named = (id: string | undefined): string | undefined => id && nameOf(id);
  const states = logStore.getState().lanes.byObject.get(detail.id)?.states;
  const cause = states?.findLast(({ time }) => time < secondsAt(tick));
  const blackboard = Object.entries(detail.blackboard);
  const way = path.length > 1 ? `, ${formatMetres(lengthAlong(path))} to go` : '';
  return (
    <>
      <Figures
        figures={{
          State: detail.alive ? detail.state : 'dead',
          Alert: detail.alertLevel,
          Health: percent(detail.health),
        }}
      />
      <Facts
        facts={[
          ['Since', cause && formatRunTime(cause.time) + (cause.reason ? `: ${cause.reason}` : '')],
          ['Alertness', detail.alive ? percent(detail.alert) : undefined],
          ['Target', named(detail.target) ?? 'none'],
          ['Last known', detail.lastKnown],
          ['Moving', detail.alive ? status + way : undefined],
          ['Brain', [nameOf(detail.brain), ...detail.activeNodes].join(' › ')],
          ['Faction', named(detail.faction)],
          ['Squad', named(detail.squad)],
          ['Order', detail.order],
          ['Patrol', named(detail.patrol)],
          ['Cover', named(detail.cover)],
        ]}
      />
      <h3 className="facts-title">Blackboard</h3>
      {blackboard.length > 0 ? (
        <Facts facts={blackboard} />
      ) : (
        <Hint>Its brain has written nothing on it.</Hint>
      )}
    </>
  );
}

function Actions({ id }: { id: string }): ReactElement {
  const isInLevel = useDocument((document) => findObject(document.level, id) !== undefined);
  const search = lastPathOf(id);
  return (
    <>
      <CommandIconButton id="brain.show" />
      <IconButton icon={LocateFixed} label="Go to it" onClick={() => flyToObject(id)} />
      <CommandIconButton id="play.follow" />
      <IconButton
        icon={Waypoints}
        label="Replay the search behind its move"
        disabled={!search}
        onClick={() => attempt(() => search && openSearchBehind(search))}
      />
      {isInLevel && <IconButton icon={Pencil} label="Edit its properties" onClick={() => select([id])} />}
    </>
  );
}

export function NpcSection(): ReactElement {
  const { frame } = useSampled(momentStore);
  const id = usePlay((play) => play.selected);
  if (!frame?.selected) {
    return (
      <Section title="NPC">
        <Hint>
          {id === undefined
            ? 'Click an NPC, in the viewport or on the timeline, to see what it is doing and why.'
            : `${nameOf(id)} is not in the run at this time.`}
        </Hint>
      </Section>
    );
  }
  const { detail } = frame.selected;
  return (
    <Section title={nameOf(detail.id)} actions={<Actions id={detail.id} />}>
      <Detail selected={frame.selected} tick={frame.tick} />
    </Section>
  );
}
