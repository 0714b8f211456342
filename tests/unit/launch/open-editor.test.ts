import { chmodSync } from 'node:fs';
import openInBrowser from 'open';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { InputError } from '#shared/base/input-error.ts';
import { APP_FOLDER } from '../../../electron/host/folders.ts';
import { hasDisplay, obtainElectron } from '../../../electron/launch/electron-binary.ts';
import { openEditor } from '../../../electron/launch/open-editor.ts';
import { IS_WINDOWS, Workspace } from '../host/workspace.ts';

vi.mock('open', () => ({ default: vi.fn(async () => undefined) }));
vi.mock('../../../electron/launch/electron-binary.ts', () => ({
  hasDisplay: vi.fn(() => true),
  obtainElectron: vi.fn(),
  electronSwitches: () => [],
}));

const host = { url: 'http://127.0.0.1:1/token/', close: vi.fn(async () => undefined) };
const addressLine = expect.stringContaining(host.url);
let printed: string[];

beforeEach(() => {
  vi.resetAllMocks();
  printed = [];
  vi.spyOn(console, 'log').mockImplementation((line) => printed.push(line));
});

test('without Electron, one line says so and a browser opens', async () => {
  vi.mocked(obtainElectron).mockReturnValue({ whyNot: 'There is no Electron' });
  await openEditor({}, host);
  expect(printed).toEqual(['There is no Electron, so the editor opens in your browser.', addressLine]);
  expect(openInBrowser).toHaveBeenCalledWith(host.url);
});

test('--browser does not look for Electron', async () => {
  await openEditor({ browser: true }, host);
  expect(obtainElectron).not.toHaveBeenCalled();
  expect(openInBrowser).toHaveBeenCalledWith(host.url);
});

test('without a display, the address is printed and nothing is downloaded or opened', async () => {
  vi.mocked(hasDisplay).mockReturnValue(false);
  await openEditor({}, host);
  expect(printed).toEqual([expect.stringContaining('no display'), addressLine]);
  expect(obtainElectron).not.toHaveBeenCalled();
  expect(openInBrowser).not.toHaveBeenCalled();
});

test('a missing file is the user’s mistake', async () => {
  await expect(openEditor({ file: new Workspace().path('gone.navlevel') }, host)).rejects.toThrow(InputError);
});

describe.skipIf(IS_WINDOWS)('with a script in Electron’s place', () => {
  function standIn(workspace: Workspace, script: string): void {
    const path = workspace.write('electron', `#!/bin/sh\n${script}\n`);
    chmodSync(path, 0o755);
    vi.mocked(obtainElectron).mockReturnValue({ path });
  }

  test('it is given the app and the file, and is not run as plain Node', async () => {
    const workspace = new Workspace();
    const file = workspace.write('my level.navlevel', '');
    vi.stubEnv('ELECTRON_RUN_AS_NODE', '1');
    standIn(workspace, 'printf "%s|" "$@" "$ELECTRON_RUN_AS_NODE" "$NAVWRIGHT_DEV_URL" > "$0.txt"');
    await openEditor({ file }, host);
    expect(workspace.read('electron.txt')).toBe(`${APP_FOLDER}|${file}||${host.url}|`);
    expect(host.close).toHaveBeenCalled();
    expect(openInBrowser).not.toHaveBeenCalled();
  });

  test('if it cannot start, a browser takes over', async () => {
    standIn(new Workspace(), 'exit 127');
    await openEditor({}, host);
    expect(printed).toEqual([expect.stringContaining('Electron could not start'), addressLine]);
  });
});
