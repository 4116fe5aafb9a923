import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { precompress } from '../../scripts/build/precompress';
import { tempFolder } from '../../src/testing/server-env';
import { startServerProcess, type ServerProcess } from '../../src/testing/server-process';

export interface Sites {
  app: string;
  /** An empty prerendered SvelteKit page with one button, built and served as the app is. */
  baseline: string;
  stop(): Promise<void>;
}

/** Today's server, on any site that has been built. */
export function serve(folder: string): Promise<ServerProcess> {
  return startServerProcess({ built: true, env: { BUILD_DIR: folder } });
}

export async function startSites(): Promise<Sites> {
  const folder = tempFolder();
  execFileSync(process.execPath, [resolve('node_modules/vite/bin/vite.js'), 'build'], {
    cwd: 'bench/phone/baseline',
    env: { ...process.env, BUILD_DIR: folder },
    stdio: 'pipe',
  });
  await precompress(folder);
  const app = await startServerProcess({ built: true });
  const baseline = await serve(folder);
  return {
    app: app.url,
    baseline: baseline.url,
    async stop() {
      await Promise.all([app.stop(), baseline.stop()]);
      rmSync(folder, { recursive: true });
    },
  };
}
