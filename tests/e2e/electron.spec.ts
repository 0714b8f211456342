import { expect, test } from '@playwright/test';
import { BRIDGE_GLOBAL } from '#shared/protocol/bridge.ts';
import { APP_FOLDER, SAMPLES_FOLDER } from '../../electron/host/folders.ts';
import { readSamples } from '../../electron/host/samples.ts';
import { findElectron, hasDisplay } from '../../electron/launch/electron-binary.ts';
import { DesktopShell } from './support/desktop-shell.ts';

const binary = findElectron();

function whySkipped(): string | undefined {
  if (binary.path === undefined) return `${binary.whyNot}; \`npm start\` tries to get it`;
  return hasDisplay() ? undefined : 'there is no display';
}

test('Electron opens a sample, sandboxed and with native menus', async () => {
  const reason = whySkipped();
  // The reporter does not print the reason of a skip.
  if (reason) console.log(`The Electron test is skipped: ${reason}.`);
  test.skip(reason !== undefined, reason);

  const [sample] = await readSamples(SAMPLES_FOLDER);
  const shell = await DesktopShell.launch(APP_FOLDER, test.info().outputPath('user-data'), sample.path);
  const { app, page } = shell;
  try {
    await expect(page).toHaveTitle(/Navwright$/);
    await expect(page.locator('[data-testid=viewport] canvas').first()).toBeVisible();

    const globals = await page.evaluate(
      (bridgeName) => ({
        shell: Reflect.get(globalThis, bridgeName)?.shell,
        hasNode: 'require' in globalThis,
      }),
      BRIDGE_GLOBAL,
    );
    expect(globals).toEqual({ shell: 'desktop', hasNode: false });

    const menuLabels = () =>
      app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items.map((item) => item.label));
    await expect.poll(menuLabels).toContain('File');
  } finally {
    await shell.close();
  }
});
