import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type PocketBase from 'pocketbase';
import { clientFor } from '../server/pocketbase/queries';
import { readAddress } from '../server/pocketbase/source';
import type { Env } from '../server/settings';

export function tempFolder(): string {
  return mkdtempSync(join(tmpdir(), 'pocketwits-'));
}

/** Takes from the real environment only where PocketBase is, so no test touches a real server. */
export function testEnv(dataDir: string, env: Env = {}): Env {
  const { POCKETBASE_BIN, CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return {
    ...{ POCKETBASE_BIN, CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA },
    // `pocketwits pocketbase` obtains the binary before the tests. They download nothing.
    POCKETBASE_RELEASES: 'http://127.0.0.1:0',
    // One that began by the time of day would disturb a test or a benchmark.
    BACKUPS_KEPT: '0',
    PORT: '0',
    HOST: '127.0.0.1',
    DATA_DIR: dataDir,
    ...env,
  };
}

/** The settings that put another server on the PocketBase of `dataDir`. */
export async function sharedPocketBase(dataDir: string): Promise<Record<string, string>> {
  const address = await readAddress(dataDir);
  if (!address) throw new Error(`No PocketBase has served ${dataDir}.`);
  const { email, password } = address.superuser;
  return { POCKETBASE_URL: address.url, POCKETBASE_EMAIL: email, POCKETBASE_PASSWORD: password };
}

/** A client of the PocketBase that now serves `dataDir`. */
export async function superuserOf(dataDir: string): Promise<PocketBase> {
  const env = await sharedPocketBase(dataDir);
  const pb = clientFor(env.POCKETBASE_URL);
  await pb
    .collection('_superusers')
    .authWithPassword(env.POCKETBASE_EMAIL, env.POCKETBASE_PASSWORD);
  return pb;
}

/** The server restarts it by itself. */
export async function killPocketBase(dataDir: string): Promise<void> {
  const pid = (await readAddress(dataDir))?.pid;
  if (!pid) throw new Error(`No PocketBase has served ${dataDir}.`);
  process.kill(pid, 'SIGKILL');
}
