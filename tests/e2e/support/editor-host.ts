import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { join } from 'node:path';
import { APP_FOLDER } from '../../../electron/host/folders.ts';

const HOST_PROGRAM = join(APP_FOLDER, 'dist/serve/serve.js');

export interface EditorHostOptions {
  /** Where the file picker starts. */
  readonly cwd: string;
  readonly userData: string;
  /** Without one, the editor starts with no level. */
  readonly file?: string;
}

export interface EditorHost {
  readonly url: string;
  /** Ends the host as Ctrl+C would. Does nothing if it has ended already. */
  stop(): Promise<void>;
  /** Ends it as a crash would. */
  kill(): Promise<void>;
}

/** Runs the built loopback host as a process of its own. */
export async function startEditorHost({ cwd, userData, file }: EditorHostOptions): Promise<EditorHost> {
  const child = spawn(process.execPath, file ? [HOST_PROGRAM, file] : [HOST_PROGRAM], {
    cwd,
    env: { ...process.env, NAVWRIGHT_USER_DATA: userData, NAVWRIGHT_PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const firstLine = once(createInterface(child.stdout), 'line');
  const url = await Promise.race([firstLine.then(([line]) => String(line)), exited.then(() => undefined)]);
  if (!url) throw new Error('The loopback host did not start. Has `npm run build` been run?');

  async function end(signal: NodeJS.Signals): Promise<void> {
    child.kill(signal);
    await exited;
  }
  return { url, stop: () => end('SIGINT'), kill: () => end('SIGKILL') };
}
