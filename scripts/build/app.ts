// Writes the static site: the pages and the service worker, then a compressed copy of each file.
import { spawnSync } from 'node:child_process';
import { checkBudgets } from './budgets';
import { precompress } from './precompress';

const folder = process.env.BUILD_DIR ?? 'build';

const vite = spawnSync(
  process.execPath,
  ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'],
  {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  },
);
if (vite.status !== 0) process.exit(1);

await precompress(folder);
if (!checkBudgets(folder)) process.exitCode = 1;
