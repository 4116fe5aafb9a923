// Installs what is missing, then runs the unit, property, server and browser tests.
// With --long it runs only what it otherwise leaves out: LONG_TESTS, and browser tests tagged @long.
// With --deploy it runs the tests of e2e/deploy, which need Valkey, Caddy and git.
// With --release it runs e2e/release, which builds the released commit from git.
// With --modes it runs e2e/modes, which plays each mode offline and as a challenge.
// With --text it runs e2e/text, which builds the app in a made-up language, or walks WALK_LANGUAGE.
// With --browsers it runs the smoke test of e2e/browsers, which needs Firefox and WebKitGTK.
import { existsSync } from 'node:fs';
import { findChromium } from './browser.js';
import { installAndBuild, run } from './ready.js';

const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';
const VITEST = 'node_modules/vitest/vitest.mjs';
/** They start and kill many servers. */
const LONG_TESTS = [
  'src/server/cli.test.ts',
  'src/server/commands/restore.test.ts',
  'src/server/rooms/results/result-store.test.ts',
  'src/server/sync/maintenance.test.ts',
  'src/testing/simulation/simulation.test.ts',
];
const CONFIGS = new Map([
  ['--deploy', 'e2e/deploy/deploy.config.ts'],
  ['--release', 'e2e/release/release.config.ts'],
  ['--modes', 'e2e/modes/modes.config.ts'],
  ['--text', 'e2e/text/text.config.ts'],
  ['--browsers', 'e2e/browsers/browsers.config.ts'],
]);

async function hasChromium() {
  const { chromium } = await import('@playwright/test');
  return Boolean(findChromium()) || existsSync(chromium.executablePath());
}

const [suite, ...filters] = process.argv.slice(2);

installAndBuild();
run(process.execPath, ['dist/cli.js', 'pocketbase']);
if (suite !== '--browsers' && !(await hasChromium())) {
  run(process.execPath, [PLAYWRIGHT, 'install', 'chromium']);
}

if (CONFIGS.has(suite)) {
  run(process.execPath, [PLAYWRIGHT, 'test', `--config=${CONFIGS.get(suite)}`, ...filters]);
} else if (suite === '--long') {
  if (filters.length === 0) run(process.execPath, [VITEST, 'run', ...LONG_TESTS]);
  run(process.execPath, [PLAYWRIGHT, 'test', '--grep=@long', ...filters]);
} else {
  run(process.execPath, [VITEST, 'run', ...LONG_TESTS.map((file) => `--exclude=${file}`)]);
  run(process.execPath, [PLAYWRIGHT, 'test', '--grep-invert=@long']);
}
