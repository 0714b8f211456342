import type { ReactElement } from 'react';
import { algorithmsOn, canOverestimateOn, GRAPH_LABELS } from '#shared/search/graph-choices.ts';
import type { Heuristic } from '#shared/search/graph-search.ts';
import { HEURISTICS } from '#shared/search/heuristics.ts';
import { GRAPH_IDS, type GraphId } from '#shared/search/path-graph.ts';
import { DEFAULT_SEARCH } from '#shared/search/search-choice.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { useSearch } from '../../state/search.ts';
import { Hint, Row, Section } from '../../ui/layout.tsx';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { Select } from '../../ui/Select.tsx';
import { RUN_LETTERS } from '../colouring.ts';
import { changeMethod } from '../comparing.ts';
import { algorithmOf, heuristicOf, type Method, weightOf } from '../methods.ts';

const WEIGHT_RULES = { min: 0, max: 20, unit: '×', step: 0.1 };
const GRAPH_OPTIONS = GRAPH_IDS.map((id) => ({ value: id, label: `The ${GRAPH_LABELS[id]}` }));

function heuristicLabel(heuristic: Heuristic, graph: GraphId): string {
  const { id, label } = heuristic;
  if (canOverestimateOn(graph, heuristic)) return `${label} (can overestimate)`;
  return id === DEFAULT_SEARCH.heuristic ? `${label} (what games use)` : label;
}

function Caveat({ method }: { method: Method }): ReactElement | null {
  const isTooHigh = canOverestimateOn(method.graph, heuristicOf(method)) || weightOf(method) > 1;
  if (!algorithmOf(method).usesHeuristic || !isTooHigh) return null;
  return <Hint>This estimate can be too high, so the path may be longer than it need be.</Hint>;
}

export function MethodSection(): ReactElement {
  const methods = useSearch((search) => search.methods);
  const focus = useSearch((search) => search.focus);
  const method = methods[focus];
  const algorithm = algorithmOf(method);
  const change = (changes: Partial<Method>): void => changeMethod(focus, changes);
  return (
    <Section
      title={methods.length > 1 ? `Method of ${RUN_LETTERS[focus]}` : 'Method'}
      actions={<CommandButton id="lab.compare.add" label="Compare" />}
    >
      <Row label="Graph" help="What is searched.">
        <Select
          label="Graph"
          value={method.graph}
          options={GRAPH_OPTIONS}
          onChange={(id) => change({ graph: id as GraphId })}
        />
      </Row>
      <Row label="Algorithm" help={algorithm.help}>
        <Select
          label="Algorithm"
          value={algorithm.id}
          options={algorithmsOn(method.graph).map(({ id, label }) => ({ value: id, label }))}
          onChange={(id) => change({ algorithm: id })}
        />
      </Row>
      <fieldset disabled={!algorithm.usesHeuristic} aria-label="Estimate">
        <Row label="Heuristic" help={heuristicOf(method).help}>
          <Select
            label="Heuristic"
            value={method.heuristic}
            options={HEURISTICS.map((each) => ({
              value: each.id,
              label: heuristicLabel(each, method.graph),
            }))}
            onChange={(id) => change({ heuristic: id })}
          />
        </Row>
        <Row
          label="Weight"
          help="Multiplies the estimate. Above 1 the search is greedier: fewer nodes, perhaps a longer path."
        >
          <NumberInput
            label="Weight"
            value={method.weight}
            optional
            automatic={algorithm.weight ?? 1}
            rules={WEIGHT_RULES}
            onChange={(next) => change({ weight: next(method.weight) as number | undefined })}
          />
        </Row>
      </fieldset>
      <Hint>{algorithm.help}</Hint>
      <Caveat method={method} />
    </Section>
  );
}
