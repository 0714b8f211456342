import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.ts';
import { runProgram, runTool } from './run-tool.ts';

const INSTALL_SECONDS = 600;
const DOWNLOAD_SECONDS = 180;

/** Gets a browser for the end-to-end tests if there is none. Throws rather than let them be skipped. */
export function ensureBrowser(): void {
  if (findBrowser()) return;

  // Debian's package comes first because it brings the libraries that Playwright's download would lack.
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.log('Installing the chromium package for the end-to-end tests…');
    runProgram('apt-get', ['update', '-qq'], INSTALL_SECONDS);
    runProgram(
      'apt-get',
      ['install', '-qq', '--yes', '--no-install-recommends', 'chromium'],
      INSTALL_SECONDS,
    );
    if (findBrowser()) return;
  }

  console.log(`Downloading Chromium for the end-to-end tests (at most ${DOWNLOAD_SECONDS} s)…`);
  runTool('playwright', ['install', '--no-shell', 'chromium'], DOWNLOAD_SECONDS);
  if (findBrowser()) return;
  throw new Error(
    'The end-to-end tests cannot run: no Chrome or Chromium was found, and none could be installed. ' +
      'Install one, or set NAVWRIGHT_BROWSER to its program.',
  );
}
