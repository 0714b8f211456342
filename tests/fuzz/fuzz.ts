// npm run fuzz [-- READER… --seconds N --from CASE --case CASE]
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { READERS } from './readers.ts';
import { caseOf } from './try-case.ts';
import type { WorkerNews } from './worker.ts';

/** For one case, on the processor. */
const MOST_SECONDS = 10;
/** On the clock, which a busy machine runs down too. */
const HANG_SECONDS = 120;
const MOST_MEGABYTES = 1024;
const FINDINGS = 'test-results/fuzz';

interface Tally {
  next: number;
  accepted: number;
  refused: number;
  faults: number;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '60' },
    from: { type: 'string', default: '1' },
    case: { type: 'string' },
  },
});
const last = Number(values.case ?? Infinity);
const kindsSeen = new Set<string>();

function report(reader: string, number: number, fault: string): void {
  const kind = fault
    .split('\n', 2)
    .join('\n')
    .replaceAll(/[\d.]+/g, '');
  if (kindsSeen.has(reader + kind) && fault.includes('\n')) return;
  kindsSeen.add(reader + kind);
  const { file, bytes } = caseOf(reader, number);
  const path = join(FINDINGS, `${reader}-${number}-${file}`);
  mkdirSync(FINDINGS, { recursive: true });
  writeFileSync(path, bytes);
  console.log(`${path}\n${fault.split('\n', 5).join('\n')}\n`);
}

/** Until the time is up, or a case breaks a cap or ends the process. */
async function runWorker(reader: string, tally: Tally, deadline: number): Promise<void> {
  const worker = fork(join(import.meta.dirname, 'worker.js'), [reader, String(tally.next), String(last)], {
    execArgv: [`--max-old-space-size=${MOST_MEGABYTES}`],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  let watchdog: NodeJS.Timeout | undefined;
  const fail = (fault: string) => {
    tally.faults++;
    report(reader, tally.next - 1, fault);
  };
  const end = (fault?: string) => {
    if (fault) fail(fault);
    worker.kill('SIGKILL');
  };
  worker.on('message', (news: WorkerNews) => {
    clearTimeout(watchdog);
    if (worker.killed) return;
    if ('starting' in news) {
      if (Date.now() > deadline) return end();
      tally.next = news.starting + 1;
      watchdog = setTimeout(() => end(`It did not end in ${HANG_SECONDS} s.`), HANG_SECONDS * 1000);
    } else if ('fault' in news) fail(news.fault);
    else if (news.megabytes > MOST_MEGABYTES) end(`It took more than ${MOST_MEGABYTES} MB.`);
    else if (news.seconds > MOST_SECONDS) fail(`It took more than ${MOST_SECONDS} s.`);
    else tally[news.outcome]++;
  });
  const [code] = await once(worker, 'close');
  clearTimeout(watchdog);
  if (!worker.killed && code !== 0) fail('It ended the process.');
}

const unknown = positionals.find((name) => !Object.hasOwn(READERS, name));
if (unknown)
  throw new Error(`There is no reader "${unknown}". Choose from ${Object.keys(READERS).join(', ')}.`);

for (const reader of positionals.length > 0 ? positionals : Object.keys(READERS)) {
  const tally = { next: Number(values.case ?? values.from), accepted: 0, refused: 0, faults: 0 };
  const deadline = Date.now() + 1000 * Number(values.seconds);
  while (Date.now() < deadline && tally.next <= last) await runWorker(reader, tally, deadline);
  console.log(`${reader}: ${tally.accepted} accepted, ${tally.refused} refused, ${tally.faults} faults`);
  if (tally.faults > 0 || tally.accepted + tally.refused === 0) process.exitCode = 1;
}
