import { beforeEach, expect, test } from 'vitest';
import { range } from '../../lib/engine/random';
import { TimeShares } from './time-shares';

const LIMITS = { share: 0.1, burst: 100, longestWait: 5000, busyFrom: 3, busyWindow: 10_000 };
const { signal } = new AbortController();

let now: number;
let shares: TimeShares;

beforeEach(() => {
  now = 0;
  shares = new TimeShares(LIMITS, () => now);
});

const serveOthers = () => ['ben', 'cy', 'di'].forEach((name) => shares.charge(name, '/push', 1));

test('a caller alone on the server never waits, however much work it asks for', () => {
  range(1, 50).forEach(() => shares.charge('ann', '/push', 1000));
  expect(shares.waitFor('ann', '/push')).toBe(0);
});

test('among others, a caller waits for the work beyond its burst, and they do not', () => {
  serveOthers();
  shares.charge('ann', '/push', 100);
  expect(shares.waitFor('ann', '/push')).toBe(0);

  shares.charge('ann', '/push', 200);
  expect(shares.waitFor('ann', '/push')).toBe(2000);
  expect(shares.waitFor('ann', '/pull')).toBe(0);
  expect(shares.waitFor('ben', '/push')).toBe(0);

  now = 1500;
  expect(shares.waitFor('ann', '/push')).toBe(500);
});

test('a long backlog of work is not held against a caller for longer than one wait', () => {
  serveOthers();
  shares.charge('ann', '/push', 60_000);
  expect(shares.waitFor('ann', '/push')).toBe(5000);
  now = 5000;
  expect(shares.waitFor('ann', '/push')).toBe(0);
});

test('the waits end when the others have left', () => {
  serveOthers();
  now = 9000;
  shares.charge('ann', '/push', 60_000);
  expect(shares.waitFor('ann', '/push')).toBe(5000);
  now = 10_000;
  expect(shares.waitFor('ann', '/push')).toBe(0);
});

test('guests make the server busy, and never wait', () => {
  range(1, 3).forEach(() => shares.charge('', '/sign-up', 60_000));
  expect(shares.isBusy).toBe(true);
  expect(shares.waitFor('', '/sign-up')).toBe(0);
});

test('requests sent together by a caller past its share go one at a time', async () => {
  serveOthers();
  shares.charge('ann', '/push', 100.1);
  const started: string[] = [];
  const [first, second] = ['first', 'second'].map(async (name) => {
    const release = await shares.acquire('ann', '/push', signal);
    started.push(name);
    return release;
  });

  const release = await first;
  now = 100;
  await new Promise(setImmediate);
  expect(started).toEqual(['first']);
  release();
  await second;
  expect(started).toEqual(['first', 'second']);
});
