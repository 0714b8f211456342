// Tries one case after another, and says which it is at, so that a hang or a crash can be put down to it.
import { tryCase } from './try-case.ts';

export type WorkerNews =
  | { readonly starting: number }
  | { readonly outcome: 'accepted' | 'refused'; readonly megabytes: number; readonly seconds: number }
  | { readonly fault: string };

const tell = (news: WorkerNews) => new Promise((resolve) => process.send?.(news, resolve));
const [reader, first, last] = process.argv.slice(2);

for (let number = Number(first); number <= Number(last) && process.connected; number++) {
  await tell({ starting: number });
  try {
    const before = process.cpuUsage();
    const outcome = await tryCase(reader, number);
    const seconds = process.cpuUsage(before).user / 1e6;
    await tell({ outcome, seconds, megabytes: process.resourceUsage().maxRSS / 1024 });
  } catch (error) {
    await tell({ fault: error instanceof Error ? (error.stack ?? error.message) : String(error) });
  }
}
process.exit();
