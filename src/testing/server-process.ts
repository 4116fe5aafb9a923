import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { health } from '../lib/protocol/server-info';
import { PACKAGE_ROOT } from '../server/package';
import type { Env } from '../server/settings';
import { clientOf, type Client } from './server-client';
import { killPocketBase, tempFolder, testEnv } from './server-env';

const FROM_SOURCE = ['--import', 'tsx', join(PACKAGE_ROOT, 'src/server/cli.ts')];

export interface ProcessOptions {
  env?: Env;
  /** A folder that outlives the server. By default it gets one that `stop` removes. */
  dataDir?: string;
  /** Runs `dist/cli.js`, which must have been built, in place of the source. */
  built?: boolean;
  /** Another checkout whose build runs, such as a release's. */
  root?: string;
}

export interface ServerProcess extends Client {
  url: string;
  dataDir: string;
  output(): string;
  /** Runs a subcommand on this server's data, such as `backup FILE`, and gives what it printed. */
  command(...args: string[]): Promise<string>;
  /** Signals the server, and resolves with its exit status. PocketBase ends with it. */
  kill(signal?: NodeJS.Signals): Promise<number | null>;
  /** Starts a killed server again, on the same port. */
  restart(): Promise<void>;
  killPocketBase(): Promise<void>;
  /** Resolves once sync works. */
  whenUp(): Promise<void>;
  stop(): Promise<void>;
}

/** The server as a child process, on a free port. */
export async function startServerProcess(options: ProcessOptions = {}): Promise<ServerProcess> {
  const dataDir = options.dataDir ?? tempFolder();
  const entry = options.built ? [join(options.root ?? PACKAGE_ROOT, 'dist/cli.js')] : FROM_SOURCE;
  const { PATH, HOME, USERPROFILE, SystemRoot } = process.env;
  const env: Env = { PATH, HOME, USERPROFILE, SystemRoot, ...testEnv(dataDir, options.env) };
  let child: ChildProcess;
  let exit: Promise<unknown[]>;
  let output = '';

  function start(): Promise<string> {
    const from = output.length;
    child = spawn(process.execPath, entry, { env, cwd: PACKAGE_ROOT });
    exit = once(child, 'exit');
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream?.on('data', (text) => {
          output += text;
          const port = /On this computer: +\S+:(\d+)/.exec(output.slice(from))?.[1];
          if (port) resolve((env.PORT = port));
        });
      }
      child.on('close', () => reject(new Error(output.slice(from))));
    });
  }

  async function kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    child.kill(signal);
    return (await exit)[0] as number | null;
  }

  const url = `http://127.0.0.1:${await start()}`;
  const client = clientOf(url);
  return {
    ...client,
    url,
    dataDir,
    kill,
    output: () => output,
    restart: async () => void (await start()),
    killPocketBase: () => killPocketBase(dataDir),
    async command(...args) {
      const run = promisify(execFile);
      return (await run(process.execPath, [...entry, ...args], { env, cwd: PACKAGE_ROOT })).stdout;
    },
    async whenUp() {
      while (!(await client.call(health, {})).sync) await sleep(50);
    },
    async stop() {
      await kill('SIGTERM');
      if (!options.dataDir) await rm(dataDir, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
