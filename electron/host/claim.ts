// A claim is a small file that says "a living window is using this", for any instance to read.
import { randomUUID } from 'node:crypto';
import { rm, stat, utimes } from 'node:fs/promises';
import { z } from 'zod';
import { writeAtomically } from './atomic-write.ts';
import { systemCodeOf } from './file-error.ts';
import { readRecord } from './read-file.ts';

const HEARTBEAT_MS = 10_000;
/** Process ids are reused, so a claim also has to have been renewed lately. */
const STALE_AFTER_MS = 60_000;

const claimSchema = z.object({ pid: z.int().positive(), token: z.string() });
const tokensOfThisProcess = new Set<string>();

export interface Claim {
  release(): Promise<void>;
}

export async function takeClaim(path: string): Promise<Claim> {
  const token = randomUUID();
  await writeAtomically(path, JSON.stringify({ pid: process.pid, token }));
  tokensOfThisProcess.add(token);
  const renew = (): void => void utimes(path, new Date(), new Date()).catch(() => undefined);
  const heartbeat = setInterval(renew, HEARTBEAT_MS).unref();
  return {
    async release() {
      clearInterval(heartbeat);
      tokensOfThisProcess.delete(token);
      const current = await readRecord(path, claimSchema);
      if (current?.token === token) await rm(path, { force: true });
    },
  };
}

export async function isClaimed(path: string): Promise<boolean> {
  const claim = await readRecord(path, claimSchema);
  if (!claim) return false;
  if (claim.pid === process.pid) return tokensOfThisProcess.has(claim.token);
  const found = await stat(path).catch(() => undefined);
  const isFresh = found !== undefined && Date.now() - found.mtimeMs < STALE_AFTER_MS;
  return isFresh && isRunning(claim.pid);
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return systemCodeOf(error) === 'EPERM';
  }
}
