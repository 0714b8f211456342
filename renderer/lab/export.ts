import { fileNameOf, resolvePath } from '#shared/base/paths.ts';
import { encodeText } from '#shared/base/text.ts';
import { type CsvCell, writeCsv } from '#shared/formats/csv.ts';
import { bakeSettled } from '../derived/auto-bake.ts';
import { filterOf, levelFolder, pickFile } from '../files/pick.tsx';
import { useDocument } from '../state/document.ts';
import { askHost } from '../state/host.ts';
import { notify } from '../state/notices.ts';
import { focusedRun, useSearch } from '../state/search.ts';
import { formatBytes } from '../ui/number-text.ts';
import { useHeat } from './heat.ts';
import { testsOf } from './path-tests.ts';
import { comparisonTable, heatTable, testTable, traceJson } from './reports.ts';
import { searchWorker } from './worker/lab-client.ts';

async function exportText(what: string, format: 'CSV' | 'JSON', text: () => string): Promise<void> {
  const extension = `.${format.toLowerCase()}`;
  const path = await pickFile('write', {
    title: `Export the ${what} as ${format}`,
    defaultPath: resolvePath(levelFolder() ?? '', `${useDocument.getState().name}-${what}${extension}`),
    filters: [filterOf(format, [extension])],
  });
  if (!path) return;
  const bytes = encodeText(text());
  const size = formatBytes(bytes.length);
  await askHost('file.write', { path, bytes });
  notify(`Exported ${fileNameOf(path)}: ${size}`);
}

function exportTable(what: string, rows: CsvCell[][]): Promise<void> {
  return exportText(what, 'CSV', () => writeCsv(rows));
}

export async function exportComparison(): Promise<void> {
  const { outcome, measures } = useSearch.getState();
  if (outcome) await exportTable('searches', comparisonTable(outcome, measures));
}

export async function exportTrace(): Promise<void> {
  const { outcome } = useSearch.getState();
  const run = focusedRun();
  if (outcome && run) await exportText('trace', 'JSON', () => traceJson(outcome, run));
}

export async function exportTests(): Promise<void> {
  const { status } = await bakeSettled();
  if (status !== 'current') throw new Error('Nothing was exported, because the level has not been baked.');
  const tests = testsOf(useDocument.getState());
  await exportTable('tests', testTable(await searchWorker.call((worker) => worker.runTests(tests))));
}

export async function exportHeat(): Promise<void> {
  const { heat } = useHeat.getState();
  if (heat) await exportTable('queries', heatTable(heat.map));
}
