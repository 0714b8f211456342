import { buffer } from 'node:stream/consumers';
import { readBytes } from '../host/read-file.ts';

/** The file that a flag names, where "-" is standard input. `file` is what messages call it. */
export async function readFileOrStdin(path: string): Promise<{ file: string; bytes: Uint8Array }> {
  if (path === '-') return { file: 'standard input', bytes: await buffer(process.stdin) };
  return { file: path, bytes: await readBytes(path) };
}
