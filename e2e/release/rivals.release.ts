// Rivals beside the release, which knows none.
import { expect, test } from '@playwright/test';
import { rmSync } from 'node:fs';
import { tempFolder } from '../../src/testing/server-env';
import { playCalculete } from '../support/calculete';
import { button, challengeLink, installApp, openGame } from '../support/play';
import { closeDevices, newDevice, rowsOnDevice, runsRelease } from './support';
import { startRelease, startToday, submitLogin, updateApp } from './support';

test('the released app plays today’s challenge, and syncs an account with a rival unharmed', async ({
  browser,
}) => {
  let server = await startRelease(tempFolder());
  try {
    const errors: string[] = [];
    const old = await newDevice(browser, server.url, errors);
    await installApp(old);
    // An update takes over once no page is open, so this one stays.
    await (await old.context().newPage()).goto('/icons/icon.svg');
    await server.stop();
    server = await startToday(server);

    const today = async () =>
      (await browser.newContext({ baseURL: server.url, serviceWorkers: 'block' })).newPage();
    const [friend, mia] = [await today(), await today()];
    await openGame(friend, '/calculete');
    await playCalculete(friend, 1);
    const challenge = await challengeLink(friend);
    await submitLogin(mia, 'Create account', 'Mia');
    await openGame(mia, challenge);
    await playCalculete(mia, 2);
    await button(mia, 'Next round').tap();
    await expect(mia.getByTestId('tally')).toHaveText('1–0');
    await playCalculete(mia, 1);
    await button(mia, 'Send back').tap();
    const reply = await mia.getByLabel('Challenge link', { exact: true }).inputValue();
    await mia.goto('/account');
    await expect(mia.getByTestId('sync-status')).toHaveText('Synced');

    await old.addLocatorHandler(button(old, 'Dismiss'), (dismiss) => dismiss.tap());
    await old.goto(challenge);
    await expect(old.getByTestId('side-by-side')).toContainText('Your friend 1 point');
    await old.goto(reply);
    await expect(old.getByText('This link comes from a newer Pocketwits.')).toBeVisible();
    await submitLogin(old, 'Log in', 'Mia');
    await old.goto('/progress');
    await expect(old.getByTestId('games-played')).toHaveText('2');
    expect(await rowsOnDevice(old, 'records')).toHaveLength(2);
    expect(await runsRelease(old)).toBe(true);

    await old.removeLocatorHandler(button(old, 'Dismiss'));
    await old.goto('/');
    await updateApp(old);
    await expect.poll(() => rowsOnDevice(old, 'records')).toHaveLength(7);
    await old.goto('/lobby');
    await expect(old.getByTestId('rival')).toHaveText('Your friend Their turn · 1 round 1–0');
    expect(errors).toEqual([]);
  } finally {
    await closeDevices(browser);
    await server.stop();
    rmSync(server.dataDir, { recursive: true, force: true, maxRetries: 3 });
  }
});
