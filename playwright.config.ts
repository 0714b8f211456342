import { defineConfig } from '@playwright/test';
import { browserLaunchOptions } from './tests/e2e/support/browser.ts';

// Software rendering takes every core that it finds, hence one worker and long time limits.
export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  workers: 1,
  // A test that passes only on its second try is listed as flaky, and wants mending.
  retries: process.env.CI ? 1 : 0,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: browserLaunchOptions(),
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
});
