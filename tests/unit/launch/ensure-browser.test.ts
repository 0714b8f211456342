import { beforeEach, expect, test, vi } from 'vitest';
import { ensureBrowser } from '../../../electron/launch/ensure-browser.ts';
import { findBrowser } from '../../../electron/launch/find-browser.ts';
import { runProgram, runTool } from '../../../electron/launch/run-tool.ts';

vi.mock('../../../electron/launch/find-browser.ts', () => ({ findBrowser: vi.fn() }));
vi.mock('../../../electron/launch/run-tool.ts', () => ({ runProgram: vi.fn(), runTool: vi.fn() }));

beforeEach(() => {
  vi.resetAllMocks();
  vi.spyOn(console, 'log').mockImplementation(() => undefined);
});

test('nothing is installed where a browser is found', () => {
  vi.mocked(findBrowser).mockReturnValue('/usr/bin/chromium');
  ensureBrowser();
  expect(runProgram).not.toHaveBeenCalled();
  expect(runTool).not.toHaveBeenCalled();
});

test('the download has a time limit, and no browser is a failure', () => {
  expect(ensureBrowser).toThrow('The end-to-end tests cannot run');
  expect(runTool).toHaveBeenCalledWith('playwright', expect.arrayContaining(['install']), expect.any(Number));
});
