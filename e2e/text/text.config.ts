// The app in a made-up language, which needs a build of its own, or in the language of WALK_LANGUAGE.
import { defineConfig } from '@playwright/test';
import config from '../../playwright.config';
import { LANGUAGE, REAL_LANGUAGE } from './walk-language';

export default defineConfig({
  ...config,
  testDir: '.',
  testMatch: '*.text.ts',
  globalSetup: REAL_LANGUAGE ? undefined : './made-up-language.ts',
  outputDir: `../../test-results/text${REAL_LANGUAGE ? `-${REAL_LANGUAGE}` : ''}`,
  use: { ...config.use, locale: LANGUAGE },
});
