// The two promises: today's code beside the released commit, which git must hold.
import { defineConfig } from '@playwright/test';
import config from '../../playwright.config';

export default defineConfig({
  ...config,
  testDir: '.',
  testMatch: '*.release.ts',
  globalSetup: './build.ts',
  outputDir: '../../test-results/release',
  timeout: 300_000,
});
