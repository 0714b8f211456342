import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { join } from 'node:path';

export interface EditorHostOptions {
  readonly appFolder: string;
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
export async function startEditorHost({
  appFolder,
  cwd,
  userData,
  file,
}: EditorHostOptions): Promise<EditorHost> {
  const program = join(appFolder, 'dist/serve/serve.js');
  const child = spawn(process.execPath, file ? [program, file] : [program], {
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
