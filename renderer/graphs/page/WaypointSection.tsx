import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted, formatCount } from '#shared/base/text.ts';
import { CommandButton, CommandIconButton } from '../../commands/CommandButton.tsx';
import { toolIdOf } from '../../tools/kind-tool.ts';
import { ButtonRow, Figures, Hint, Section, Warning } from '../../ui/layout.tsx';
import { WAYPOINT } from '../connections.ts';
import { CONNECT_TOOL, useGraphs } from '../state.ts';
import { Legend } from './Legend.tsx';

function Contents(): ReactElement {
  const drawing = useGraphs((graphs) => graphs.waypoints);
  if (!drawing) return <progress aria-label="Connecting the waypoints" />;
  const { waypoints, offMesh, zones, automatic, byHand, shut } = drawing.figures;
  const addButton = <CommandButton id={`tool.${toolIdOf(WAYPOINT)}`} label="Add waypoint" />;
  if (waypoints === 0) {
    return (
      <>
        <Hint>
          There are no waypoints yet. They connect by themselves where one can walk straight to another.
        </Hint>
        <ButtonRow>{addButton}</ButtonRow>
      </>
    );
  }
  return (
    <>
      <Figures
        figures={{
          Waypoints: formatCount(waypoints),
          Connections: formatCount(automatic + byHand),
          Networks: formatCount(zones),
        }}
      />
      <Legend
        entries={[
          ['thin', 'automatic', `${formatCount(automatic)} automatic`],
          ['thick', 'byHand', `${formatCount(byHand)} by hand`],
          ['dashed', 'shut', `${formatCount(shut)} shut by a blocker`],
          ['cut', 'blocked', `${formatCount(drawing.broken.length)} with no way on foot`],
        ]}
      />
      {offMesh > 0 && <Warning>Off the navmesh, and so left out: {counted(offMesh, 'waypoint')}.</Warning>}
      <ButtonRow>
        <CommandButton id={`tool.${CONNECT_TOOL}`} label="Connect by hand" />
        {addButton}
      </ButtonRow>
    </>
  );
}

export function WaypointSection(): ReactElement {
  return (
    <Section title="Waypoint graph" actions={<CommandIconButton id="graphs.show.connections" icon={Eye} />}>
      <Contents />
    </Section>
  );
}
