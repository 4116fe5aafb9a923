import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { Device } from '../../../testing/device';
import { calculeteRecord } from '../../../testing/records';
import { TestClock } from '../../../testing/rooms-clock';
import { startTestServer, type TestServer } from '../../../testing/server';
import { health } from '../../protocol/server-info';
import { caller } from './api';
import { Scheduler } from './scheduler';

const PATIENTLY = { timeout: 20_000, interval: 10 };

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

/** A device whose retries happen only when the test calls them. */
function scheduled() {
  const device = new Device(server.url);
  const retries: { delay: number; call: () => void }[] = [];
  const scheduler = new Scheduler(device.db, device.syncer, {
    now: () => 0,
    after(delay, call) {
      retries.push({ delay, call });
      return () => {};
    },
  });
  onTestFinished(() => scheduler.stop());
  return { device, scheduler, retries };
}

test('a login and a finished game each start a sync by themselves', async () => {
  const { device, scheduler } = scheduled();
  scheduler.request();
  await device.logIn(await server.signUp('Ada'));
  await expect.poll(() => device.status(), PATIENTLY).toBe('Synced');
  await device.play(calculeteRecord('ada'));
  await expect.poll(() => device.status(), PATIENTLY).toBe('Synced');
  expect(device.requests.filter((path) => path.endsWith('push'))).toHaveLength(1);
});

test('failures are retried ever more slowly, up to five minutes, until one works', async () => {
  const { device, scheduler, retries } = scheduled();
  await device.play(calculeteRecord('ben'));
  await device.logIn(await server.signUp('Ben'));
  device.fetch = () => Promise.reject(new TypeError('offline'));
  scheduler.request();
  for (const [index, seconds] of [2, 4, 8, 16, 32, 64, 128, 256, 300, 300].entries()) {
    await vi.waitUntil(() => retries[index], PATIENTLY);
    expect(device.requests).toHaveLength(index + 1);
    expect(retries[index].delay / 1000).toBeGreaterThanOrEqual(seconds / 2);
    expect(retries[index].delay / 1000).toBeLessThanOrEqual(seconds);
    if (index === 9) device.fetch = fetch;
    retries[index].call();
  }
  await expect.poll(() => device.status(), PATIENTLY).toBe('Synced');
});

test('a request that stays silent is given up', async () => {
  const clock = new TestClock();
  const call = caller({
    url: server.url,
    clock,
    fetch: (_, { signal }) => new Promise((_, reject) => signal?.addEventListener('abort', reject)),
  });
  const outcome = expect(call(health, {})).rejects.toMatchObject({ code: 'no-answer' });
  clock.skip(20_000);
  await outcome;
});
