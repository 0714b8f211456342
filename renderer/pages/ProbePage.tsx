import { CircleCheck, Eraser } from 'lucide-react';
import type { ReactElement } from 'react';
import { VOXEL_KINDS } from '#shared/bake/tile-stages.ts';
import { counted } from '#shared/base/text.ts';
import type { Cause, Finding } from '#shared/checks/probe/probe.ts';
import { applyFix } from '../actions/fixes.ts';
import { flyTo } from '../actions/framing.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { cancelProbe } from '../derived/run-probe.ts';
import { type BakeStage, useProbe } from '../state/probe.ts';
import { useSearch } from '../state/search.ts';
import { select } from '../state/selection.ts';
import { chooseTool } from '../state/session.ts';
import { pathTool } from '../tools/path-tool.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { ButtonRow, Hint, Row, Section, Warning } from '../ui/layout.tsx';
import { Select } from '../ui/Select.tsx';
import { VOXEL_COLORS } from '../viewport/colors.ts';

const CAUSE_TITLES: Readonly<Record<Cause, string>> = {
  'step-too-high': 'The step is too high',
  'gap-too-narrow': 'It is too narrow',
  'ceiling-too-low': 'The ceiling is too low',
  'too-steep': 'The ground is too steep',
  'no-floor': 'There is nothing to stand on',
  blocked: 'It is blocked',
  'cells-too-coarse': 'The agent fits, but the voxels do not',
};

const STAGE_HELP: Readonly<Record<BakeStage, string>> = {
  voxels: 'The top of each run of solid voxels, and what became of it.',
  regions: 'Walkable voxels gathered into simple patches, a colour each.',
  contours: 'Each region’s outline along the voxels (thin, orange), and simplified (thick, white).',
};
const STAGE_OPTIONS = [
  { value: '', label: 'Nothing' },
  { value: 'voxels', label: '1. Voxels' },
  { value: 'regions', label: '2. Regions' },
  { value: 'contours', label: '3. Contours' },
];

function testProbedPath(): void {
  const { from, to } = useProbe.getState();
  useSearch.setState({ start: from, goal: to });
  chooseTool(pathTool.id);
}

function asSentence(words: string): string {
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

function Answer({ finding, busy }: { finding: Finding; busy: boolean }): ReactElement {
  const { ok, cause, message, position, object, following, fixes } = finding;
  if (ok) {
    return (
      <p className="verdict">
        <CircleCheck aria-hidden /> {asSentence(message)}
      </p>
    );
  }
  return (
    <fieldset disabled={busy} aria-label="Obstruction">
      <Warning>
        {cause && <strong>{CAUSE_TITLES[cause]}: </strong>}
        {message}.
      </Warning>
      {following ? <Hint>After it on this way: {counted(following, 'more obstruction')}.</Hint> : null}
      <ButtonRow>
        {position && <Button onClick={() => flyTo(position)}>Show me</Button>}
        {object && <Button onClick={() => select([object])}>Select {object}</Button>}
      </ButtonRow>
      {fixes.length > 0 && <strong>Fixes</strong>}
      {fixes.map((fix, index) => (
        <Button key={fix.label} primary={index === 0} onClick={() => applyFix(fix)}>
          {fix.label}
        </Button>
      ))}
    </fieldset>
  );
}

function Stages(): ReactElement {
  const stage = useProbe((probe) => probe.stage);
  return (
    <Section title="Inside the bake">
      <Row label="Draw" help="Draws one stage of the bake for the tile under the cursor.">
        <Select
          label="Bake stage"
          value={stage ?? ''}
          options={STAGE_OPTIONS}
          onChange={(value) => useProbe.setState({ stage: (value as BakeStage) || undefined })}
        />
      </Row>
      {stage && <Hint>{STAGE_HELP[stage]} Move the cursor over the level.</Hint>}
      {stage === 'voxels' && (
        <div className="legend">
          {VOXEL_KINDS.map(({ id, label }) => (
            <div key={id} className="list-row">
              <span className="swatch" style={{ background: VOXEL_COLORS[id] }} />
              {label}
            </div>
          ))}
        </div>
      )}
    </Section>
  );
}

export function ProbePage(): ReactElement {
  const finding = useProbe((probe) => probe.finding);
  const busy = useProbe((probe) => probe.busy);
  const hasTwoSpots = useProbe((probe) => probe.to !== undefined);
  const isAsked = useProbe((probe) => probe.from !== undefined);
  return (
    <>
      <Section
        title="Why can’t they walk here?"
        actions={
          <IconButton icon={Eraser} label="Clear the probe" disabled={!isAsked} onClick={cancelProbe} />
        }
      >
        <ButtonRow>
          <CommandButton id="tool.probe" label="Pick spots" />
          {finding?.ok && hasTwoSpots && <Button onClick={testProbedPath}>Test this path</Button>}
          {busy && <Button onClick={cancelProbe}>Cancel</Button>}
        </ButtonRow>
        {!isAsked && (
          <Hint>
            Click a spot to learn why it is not walkable, then a second to learn why the two are not
            connected.
          </Hint>
        )}
        <div aria-live="polite" aria-busy={busy} data-testid="finding">
          {finding ? <Answer finding={finding} busy={busy} /> : isAsked && <Hint>Looking…</Hint>}
        </div>
      </Section>
      <Stages />
    </>
  );
}
