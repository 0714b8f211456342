import type { LaunchOptions } from '@playwright/test';
import { findBrowser } from '../../../electron/launch/find-browser.ts';

/** WebGL2 in software: it works without a graphics card and draws the same everywhere. */
export const SOFTWARE_WEBGL = ['--use-gl=angle', '--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

export function browserLaunchOptions(): LaunchOptions {
  const executablePath = findBrowser();
  if (!executablePath) {
    throw new Error(
      'No Chrome or Chromium was found. `npm test` gets one; or set NAVWRIGHT_BROWSER to yours.',
    );
  }
  return { executablePath, args: [...SOFTWARE_WEBGL, '--disable-quic'] };
}
