// The checks that need more than Node: Valkey or Redis, Caddy, git, and a package registry.
import { defineConfig } from '@playwright/test';
import config from '../../playwright.config';

const BUILDS = ['package.deploy.ts', 'two-origins.deploy.ts'];

export default defineConfig({
  ...config,
  testDir: '.',
  outputDir: '../../test-results/deploy',
  fullyParallel: false,
  // Two builds in one checkout would share `.svelte-kit`. The other tests mostly wait, so they run beside them.
  projects: [
    { name: 'builds', testMatch: BUILDS, workers: 1 },
    { name: 'servers', testMatch: '*.deploy.ts', testIgnore: BUILDS, workers: 1 },
  ],
});
