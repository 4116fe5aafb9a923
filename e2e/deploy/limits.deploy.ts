import { expect, test } from '@playwright/test';
import { range } from '../../src/lib/engine/random';
import { logIn, recover } from '../../src/lib/protocol/account';
import { sharedLimits } from '../../src/server/cluster/limits';
import { Valkey } from '../../src/server/cluster/valkey';
import { PASSWORD } from '../../src/testing/server-client';
import { startServers, type Servers } from './servers';

let servers: Servers;
test.beforeAll(async () => void (servers = await startServers()));
test.afterAll(() => servers.stop());

const outcome = (call: Promise<unknown>) => call.then(() => 'ok').catch((error) => error.code);

async function wrongGuesses(name: string, count: number, at = [servers.west, servers.east]) {
  const input = { name, password: 'a guess' };
  const guesses = range(1, count).map((n) => outcome(at[n % at.length].call(logIn, input)));
  return (await Promise.all(guesses)).filter((code) => code === 'wrong-password').length;
}

test('Valkey counts as memory does, and holds no key as plain text', async () => {
  const valkey = new Valkey(servers.valkey.url, console);
  await valkey.opened();
  try {
    const limits = sharedLimits(valkey);
    const take = (points: number) => limits.take('192.0.2.1', 5, 2000, points);
    await limits.giveBack('192.0.2.1');
    const answers = [await take(4), await take(2), await take(1), await take(1), await take(0)];
    expect(answers).toEqual([true, false, true, false, true]);
    expect(await valkey.commands.keys('*limit*')).toEqual([expect.not.stringContaining('192.')]);
    await limits.giveBack('192.0.2.1');
    expect([await take(1), await take(1)]).toEqual([true, false]);
    await expect.poll(() => take(5)).toBe(true);
  } finally {
    valkey.close();
  }
});

test('two servers allow ten guesses together, and a new password lifts the lock at both', async () => {
  const { recoveryCode: code } = await servers.west.signUp('Ada');
  expect(await wrongGuesses('Ada', 30)).toBe(10);
  const login = { name: 'Ada', password: PASSWORD };
  expect(await outcome(servers.east.call(logIn, login))).toBe('too-many');
  await servers.west.call(recover, { ...login, code });
  expect(await outcome(servers.east.call(logIn, login))).toBe('ok');
});

test('while Valkey is down, players log in and a server counts guesses by itself', async () => {
  await servers.valkey.stop();
  await servers.east.signUp('Ben');
  expect(await outcome(servers.east.call(logIn, { name: 'Ben', password: PASSWORD }))).toBe('ok');
  expect(await wrongGuesses('Ben', 14, [servers.east])).toBe(10);
});
