import { Download, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { extensionOf, fileNameOf, relativePath } from '#shared/base/paths.ts';
import type { Exporter } from '#shared/formats/exporter.ts';
import { exporterFor } from '#shared/formats/exporters.ts';
import { axesOf, describeAxes, OWN_AXES } from '#shared/formats/writing/axes.ts';
import type { ExportTarget } from '#shared/level/level.ts';
import { exportTargets, useExports } from '../files/export.ts';
import { levelFolder } from '../files/pick.tsx';
import { edit, useDocument } from '../state/document.ts';
import { attempt } from '../state/notices.ts';
import { IconButton } from '../ui/Button.tsx';
import { Hint, Row, Warning } from '../ui/layout.tsx';
import { formatBytes, formatMoment } from '../ui/number-text.ts';
import { Select } from '../ui/Select.tsx';

interface AxesRowProps {
  readonly exporter: Exporter | undefined;
  readonly axes: string | undefined;
  /** The level's own axes come as undefined. */
  readonly onChange: (axes: string | undefined) => void;
}

export function AxesRow({ exporter, axes = OWN_AXES.id, onChange }: AxesRowProps): ReactElement | null {
  if (!exporter?.axes) return null;
  const options = exporter.axes.map(({ id, label }) => ({ value: id, label }));
  const isKnown = options.some(({ value }) => value === axes);
  return (
    <Row label="Axes" help={isKnown ? `The file is ${describeAxes(axesOf(axes))}.` : undefined}>
      <Select
        label="Axes"
        value={axes}
        options={options}
        onChange={(chosen) => onChange(chosen === OWN_AXES.id ? undefined : chosen)}
      />
    </Row>
  );
}

/** How the last export to a file went. */
export function Outcome({ path }: { path: string }): ReactElement {
  const documentId = useDocument((document) => document.id);
  const last = useExports(({ outcomes }) => outcomes.get(path));
  const { written, warnings = [] } = last?.documentId === documentId ? last : {};
  return (
    <>
      {written && (
        <Hint>
          Wrote {formatBytes(written.size)}, {formatMoment(written.at)}.
        </Hint>
      )}
      {warnings.map((warning) => (
        <Warning key={warning}>{warning}</Warning>
      ))}
    </>
  );
}

function replaceTarget(label: string, index: number, ...replacement: ExportTarget[]): void {
  edit(label, (transaction) => {
    transaction.updateSettings({
      exports: transaction.level.settings.exports.toSpliced(index, 1, ...replacement),
    });
  });
}

export function ExportTargetCard({ target, index }: { target: ExportTarget; index: number }): ReactElement {
  const agents = useDocument((document) => document.level.settings.agents);
  const name = fileNameOf(target.file);
  const exporter = exporterFor(extensionOf(target.file), target.format);
  const change = (changes: Partial<ExportTarget>): void =>
    replaceTarget(`Change the export to ${name}`, index, { ...target, ...changes });
  return (
    <div className="card-box" role="group" aria-label={name}>
      <div className="list-row">
        <strong className="grow" title={target.file}>
          {relativePath(levelFolder() ?? '', target.file)}
        </strong>
        <IconButton
          icon={Download}
          label={`Export ${name}`}
          onClick={() => attempt(() => exportTargets([target]))}
        />
        <IconButton
          icon={Trash2}
          label={`Remove the target ${name}`}
          onClick={() => replaceTarget(`Stop exporting to ${name}`, index)}
        />
      </div>
      {exporter ? <Hint>{exporter.label}</Hint> : <Warning>Navwright writes no such format.</Warning>}
      {exporter?.isPerAgent && (agents.length > 1 || target.agent !== undefined) && (
        <Row label="Agent" help="Whose mesh the file holds.">
          <Select
            label="Agent"
            value={target.agent ?? agents[0].id}
            options={agents.map(({ id }) => ({ value: id, label: id }))}
            onChange={(agent) => change({ agent })}
          />
        </Row>
      )}
      <AxesRow exporter={exporter} axes={target.axes} onChange={(axes) => change({ axes })} />
      <Outcome path={target.file} />
    </div>
  );
}
