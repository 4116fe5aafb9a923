// Bundles the server with the rules and the protocol. Packages stay in node_modules.
import { chmod } from 'node:fs/promises';
import { resolve } from 'node:path';
import { build } from 'vite';

const root = resolve(import.meta.dirname, '../..');

await build({
  root,
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  resolve: { alias: { $lib: resolve(root, 'src/lib') } },
  build: {
    ssr: true,
    outDir: 'dist',
    target: 'node20',
    rolldownOptions: { input: ['src/server/cli.ts', 'src/server/sync/check-worker.ts'] },
  },
  ssr: { external: true },
});
await chmod(resolve(root, 'dist/cli.js'), 0o755);
