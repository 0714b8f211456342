import type { ReactElement } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { ALGORITHMS } from '#shared/search/algorithms.ts';
import { HEURISTICS } from '#shared/search/heuristics.ts';
import { DEFAULT_SEARCH } from '#shared/search/pathfinder.ts';
import { tidyPoint } from '../actions/transform.ts';
import { CommandButton, CommandIconButton } from '../commands/CommandButton.tsx';
import { type SearchEnd, type SearchOutcome, setSearchOptions, useSearch } from '../state/search.ts';
import { AXIS_NAMES } from '../tools/gizmo.ts';
import { ButtonRow, Figures, Hint, Row, Section, Warning } from '../ui/layout.tsx';
import { formatMetres } from '../ui/number-text.ts';
import { NumberInput } from '../ui/NumberInput.tsx';
import { Select } from '../ui/Select.tsx';
import { POINT_RULES } from './fields/simple-editors.tsx';
import { Filters, Tokens } from './PathDetails.tsx';

const WEIGHT_RULES = { min: 0, max: 20, unit: '×', step: 0.1 };

function whyNoPath({ result, offMesh }: SearchOutcome): string {
  const { include, exclude } = useSearch.getState().options;
  if (result.status === 'unreachable') {
    if (include.length + exclude.length > 0) return 'No path, with the filters that are set below.';
    return 'No path: the ends are in different zones, which is known without a search.';
  }
  return `No path: there is no navmesh near the ${offMesh.join(' or the ')}.`;
}

function Result(): ReactElement {
  const outcome = useSearch((search) => search.outcome);
  const micros = useSearch((search) => search.micros);
  if (!outcome)
    return <Hint>Click a start and a goal in the viewport, then drag either and watch the path follow.</Hint>;
  if (outcome.result.status !== 'found') {
    return (
      <>
        <Warning>{whyNoPath(outcome)}</Warning>
        <ButtonRow>
          <CommandButton id="search.why" primary />
        </ButtonRow>
      </>
    );
  }
  const figures = {
    Expanded: `${formatCount(outcome.result.expanded)} nodes`,
    Length: formatMetres(outcome.result.length),
    'Search time': micros === undefined ? '…' : `${micros.toFixed(1)} µs`,
  };
  return <Figures figures={figures} />;
}

function EndRow({ end, label }: { end: SearchEnd; label: string }): ReactElement | null {
  const point = useSearch((search) => search[end]);
  if (!point) return null;
  const shown = tidyPoint(point);
  return (
    <Row label={label}>
      <div className="triple">
        {AXIS_NAMES.map((axis, index) => (
          <NumberInput
            key={axis}
            label={`${label} ${axis.toUpperCase()}`}
            axis={axis}
            value={shown[index]}
            rules={POINT_RULES}
            onChange={(change) =>
              useSearch.setState({ [end]: shown.with(index, Number(change(shown[index]))) })
            }
          />
        ))}
      </div>
    </Row>
  );
}

function Method(): ReactElement {
  const options = useSearch((search) => search.options);
  const algorithm = ALGORITHMS.find(({ id }) => id === options.algorithm) ?? ALGORITHMS[0];
  const heuristic = HEURISTICS.find(({ id }) => id === options.heuristic) ?? HEURISTICS[0];
  const heuristicLabel = ({ id, label }: typeof heuristic): string =>
    id === DEFAULT_SEARCH.heuristic ? `${label} (what games use)` : label;
  return (
    <Section title="Method">
      <Row label="Algorithm" help={algorithm.help}>
        <Select
          label="Algorithm"
          value={algorithm.id}
          options={ALGORITHMS.map(({ id, label }) => ({ value: id, label }))}
          onChange={(id) => setSearchOptions({ algorithm: id })}
        />
      </Row>
      <fieldset disabled={!algorithm.usesHeuristic} aria-label="Estimate">
        <Row label="Heuristic" help="How the distance still to go is estimated.">
          <Select
            label="Heuristic"
            value={heuristic.id}
            options={HEURISTICS.map((each) => ({ value: each.id, label: heuristicLabel(each) }))}
            onChange={(id) => setSearchOptions({ heuristic: id })}
          />
        </Row>
        <Row
          label="Weight"
          help="Multiplies the estimate. Above 1 the search is greedier: fewer nodes, perhaps a longer path."
        >
          <NumberInput
            label="Weight"
            value={options.weight}
            rules={WEIGHT_RULES}
            onChange={(change) => setSearchOptions({ weight: Number(change(options.weight)) })}
          />
        </Row>
      </fieldset>
      <Hint>{algorithm.usesHeuristic ? heuristic.help : algorithm.help}</Hint>
      {algorithm.usesHeuristic && (heuristic.canOverestimate || options.weight > 1) && (
        <Hint>This estimate can be too high, so the path may be longer than it need be.</Hint>
      )}
    </Section>
  );
}

const LEGEND = [
  ['explored', 'Explored: a dot on the edge that was crossed'],
  ['frontier', 'Frontier: found, and waiting its turn'],
  ['path', 'The final path, pulled tight'],
];

export function PathfindingPage(): ReactElement {
  return (
    <>
      <Section
        title="Path"
        actions={['search.walk', 'search.swap', 'search.clear'].map((id) => (
          <CommandIconButton key={id} id={id} />
        ))}
      >
        <ButtonRow>
          <CommandButton id="tool.path" label="Place start and goal" />
        </ButtonRow>
        <Result />
        <Tokens />
        <EndRow end="start" label="Start" />
        <EndRow end="goal" label="Goal" />
      </Section>
      <Method />
      <Filters />
      <Section title="Legend">
        {LEGEND.map(([swatch, meaning]) => (
          <div key={swatch} className="list-row">
            <span className={`swatch ${swatch}`} />
            {meaning}
          </div>
        ))}
      </Section>
    </>
  );
}
