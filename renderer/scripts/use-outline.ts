import { useEffect, useState } from 'react';
import { reportError } from '../state/notices.ts';
import { WorkerClient } from '../workers/worker-client.ts';
import type { CheckApi, Outline } from './check.worker.ts';

const checker = new WorkerClient<CheckApi>(
  () => new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' }),
);

export interface CheckedCode extends Outline {
  readonly source: string;
}

/** The error and the functions of some code. For a moment after it changes, they are those of the code before. */
export function useOutline(source: string | undefined, delayMs = 0): CheckedCode | undefined {
  const [checked, setChecked] = useState<CheckedCode>();
  useEffect(() => {
    if (source === undefined) return undefined;
    let isWanted = true;
    const check = async (): Promise<void> => {
      const outline = await checker.call((worker) => worker.outline(source));
      if (isWanted) setChecked({ ...outline, source });
    };
    const timer = setTimeout(() => check().catch(reportError), delayMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [source, delayMs]);
  return source === undefined ? undefined : checked;
}
