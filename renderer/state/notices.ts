import { create } from 'zustand';
import { messageOf } from '#shared/base/input-error.ts';

export interface Notice {
  readonly id: number;
  readonly tone: 'info' | 'error';
  readonly message: string;
}

const INFO_LIFETIME_MS = 4000;
const MOST_SHOWN = 4;

export const useNotices = create<{ notices: readonly Notice[] }>(() => ({ notices: [] }));

let lastId = 0;

function post(tone: Notice['tone'], message: string): number {
  const id = ++lastId;
  useNotices.setState(({ notices }) => {
    // News replaces older news; errors stay until they are dismissed.
    const kept = notices.filter((notice) => notice.tone === 'error' && notice.message !== message);
    return { notices: [...kept, { id, tone, message }].slice(-MOST_SHOWN) };
  });
  return id;
}

export function dismissNotice(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

export function notify(message: string): void {
  const id = post('info', message);
  setTimeout(() => dismissNotice(id), INFO_LIFETIME_MS);
}

/** Thrown to end an action that the user called off. It is not reported. */
export class Cancelled extends Error {}

/** By name, since an error from a worker has lost its class. */
const OUR_FAULTS = ['TypeError', 'RangeError', 'ReferenceError'];

function isOurFault(error: unknown): boolean {
  return error instanceof Error && (OUR_FAULTS.includes(error.name) || isOurFault(error.cause));
}

export function reportError(error: unknown): void {
  if (error instanceof Cancelled) return;
  // With its stack, for a bug report.
  if (isOurFault(error)) console.error(error);
  post('error', messageOf(error));
}

/** Runs an action for the user, and shows them why if it fails. */
export function attempt(action: () => unknown): void {
  try {
    Promise.resolve(action()).catch(reportError);
  } catch (error) {
    reportError(error);
  }
}
