import type { ReactElement } from 'react';
import { counted } from '#shared/base/text.ts';
import { distance } from '#shared/geometry/vec3.ts';
import { GRAPH_LABELS } from '#shared/search/graph-choices.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { focusedRun, type SearchOutcome, useSearch } from '../../state/search.ts';
import { ButtonRow, Figures, Hint, Warning } from '../../ui/layout.tsx';
import { formatMetres } from '../../ui/number-text.ts';
import type { Run } from '../worker/messages.ts';
import { ComparisonTable, formatMicros, MethodRow } from './ComparisonTable.tsx';

function whyNoPath({ query, offMesh }: SearchOutcome, { result, method, refusal }: Run): string {
  const { include, exclude } = query.limits;
  if (refusal !== undefined) return refusal;
  if (result.status === 'off-mesh') {
    if (offMesh.length > 0) return `No path: there is no navmesh near the ${offMesh.join(' or the ')}.`;
    return `No path: the start or the goal is out of reach of the ${GRAPH_LABELS[method.graph]}.`;
  }
  if (include.length + exclude.length > 0) return 'No path, with the filters that are set below.';
  if (method.graph !== 'mesh') return `No path: the ${GRAPH_LABELS[method.graph]} does not join the ends.`;
  if (result.expanded > 0) return `No path: the search ran out after ${counted(result.expanded, 'node')}.`;
  return 'No path: the ends are in different zones, which is known without a search.';
}

function Shortfall({ outcome, run }: { outcome: SearchOutcome; run: Run }): ReactElement | null {
  const { status, points } = run.result;
  if (status === 'found') return null;
  const gap = distance(points.at(-1) ?? outcome.query.start, outcome.query.goal);
  const partial = `Partial path: the goal cannot be reached. The dashed line ends ${formatMetres(gap)} from it.`;
  return (
    <>
      <Warning>{status === 'partial' ? partial : whyNoPath(outcome, run)}</Warning>
      {run.method.graph === 'mesh' && (
        <ButtonRow>
          <CommandButton id="search.why" primary />
        </ButtonRow>
      )}
    </>
  );
}

/** The table that chooses among the searches only comes with a query, so until then they are named here. */
function Invitation(): ReactElement {
  const methods = useSearch((search) => search.methods);
  return (
    <>
      <Hint>
        Press T and click a start and a goal in the viewport, then drag either and watch the path follow.
      </Hint>
      {methods.length > 1 &&
        methods.map((method, index) => <MethodRow key={index} method={method} index={index} />)}
    </>
  );
}

export function Result(): ReactElement {
  const outcome = useSearch((search) => search.outcome);
  const run = useSearch(focusedRun);
  const micros = useSearch((search) => search.measures?.micros?.at(0));
  if (!outcome) return <Invitation />;

  const [{ result }] = outcome.runs;
  const figures = {
    Expanded: counted(result.expanded, 'node'),
    Length: formatMetres(result.length),
    'Search time': formatMicros(micros),
  };
  return (
    <>
      {outcome.runs.length > 1 && <ComparisonTable outcome={outcome} />}
      {outcome.runs.length === 1 && result.points.length > 0 && <Figures figures={figures} />}
      {run && <Shortfall outcome={outcome} run={run} />}
    </>
  );
}
