import { expect, test } from '@playwright/test';
import { readLeaderboard } from '../src/lib/protocol/leaderboards';
import { createRoom, raceLeaderboard } from '../src/lib/protocol/rooms';
import { Racer } from '../src/testing/rooms-client';
import { expectAccessible } from './support/accessibility';
import { accountWithGames, field, fillDialog, logIn } from './support/account';
import { button } from './support/play';
import { startServer } from './support/server';

// On a server of its own, since it closes sign-up.
test('an admin governs the server, and nobody else sees how @long', async ({ browser }) => {
  const server = await startServer();
  try {
    await server.whenUp();
    await server.signUp('Teacher');
    const { games } = await accountWithGames(server, 'Pupil', [1000, 4000]);
    const [best, second] = games.map(({ result }) => result.score);
    const scores = async () =>
      (await server.call(readLeaderboard, { id: 'calculete/classic-easy' })).rows.map(
        (row) => row.score,
      );
    const device = async () => (await browser.newContext({ baseURL: server.url })).newPage();

    const page = await device();
    await logIn(page, 'Teacher');
    await page.goto('/admin');
    await expect(page.getByText('This page is for the admins of this server.')).toBeVisible();
    await server.command('admin', 'Teacher');
    await page.reload();
    await expect(page.getByRole('definition').first()).toHaveText('None yet');
    await expect(page.getByRole('definition').nth(1)).toHaveText(/^[\d,.]+ [MG]B$/);

    const roundTime = field(page, 'Round time in milliseconds');
    await roundTime.fill('20');
    await button(page, 'Save').tap();
    await expect(roundTime).toHaveAccessibleDescription(/from 1000 to 10000/);
    await roundTime.fill('4500');
    await button(page, 'Save').tap();
    await expect(page.getByText('Saved. Each device')).toBeVisible();
    await field(page, 'Take new accounts').uncheck();

    await field(page, 'Username').fill('nobody');
    await button(page, 'Find player').tap();
    await expect(field(page, 'Username')).toHaveAccessibleDescription('No player has that name.');
    await field(page, 'Username').fill('pupil');
    await button(page, 'Find player').tap();
    await field(page, `Hide ${best} points`).check();
    await expect.poll(scores).toEqual([second]);
    await field(page, 'Hide this name').check();
    await expect.poll(scores).toEqual([]);
    await fillDialog(page, 'Reset password', { 'New password': 'a fresh start' });
    await expect(page.getByText('Pupil can now log in with the new password.')).toBeVisible();

    const { roomId } = await server.call(createRoom, { username: 'Robot' });
    const robot = new Racer(server.url, roomId, 'Robot');
    await robot.join();
    await robot.send('start-game');
    await robot.next('new-problem');
    await robot.solve(2);
    await robot.send('end-game');
    robot.socket.close();
    await expect(async () => {
      await button(page, 'Find races').tap();
      await page.getByLabel(/^Remove the race of/).check({ timeout: 1000 });
    }).toPass();
    await expect.poll(() => server.call(raceLeaderboard, {})).toEqual([]);
    await expectAccessible(page);

    const pupil = await device();
    await pupil.goto('/account');
    await expect(pupil.getByText('This server takes no new accounts just now.')).toBeVisible();
    const governed = await pupil.evaluate(() => localStorage.getItem('pocketwits.governed'));
    expect(governed).toBe('{"smartipants":{"roundMs":4500}}');
    await logIn(pupil, 'Pupil', 'a fresh start');
    await expect(pupil.getByText('An admin has hidden your name for now.')).toBeVisible();
    await Promise.all([page.context().close(), pupil.context().close()]);
  } finally {
    await server.stop();
  }
});
