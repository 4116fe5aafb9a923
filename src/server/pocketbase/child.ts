import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { FileHandle } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACKAGE_ROOT } from '../package';
import type { Superuser } from '../settings';

const STOP_TIMEOUT = 5000;
const IS_WINDOWS = process.platform === 'win32';

export interface Child {
  url: string;
  pid: number | undefined;
  exited: Promise<unknown>;
  stop(): Promise<void>;
}

/** What a PocketBase process needs. It inherits `lock`, and so holds it for as long as it lives. */
export interface Launch {
  binary: string;
  dataDir: string;
  lock?: FileHandle;
}

/** `silent` is a process that takes connections and gives no answer, as a frozen one does. */
export async function probe(url: string, timeout = 5000): Promise<'serving' | 'silent' | 'gone'> {
  const signal = AbortSignal.timeout(timeout);
  try {
    const response = await fetch(`${url}/api/health`, { signal });
    await response.arrayBuffer();
    return response.ok ? 'serving' : 'gone';
  } catch {
    return signal.aborted ? 'silent' : 'gone';
  }
}

export async function answers(url: string, timeout?: number): Promise<boolean> {
  return (await probe(url, timeout)) === 'serving';
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/**
 * Ends a process when this one dies, even by SIGKILL, which closes the pipe that the shell reads.
 * A frozen process would ignore a gentler signal. Windows does all this by itself.
 * Returns the function that calls the watch off.
 */
function endWithUs(pid: number): () => void {
  const watchdog = spawn('/bin/sh', ['-c', `read _; kill -9 ${pid}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  watchdog.on('error', () => {});
  return () => watchdog.kill('SIGKILL');
}

interface Running extends Omit<Child, 'url'> {
  isRunning(): boolean;
  /** The end of what it has printed. */
  output(): string;
}

function run({ binary, dataDir, lock }: Launch, command: string[]): Running {
  const flags = [
    `--dir=${join(dataDir, 'pb_data')}`,
    `--migrationsDir=${join(PACKAGE_ROOT, 'pb_migrations')}`,
    '--automigrate=false',
    '--dev=false',
    '--hooksWatch=false',
  ];
  const child = spawn(binary, [...command, ...flags], {
    stdio: ['ignore', 'pipe', 'pipe', lock?.fd],
    // In its own process group, so that Ctrl-C reaches it only after the rooms are stored.
    detached: !IS_WINDOWS,
  });
  let output = '';
  let isRunning = true;
  const keep = (text: unknown): string => (output = (output + String(text)).slice(-1000));
  child.stdout?.on('data', keep);
  child.stderr?.on('data', keep);
  const exited = once(child, 'close')
    .catch(keep)
    .finally(() => (isRunning = false));
  if (child.pid && !IS_WINDOWS) void exited.finally(endWithUs(child.pid));
  return {
    pid: child.pid,
    exited,
    isRunning: () => isRunning,
    output: () => output.trim(),
    async stop() {
      child.kill('SIGTERM');
      const force = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT);
      await exited;
      clearTimeout(force);
    },
  };
}

export function newSuperuser(): Superuser {
  return { email: 'front-door@pocketwits.invalid', password: randomBytes(24).toString('hex') };
}

/** Makes the superuser, or sets its password. With none, `serve` would open a browser. */
export async function upsertSuperuser(
  launch: Launch,
  { email, password }: Superuser,
): Promise<void> {
  const { exited, output } = run(launch, ['superuser', 'upsert', email, password]);
  await exited;
  if (!output().includes('Successfully')) throw new Error(`PocketBase did not start: ${output()}`);
}

/** Serves on a free loopback port, and resolves once PocketBase has migrated and answers. */
export async function startChild(launch: Launch): Promise<Child> {
  const address = `127.0.0.1:${await freePort()}`;
  const { isRunning, output, ...child } = run(launch, ['serve', `--http=${address}`]);
  // A bad migration or a busy port exits with status 0, so only an answer counts as a start.
  const url = `http://${address}`;
  while (!(output().includes(address) && (await answers(url)))) {
    if (!isRunning()) throw new Error(`PocketBase did not start: ${output()}`);
    await sleep(20);
  }
  return { url, ...child };
}
