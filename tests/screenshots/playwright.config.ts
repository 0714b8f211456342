import { defineConfig } from '@playwright/test';
import endToEnd from '../../playwright.config.ts';

export default defineConfig(endToEnd, {
  testDir: '.',
  testMatch: 'pictures.ts',
  outputDir: '../../test-results/screenshots',
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: { viewport: { width: 1440, height: 860 }, actionTimeout: 60_000 },
});
