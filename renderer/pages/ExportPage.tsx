import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { fileNameOf } from '#shared/base/paths.ts';
import { counted } from '#shared/base/text.ts';
import { EXPORTERS } from '#shared/formats/exporters.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { addTarget, exportOnce, useExports } from '../files/export.ts';
import { edit, useDocument } from '../state/document.ts';
import { useShownNav } from '../state/nav.ts';
import { attempt } from '../state/notices.ts';
import { useProblems } from '../state/problems.ts';
import { useSession } from '../state/session.ts';
import { Button } from '../ui/Button.tsx';
import { Checkbox } from '../ui/Checkbox.tsx';
import { ButtonRow, Hint, Row, Section, Warning } from '../ui/layout.tsx';
import { Select } from '../ui/Select.tsx';
import { AxesRow, ExportTargetCard, Outcome } from './ExportTargetCard.tsx';

const FORMAT_OPTIONS = EXPORTERS.map(({ id, label, extension }) => ({
  value: id,
  label: `${label} (${extension})`,
}));

function setExportOnSave(exportOnSave: boolean): void {
  edit(exportOnSave ? 'Export on save' : 'Stop exporting on save', (transaction) => {
    transaction.updateSettings({ exportOnSave });
  });
}

function Targets(): ReactElement {
  const { exports, exportOnSave } = useDocument((document) => document.level.settings);
  if (exports.length === 0) {
    return (
      <Section title="Targets">
        <Hint>
          A target is a file that your game loads. Targets are saved in the level, and one key writes them
          all. Add the first below.
        </Hint>
      </Section>
    );
  }
  return (
    <Section title="Targets">
      {exports.map((target, index) => (
        <ExportTargetCard key={index} target={target} index={index} />
      ))}
      <Row
        label="Export on save"
        help="Writes every target after each save, so that a running game can reload it."
      >
        <Checkbox label="Export on save" checked={exportOnSave} onChange={setExportOnSave} />
      </Row>
      <ButtonRow>
        <CommandButton id="file.export-all" />
      </ButtonRow>
    </Section>
  );
}

function NewExport(): ReactElement {
  const [format, setFormat] = useState(EXPORTERS[0].id);
  const [chosenAxes, setAxes] = useState<string>();
  const hasSeveralAgents = useDocument((document) => document.level.settings.agents.length > 1);
  const agent = useShownNav()?.mesh.agent.id;
  const exporter = EXPORTERS.find(({ id }) => id === format) ?? EXPORTERS[0];
  const axes = exporter.axes?.find(({ id }) => id === chosenAxes)?.id;
  return (
    <Section title="New export">
      <Row label="Format">
        <Select label="Format" value={format} options={FORMAT_OPTIONS} onChange={setFormat} />
      </Row>
      <AxesRow exporter={exporter} axes={axes} onChange={setAxes} />
      <Hint>{exporter.help}</Hint>
      {exporter.isPerAgent && hasSeveralAgents && <Hint>It is of the agent that is shown: {agent}.</Hint>}
      <ButtonRow>
        <Button icon={Plus} onClick={() => attempt(() => addTarget(exporter, axes))}>
          Add target…
        </Button>
        <Button onClick={() => attempt(() => exportOnce(exporter, axes))}>Export once…</Button>
      </ButtonRow>
    </Section>
  );
}

/** The latest export, if it has no card of its own. */
function ExportedOnce(): ReactElement | null {
  const id = useDocument((document) => document.id);
  const [path, latest] = [...useExports(({ outcomes }) => outcomes)].at(-1) ?? [];
  const isTarget = useDocument(({ level }) => level.settings.exports.some(({ file }) => file === path));
  if (path === undefined || latest?.documentId !== id || isTarget) return null;
  return (
    <Section title={fileNameOf(path)}>
      <Outcome path={path} />
    </Section>
  );
}

export function ExportPage(): ReactElement {
  const errors = useProblems(
    (lists) =>
      Object.values(lists)
        .flat()
        .filter(({ severity }) => severity === 'error').length,
  );
  return (
    <>
      {errors > 0 && (
        <Section title="Before you export">
          <Warning>This level has {counted(errors, 'error')}.</Warning>
          <ButtonRow>
            <Button onClick={() => useSession.setState({ bottomTab: 'problems' })}>Show the problems</Button>
          </ButtonRow>
        </Section>
      )}
      <Targets />
      <NewExport />
      <ExportedOnce />
    </>
  );
}
