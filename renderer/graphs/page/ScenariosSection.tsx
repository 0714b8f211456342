import { Check, TriangleAlert, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted, formatCount } from '#shared/base/text.ts';
import type { Scenario } from '#shared/formats/moving-ai/read-scenarios.ts';
import { useSearch } from '../../state/search.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Hint, Section } from '../../ui/layout.tsx';
import { VirtualRows } from '../../ui/VirtualRows.tsx';
import { agrees, closeScenarios, replayScenario, type ScenarioList, useScenarios } from '../scenarios.ts';

function describeLength(length: number | undefined): string {
  if (length === undefined) return '…';
  return length === Infinity ? 'no path' : `${length.toFixed(2)} m`;
}

function ScenarioRow({ scenario, index }: { scenario: Scenario; index: number }): ReactElement {
  const length = useScenarios(({ lengths }) => lengths.at(index));
  const isReplayed = useSearch(({ start, goal }) => start === scenario.from && goal === scenario.to);
  const differs = length !== undefined && !agrees(length, scenario);
  return (
    <button
      type="button"
      className="list-button scenario"
      data-verdict={differs ? 'fail' : 'pass'}
      aria-current={isReplayed}
      onClick={() => replayScenario(scenario)}
    >
      <span className="muted">{index + 1}</span> <span>{describeLength(scenario.optimal)}</span>{' '}
      <span>{describeLength(length)}</span>
      {differs ? (
        <TriangleAlert aria-label="differs" />
      ) : (
        length !== undefined && <Check aria-label="agrees" />
      )}
    </button>
  );
}

function Scenarios({ name, scenarios }: ScenarioList): ReactElement {
  const lengths = useScenarios((state) => state.lengths);
  const agreeing = formatCount(lengths.filter((length, index) => agrees(length, scenarios[index])).length);
  return (
    <Section
      title="Scenarios"
      actions={<IconButton icon={X} label="Close the scenarios" onClick={closeScenarios} />}
    >
      <Hint>
        {name}: {agreeing} of {counted(scenarios.length, 'length')} as published. Click one to replay it.
      </Hint>
      {lengths.length < scenarios.length && (
        <progress aria-label="Searching the scenarios" value={lengths.length} max={scenarios.length} />
      )}
      <div className="scenario muted" aria-hidden>
        <span>No.</span>
        <span>Published</span>
        <span>Ours</span>
      </div>
      <VirtualRows className="lab-list" role="group" aria-label="Scenario list" count={scenarios.length}>
        {(index) => <ScenarioRow key={index} scenario={scenarios[index]} index={index} />}
      </VirtualRows>
    </Section>
  );
}

export function ScenariosSection(): ReactElement | null {
  const list = useScenarios((state) => state.list);
  return list ? <Scenarios {...list} /> : null;
}
