// An operator may update the code, and run a command before restarting the server.
import { expect, test } from '@playwright/test';
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readAddress } from '../../src/server/pocketbase/source';
import { superuserOf, tempFolder, testEnv } from '../../src/testing/server-env';
import { PASSWORD, request, startRelease } from './support';

test('today’s backup and restore work beside the released server, on its PocketBase', async () => {
  const dataDir = tempFolder();
  const release = await startRelease(dataDir);
  const env = { HOME: process.env.HOME, ...testEnv(dataDir) };
  const today = (...args: string[]) =>
    promisify(execFile)(process.execPath, ['dist/cli.js', ...args], { env });
  const signUp = (name: string) =>
    request(release, '/api/account/sign-up', { name, password: PASSWORD });
  try {
    const { pid } = await readAddress(dataDir);
    await signUp('Ada');
    await today('backup', join(dataDir, 'monday.zip'));
    await signUp('Ben');
    await today('restore', join(dataDir, 'monday.zip'));

    const users = await (await superuserOf(dataDir)).collection('users').getFullList();
    expect(users.map(({ name }) => name)).toEqual(['Ada']);
    expect((await readAddress(dataDir)).pid).toBe(pid);
    await expect(() => signUp('Ben')).toPass();
  } finally {
    await release.stop();
    rmSync(dataDir, { recursive: true, force: true, maxRetries: 3 });
  }
});
