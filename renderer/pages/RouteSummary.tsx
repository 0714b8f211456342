import type { ReactElement } from 'react';
import { displayName } from '#shared/level/level.ts';
import { lapOf } from '../actions/routes.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { askProbe } from '../state/probe.ts';
import { describeBrokenLeg, useRoutes, type WalkedRoute } from '../state/routes.ts';
import { Button } from '../ui/Button.tsx';
import { ButtonRow, Figures, Hint, Warning } from '../ui/layout.tsx';
import { formatDuration, formatMetres } from '../ui/number-text.ts';

const MOST_WARNINGS = 3;

function formatLapTime(seconds: number): string {
  return Number.isFinite(seconds) ? formatDuration(seconds) : 'never';
}

/** For a list: "84.20 m · 56.1 s". */
export function describeRoute(route: WalkedRoute): string {
  if (route.isBroken) return 'cannot be walked';
  const { metres, seconds } = lapOf(route);
  return `${formatMetres(metres)} · ${formatLapTime(seconds)}`;
}

function Lap({ route }: { route: WalkedRoute }): ReactElement {
  const broken = route.legs.filter((leg) => leg.status !== 'found');
  if (broken.length > 0) {
    return (
      <>
        {broken.slice(0, MOST_WARNINGS).map((leg) => (
          <Warning key={leg.index}>
            {displayName(leg.from)} to {displayName(leg.to)} cannot be walked: {describeBrokenLeg(leg)}.{' '}
            <Button onClick={() => askProbe(leg.points[0], leg.points[1])}>Why?</Button>
          </Warning>
        ))}
      </>
    );
  }
  const { metres, seconds, speed, walker } = lapOf(route);
  return (
    <>
      <Figures figures={{ Length: formatMetres(metres), 'Lap time': formatLapTime(seconds) }} />
      <Hint>
        In the listed order, waits included, at {walker ? `${displayName(walker)}’s ` : ''}
        {speed} m/s.
      </Hint>
    </>
  );
}

export function RouteSummary({ id }: { id: string }): ReactElement {
  const route = useRoutes((state) => state.routes.get(id));
  return (
    <>
      <ButtonRow>
        <CommandButton id="edit.extend-route" />
        <CommandButton id="edit.reverse-route" label="Reverse" />
      </ButtonRow>
      {route && route.legs.length > 0 && <Lap route={route} />}
    </>
  );
}
