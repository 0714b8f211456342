import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import openInBrowser from 'open';
import { FileError } from '../host/file-error.ts';
import { APP_FOLDER, RENDERER_FOLDER } from '../host/folders.ts';
import { demandReadableFile } from '../host/read-file.ts';
import { type LoopbackHost, startLoopbackHost } from '../serve/loopback-host.ts';
import { electronSwitches, hasDisplay, obtainElectron } from './electron-binary.ts';

/** An Electron that fails this soon has not opened its window: a library is missing, or its sandbox. */
const START_UP_MS = 10_000;

export interface EditorOptions {
  /** A level or a geometry file. */
  readonly file?: string;
  /** Use a browser even where Electron would run. */
  readonly browser?: boolean;
}

/**
 * Opens the editor in Electron or, failing that, in a browser. Resolves when Electron has ended or the
 * loopback host is up; that host then keeps the process alive. An unusable `file` is an `InputError`.
 * `devHost` serves the page from its sources, to either shell.
 */
export async function openEditor(
  { file, browser }: EditorOptions = {},
  devHost?: LoopbackHost,
): Promise<void> {
  if (file !== undefined) await demandReadableFile(file);
  if (!devHost && !existsSync(RENDERER_FOLDER)) {
    throw new FileError('not-found', RENDERER_FOLDER, 'the editor has not been built. Run `npm run build`.');
  }

  if (!hasDisplay()) {
    if (!browser) console.log('There is no display for Electron, so the editor is served to a browser.');
  } else if (!browser) {
    const whyNot = await runElectron(file, devHost?.url);
    if (whyNot === undefined) return devHost?.close();
    console.log(`${whyNot}, so the editor opens in your browser.`);
  }

  const { url } = devHost ?? (await startLoopbackHost({ file }));
  console.log(`Navwright is at ${url} (Ctrl+C stops it)`);
  // Where no browser opens, the address above is all that is needed.
  if (hasDisplay()) await openInBrowser(url).catch(() => undefined);
}

/** Runs Electron to its end, or says why it could not be run. */
async function runElectron(file: string | undefined, devUrl = ''): Promise<string | undefined> {
  const binary = obtainElectron();
  if (binary.path === undefined) return binary.whyNot;

  // The terminals of Electron-based code editors can pass this on, and it would make Electron plain Node.
  const { ELECTRON_RUN_AS_NODE: _runAsNode, ...environment } = process.env;
  const words = [...electronSwitches(), APP_FOLDER, ...(file ? [resolve(file)] : [])];
  const startedAt = performance.now();
  const child = spawn(binary.path, words, {
    stdio: 'inherit',
    env: { ...environment, NAVWRIGHT_DEV_URL: devUrl },
  });
  const [status, signal] = await once(child, 'exit').catch(() => [1]);

  if (status === 0 || signal === 'SIGINT' || signal === 'SIGTERM') return undefined;
  if (performance.now() - startedAt < START_UP_MS) return 'Electron could not start on this machine';
  process.exitCode = 1;
  return undefined;
}
