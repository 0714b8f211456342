import { TriangleAlert, X } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { distance } from '#shared/geometry/vec3.ts';
import { displayName, type LevelObject } from '#shared/level/level.ts';
import { positionOf } from '../../actions/transform.ts';
import { CommandButton, CommandIconButton } from '../../commands/CommandButton.tsx';
import { ObjectLink } from '../../pages/fields/ObjectLink.tsx';
import { useDocument } from '../../state/document.ts';
import { objectsOfKind } from '../../state/objects-of-kind.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Hint } from '../../ui/layout.tsx';
import { formatMetres } from '../../ui/number-text.ts';
import { Select } from '../../ui/Select.tsx';
import { areConnected, partnersOf, toggleConnection, WAYPOINT } from '../connections.ts';
import { CONNECT_TOOL, useGraphs } from '../state.ts';

/** The rest are reached with the tool, or by selecting both. */
const MOST_OFFERED = 100;

function Partner({ owner, partner }: { owner: LevelObject; partner: LevelObject }): ReactElement {
  const isBroken = useGraphs(({ waypoints }) =>
    waypoints?.broken.some((ends) => ends.includes(owner.id) && ends.includes(partner.id)),
  );
  return (
    <li className="list-row">
      <ObjectLink id={partner.id}>
        <span className="grow">{displayName(partner)}</span>
        {isBroken ? (
          <span className="broken">
            <TriangleAlert aria-hidden /> No way on foot
          </span>
        ) : (
          <span className="muted">{formatMetres(distance(positionOf(owner), positionOf(partner)))} away</span>
        )}
      </ObjectLink>
      <IconButton
        icon={X}
        label={`Disconnect ${displayName(partner)}`}
        onClick={() => toggleConnection(owner, partner)}
      />
    </li>
  );
}

function ConnectionsOfOne({ owner }: { owner: LevelObject }): ReactElement {
  const level = useDocument((document) => document.committed);
  const partners = useMemo(() => partnersOf(level, owner), [level, owner]);
  const [isAtHand, setAtHand] = useState(false);
  const waypoints = objectsOfKind(level.objects, WAYPOINT.name);
  // Sorting thousands at every edit would cost a quarter of a frame, so that waits until the list may be opened.
  const waits = !isAtHand && waypoints.length > MOST_OFFERED;
  const nearest = useMemo(() => {
    if (waits) return [];
    const here = positionOf(owner);
    return waypoints
      .filter((other) => other.id !== owner.id && !areConnected(owner, other))
      .map((other) => ({ other, gap: distance(here, positionOf(other)) }))
      .sort((a, b) => a.gap - b.gap)
      .slice(0, MOST_OFFERED)
      .map(({ other }) => other);
  }, [waypoints, owner, waits]);
  const connectTo = (id: string): void => {
    const other = nearest.find((each) => each.id === id);
    if (other) toggleConnection(owner, other);
  };
  return (
    <div className="connections">
      <ul aria-label="Connected by hand">
        {partners.map((partner) => (
          <Partner key={partner.id} owner={owner} partner={partner} />
        ))}
      </ul>
      <div
        className="list-row"
        onPointerEnter={() => setAtHand(true)}
        onFocus={() => setAtHand(true)}
        onBlur={() => setAtHand(false)}
      >
        <Select
          label="Connect to"
          placeholder="Connect to…"
          value={undefined}
          disabled={!waits && nearest.length === 0}
          options={nearest.map((other) => ({ value: other.id, label: displayName(other) }))}
          onChange={connectTo}
        />
        <CommandIconButton id={`tool.${CONNECT_TOOL}`} />
      </div>
    </div>
  );
}

/** A waypoint's connections, whichever end they are stored at. */
export function ConnectionsEditor({ owners }: { owners: readonly LevelObject[] }): ReactElement {
  if (owners.length === 1) return <ConnectionsOfOne owner={owners[0]} />;
  if (owners.length !== 2)
    return <Hint>Select one waypoint to see its connections, or two to connect them.</Hint>;
  const label = areConnected(owners[0], owners[1]) ? 'Disconnect these two' : 'Connect these two';
  return <CommandButton id="graphs.connect" label={label} />;
}
