import { Eye, LayoutGrid } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { CommandButton, CommandIconButton } from '../../commands/CommandButton.tsx';
import { NumberRow } from '../../lab/page/parts.tsx';
import { useSession } from '../../state/session.ts';
import { ButtonRow, Figures, Hint, Section, Warning } from '../../ui/layout.tsx';
import { LARGEST_BRUSH } from '../commands.ts';
import { BRUSH_TOOL, setBrush, useGraphs } from '../state.ts';
import type { GridDrawing } from '../worker/messages.ts';
import { Legend, type LegendEntry } from './Legend.tsx';

const SIZE_RULES = { min: 1, max: LARGEST_BRUSH, unit: 'cells', step: 1, integer: true };
const COST_RULES = { min: 0.01, max: 10_000, unit: '×', step: 0.5 };
const CLUSTER_LEGEND: readonly LegendEntry[] = [
  ['thin', 'cluster', 'Cluster’s border'],
  ['thick', 'cluster', 'Portal'],
];

function GridFigures({ grid }: { grid: GridDrawing }): ReactElement {
  const clusters = useGraphs((graphs) => graphs.clusters);
  const showsClusters = useGraphs((graphs) => graphs.layers.clusters);
  const { cells, storeys, zones, edges, blocked, costly } = grid.figures;
  const figures = {
    [`Cells of ${grid.cellSize} m`]: formatCount(cells),
    Storeys: formatCount(storeys),
    Zones: formatCount(zones),
    Edges: formatCount(edges),
    Clusters: clusters ? formatCount(clusters.count) : '…',
    Portals: clusters ? formatCount(clusters.portals.length / 6) : '…',
  };
  const legend: LegendEntry[] = [
    ['crossed', 'blocked', `${formatCount(blocked)} blocked`],
    ['dotted', 'costly', `${formatCount(costly)} costly`],
    ['hatched', 'shut', 'Under a blocker'],
    ['thick', 'wall', 'Narrow passage'],
  ];
  return (
    <>
      <Figures figures={figures} />
      <Legend entries={showsClusters ? [...legend, ...CLUSTER_LEGEND] : legend} />
    </>
  );
}

function BrushRows(): ReactElement {
  const brush = useGraphs((graphs) => graphs.brush);
  return (
    <>
      <NumberRow
        label="Brush size"
        help="How many cells across. Shift+[ and Shift+] change it too."
        rules={SIZE_RULES}
        value={brush.size}
        onChange={(size) => setBrush({ size })}
      />
      {brush.mode === 'costly' && (
        <NumberRow
          label="Brush cost"
          help="Multiplies the distance walked on the cells. Below 1, paths are drawn to them."
          rules={COST_RULES}
          value={brush.cost}
          onChange={(cost) => setBrush({ cost })}
        />
      )}
    </>
  );
}

function Contents(): ReactElement {
  const grid = useGraphs((graphs) => graphs.grid);
  const refusal = useGraphs((graphs) => graphs.refusal);
  const holdsBrush = useSession((session) => session.tool === BRUSH_TOOL);
  if (refusal !== undefined) return <Warning>{refusal}</Warning>;
  if (!grid) return <progress aria-label="Making the grid" />;
  if (grid.figures.cells === 0)
    return (
      <Hint>
        There are no cells. The grid lies on the navmesh, and inside the nav volumes if there are any.
      </Hint>
    );
  return (
    <>
      <GridFigures grid={grid} />
      <ButtonRow>
        <CommandButton id="graphs.brush.blocked" label="Block cells" />
        <CommandButton id="graphs.brush.costly" label="Make costly" />
        <CommandButton id="graphs.brush.erase" label="Erase" />
      </ButtonRow>
      {holdsBrush && <BrushRows />}
    </>
  );
}

export function GridSection(): ReactElement {
  const isDrawing = useGraphs((graphs) => graphs.isDrawing);
  const toggles = (
    <>
      {isDrawing && <span className="muted searching">Updating…</span>}
      <CommandIconButton id="graphs.show.clusters" icon={LayoutGrid} />
      <CommandIconButton id="graphs.show.cells" icon={Eye} />
    </>
  );
  return (
    <Section title="Grid" actions={toggles}>
      <Contents />
    </Section>
  );
}
