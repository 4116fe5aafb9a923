// The smoke test in Firefox and WebKit. Playwright only runs it: the browsers are the system's own.
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: '.',
  testMatch: '*.smoke.ts',
  outputDir: '../../test-results/browsers',
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
  workers: 1,
  forbidOnly: true,
  retries: process.env.CI ? 1 : 0,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
