import { randomId } from '../src/lib/engine/new-log';
import { range } from '../src/lib/engine/random';
import { quizBot } from '../src/lib/games/shared/rules/quiz-bot';
import { calculete } from '../src/lib/games/calculete/rules/v1';
import { readLeaderboard } from '../src/lib/protocol/leaderboards';
import { push } from '../src/lib/protocol/sync';
import { playedRecord } from '../src/testing/records';
import type { Client } from '../src/testing/server-client';
import { expectAccessible } from './support/accessibility';
import { boardRows, logIn } from './support/account';
import { button, installApp } from './support/play';
import { expect, test } from './support/server-test';

async function enter(server: Client, token: string, level: string, pace: number) {
  const settings = { mode: 'classic', level };
  const game = playedRecord(calculete, settings, randomId(), [quizBot(pace, 100)]);
  await server.call(push, { games: [game] }, token);
}

test('a board shows the top 50, the own rank below them, and its age when offline @long', async ({
  page,
  server,
  context,
}) => {
  const names = [...range(1, 52).map((n) => `Fast ${n}`), 'Slow'];
  await Promise.all(
    names.map(async (name) =>
      enter(server, (await server.signUp(name)).token, 'hard', name === 'Slow' ? 20_000 : 3000),
    ),
  );
  await installApp(page);
  await logIn(page, 'Slow');
  await page.goto('/leaderboards?board=calculete/classic-hard');
  await expect(boardRows(page)).toHaveCount(51);
  await expect(boardRows(page).last()).toHaveText(/^53\s+Slow\s+you/);
  await expect(page.getByText('53 players')).toBeVisible();
  await expectAccessible(page);

  await context.setOffline(true);
  await page.clock.setSystemTime(Date.now() + 3.5 * 3_600_000);
  await page.reload();
  await expect(page.getByText('As it stood 3 hours ago.')).toBeVisible();
  await expect(boardRows(page)).toHaveCount(51);
  await page.getByRole('radio', { name: 'This device' }).check();
  await expect(boardRows(page)).toHaveText([/^1\s+Slow/]);
});

test('an open board follows the choice of board, outlives a restart of the database, and says when the server hangs', async ({
  page,
  server,
}) => {
  const { token } = await server.signUp('Steady');
  await page.goto('/leaderboards?board=no-such-board');
  await page.getByRole('combobox', { name: 'Calculete' }).selectOption('Classic, medium');
  await expect(page).toHaveURL('/leaderboards?board=calculete/classic-medium');
  await expect(page.getByText('Nobody is on this board yet.')).toBeVisible();

  await server.killPocketBase();
  await expect(() => enter(server, token, 'medium', 3000)).toPass();
  await expect(boardRows(page)).toHaveText([/^1\s+Steady/]);

  await page.clock.install();
  await page.route('**/api/**', () => undefined);
  await page.getByRole('combobox', { name: 'Calculete' }).selectOption('Time bonus, medium');
  const status = page.getByTestId('leaderboard').getByRole('status');
  await expect(status).toHaveText('Loading the scores…');
  await expect(async () => {
    await page.clock.fastForward(20_000);
    await expect(status).toHaveText('The server did not answer.', { timeout: 500 });
  }).toPass();
  await expect(page.getByRole('radio', { name: 'Everyone' })).toBeChecked();
  await expectAccessible(page);
  // The stream stays cut, since on its return it would read the board by itself.
  await page.route(`**${readLeaderboard.path}?*`, (route) => route.continue());
  await button(page, 'Try again').tap();
  await expect(page.getByText('Nobody is on this board yet.')).toBeVisible();

  await page.getByRole('radio', { name: 'Live races' }).check();
  await expect(page.getByRole('heading', { name: 'Points from all live races' })).toBeVisible();
});
