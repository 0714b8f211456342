import type { ReactElement } from 'react';
import type { Exporter } from '#shared/formats/exporter.ts';
import { EXPORTERS } from '#shared/formats/exporters.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { agentToExport, exportTo, lastExportOf, useExports } from '../files/export.ts';
import { useShownNav } from '../state/nav.ts';
import { attempt } from '../state/notices.ts';
import { useProblems } from '../state/problems.ts';
import { useSession } from '../state/session.ts';
import { Button } from '../ui/Button.tsx';
import { ButtonRow, Hint, Section, Warning } from '../ui/layout.tsx';
import { formatBytes, formatMoment } from '../ui/number-text.ts';
import { counted } from '#shared/base/text.ts';

function Format({ exporter }: { exporter: Exporter }): ReactElement {
  const last = useExports(() => lastExportOf(exporter));
  const agent = useShownNav() && agentToExport(exporter);
  return (
    <Section title={`${exporter.label} (${exporter.extension})`}>
      <Hint>{exporter.help}</Hint>
      {agent !== undefined && <Hint>A new export is of the agent that is shown: {agent}.</Hint>}
      <ButtonRow>
        <CommandButton id={`file.export.${exporter.id}`} />
        {last && (
          <Button onClick={() => attempt(() => exportTo(exporter, last.path, last.agent))}>
            Export again
          </Button>
        )}
      </ButtonRow>
      {last && (
        <Hint>
          Wrote {last.path}
          {last.agent !== undefined && ` for ${last.agent}`} ({formatBytes(last.size)}),{' '}
          {formatMoment(last.writtenAt)}.
        </Hint>
      )}
      {last?.warnings.map((warning) => (
        <Warning key={warning}>{warning}</Warning>
      ))}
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
      {EXPORTERS.map((exporter) => (
        <Format key={exporter.id} exporter={exporter} />
      ))}
      {errors > 0 && (
        <Section title="Before you export">
          <Warning>This level has {counted(errors, 'error')}.</Warning>
          <ButtonRow>
            <Button onClick={() => useSession.setState({ bottomTab: 'problems' })}>Show the problems</Button>
          </ButtonRow>
        </Section>
      )}
    </>
  );
}
