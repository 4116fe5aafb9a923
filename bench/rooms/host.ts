// A server under test runs in a process of its own, and answers questions about itself.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { build } from 'vite';
import { PACKAGE_ROOT } from '../../src/server/package';
import type { Probes } from './probes';

const BUNDLES = join(PACKAGE_ROOT, '.svelte-kit/bench');

// Bundled as the product is. Run by tsx, every closure would cost more time and memory.
await build({
  root: PACKAGE_ROOT,
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: true,
    outDir: BUNDLES,
    target: 'node20',
    rolldownOptions: { input: ['bench/rooms/real-server.ts', 'bench/rooms/bare-server.ts'] },
  },
  ssr: { external: true },
});

export interface Host {
  url: string;
  ask(probe: Exclude<keyof Probes, 'stop'>): Promise<number>;
  stop(): Promise<void>;
}

export async function startHost(kind: 'real' | 'bare'): Promise<Host> {
  const execArgv = ['--expose-gc', '--no-warnings'];
  const child = fork(join(BUNDLES, `${kind}-server.js`), { execArgv });
  const exit = once(child, 'exit');

  async function hear(): Promise<number> {
    const heard = await Promise.race([once(child, 'message'), exit.then(() => null)]);
    if (!heard) throw new Error(`The ${kind} server has stopped.`);
    return heard[0];
  }

  return {
    url: `http://127.0.0.1:${await hear()}`,
    ask(probe) {
      child.send(probe);
      return hear();
    },
    async stop() {
      if (child.connected) child.disconnect();
      await exit;
    },
  };
}
