// The games' modes, each played to its end offline and opened as a challenge.
import { defineConfig } from '@playwright/test';
import config from '../../playwright.config';

export default defineConfig({
  ...config,
  testDir: '.',
  testMatch: '*.mode.ts',
  outputDir: '../../test-results/modes',
});
