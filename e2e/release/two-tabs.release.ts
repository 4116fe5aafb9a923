// A tab of the release stays open while another, of today's app, upgrades the database they share.
import { expect, test } from '@playwright/test';
import { rmSync } from 'node:fs';
import { tempFolder } from '../../src/testing/server-env';
import type { ServerProcess } from '../../src/testing/server-process';
import { playCalculete } from '../support/calculete';
import { button, openGame, topFive } from '../support/play';
import { request, rowsOnDevice, startRelease, startToday, submitLogin } from './support';

const folder = tempFolder();
const servers: ServerProcess[] = [];
test.afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

test('an open tab of the release plays on and syncs, and brings no deleted game back', async ({
  browser,
}) => {
  const release = await startRelease(folder);
  servers.push(release);
  const context = await browser.newContext({ baseURL: release.url, serviceWorkers: 'block' });
  const old = await context.newPage();
  await submitLogin(old, 'Create account', 'Mia');
  await openGame(old, '/calculete');
  await playCalculete(old, 5);
  await expect.poll(() => rowsOnDevice(old, 'outbox')).toEqual([]);
  await release.stop();

  const today = await startToday(release);
  servers.push(today);
  const scores = async () =>
    (await request(today, '/api/board?id=calculete/classic-easy')).rows.map(({ score }) => score);
  expect(await scores()).toEqual([5]);
  const updated = await context.newPage();
  await updated.goto('/progress');
  await updated.getByTestId('history').getByRole('button').tap();
  await button(updated, 'Not my game').tap();
  await button(updated, 'Delete game').tap();
  await expect.poll(scores).toEqual([]);
  await updated.close();

  await button(old, 'Return to start').tap();
  await playCalculete(old, 3);
  await expect(topFive(old)).toHaveText([/^3/]);
  await expect.poll(scores).toEqual([3]);
  expect(await rowsOnDevice(old, 'games')).toMatchObject([{ score: 3 }]);

  const reopened = await context.newPage();
  await reopened.goto('/');
  await expect(reopened.getByTestId('sync-status')).toHaveText('Synced');
  expect(await rowsOnDevice(reopened, 'games')).toMatchObject([{ score: 3 }]);
  await context.close();
});
