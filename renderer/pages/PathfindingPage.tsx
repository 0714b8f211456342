import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { tidyPoint } from '../actions/transform.ts';
import { CommandButton, CommandIconButton } from '../commands/CommandButton.tsx';
import { ScenariosSection } from '../graphs/page/ScenariosSection.tsx';
import { BlockersFold } from '../lab/page/BlockersFold.tsx';
import { HeatFold } from '../lab/page/HeatFold.tsx';
import { MethodSection } from '../lab/page/MethodSection.tsx';
import { OpenListFold } from '../lab/page/OpenListFold.tsx';
import { QueueFold } from '../lab/page/QueueFold.tsx';
import { Result } from '../lab/page/Result.tsx';
import { ScoresFold } from '../lab/page/ScoresFold.tsx';
import { TestsFold } from '../lab/page/TestsFold.tsx';
import { ViewFold } from '../lab/page/ViewFold.tsx';
import { LAB_PAGE } from '../lab/state.ts';
import { MenuButton } from '../commands/MenuButton.tsx';
import { items } from '../commands/menus.ts';
import { type SearchEnd, useSearch } from '../state/search.ts';
import { AXIS_NAMES } from '../tools/gizmo.ts';
import { ButtonRow, Row, Section } from '../ui/layout.tsx';
import { NumberInput } from '../ui/NumberInput.tsx';
import { POINT_RULES } from './fields/simple-editors.tsx';
import { Filters, Tokens } from './PathDetails.tsx';
import { Properties } from './Properties.tsx';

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

function Actions(): ReactElement {
  const isSearching = useSearch((search) => search.isSearching);
  return (
    <>
      {isSearching && <span className="muted searching">Searching…</span>}
      {['search.walk', 'search.swap', 'search.clear'].map((id) => (
        <CommandIconButton key={id} id={id} />
      ))}
    </>
  );
}

export function PathfindingPage(): ReactElement {
  return (
    <>
      <ScenariosSection />
      <Section title="Path" actions={<Actions />}>
        <ButtonRow>
          <CommandButton id="tool.path" label="Place start and goal" />
          <MenuButton icon={Download} label="Export results" items={() => items('lab.export.')} />
        </ButtonRow>
        <Result />
        <Tokens />
        <EndRow end="start" label="Start" />
        <EndRow end="goal" label="Goal" />
      </Section>
      <MethodSection />
      <ViewFold />
      <OpenListFold />
      <Filters />
      <BlockersFold />
      <ScoresFold />
      <QueueFold />
      <HeatFold />
      <TestsFold />
      <Properties page={LAB_PAGE} />
    </>
  );
}
