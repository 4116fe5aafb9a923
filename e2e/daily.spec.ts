import type { Page } from '@playwright/test';
import { dailyDeal } from '../src/lib/games/daily';
import { quizBot } from '../src/lib/games/shared/rules/quiz-bot';
import { encode } from '../src/lib/play/sharing/code';
import { push } from '../src/lib/protocol/sync';
import { dailyRecord } from '../src/testing/daily';
import { expectAccessible } from './support/accessibility';
import { awaitLogin, boardRows, submitLogin } from './support/account';
import { answerRightly, choose, playCalculete } from './support/calculete';
import { awaitResult, button, startGame, writesDone } from './support/play';
import { expect, test } from './support/server-test';

// Each test has a day of its own, since they share the server. All three days are Calculete's.
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const place = (page: Page) => page.getByTestId('daily-place');

/** Pastes as a person would, which needs no clipboard object. */
async function pasted(page: Page) {
  await page.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await page.keyboard.press('ControlOrMeta+V');
  return page.evaluate(() => {
    const field = document.activeElement as HTMLTextAreaElement;
    field.remove();
    return field.value;
  });
}

test('the daily game shows its place, copies its first try, and is done on Home @long', async ({
  page,
  context,
  server,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { token } = await server.signUp('Early');
  await server.call(push, { games: [dailyRecord('2026-12-16', {}, quizBot(2000, 95))] }, token);
  await server.signUp('Second');
  await page.clock.install({ time: '2026-12-16T17:00' });
  await page.goto('/');
  await expect(page.getByTestId('daily-card')).toContainText('Daily #350');
  await page.getByTestId('daily-card').tap();
  await expect(page.getByTestId('play')).toBeEnabled();
  await startGame(page);
  await answerRightly(page, 2);
  await choose(page, { right: false });
  await page.clock.fastForward(60_000);
  await awaitResult(page);
  await expect(place(page)).toContainText('You would be number 2 of 2 players.');
  await expectAccessible(page);

  await button(page, 'Copy result').tap();
  await expect(page.getByText('Copied.')).toBeVisible();
  const text = await pasted(page);
  expect(text.split('\n')).toEqual([
    'Pocketwits · Daily #350',
    'Calculete · 2 points',
    '🟩🟩❌',
    `${server.url}/challenge#daily-2026-12-16`,
  ]);

  await button(page, 'Return to start').tap();
  await playCalculete(page, 3);
  await expect(page.getByTestId('daily-result')).toContainText('Your first try: 2 points');
  await page.evaluate(() => navigator.clipboard.writeText('Something else'));
  await context.clearPermissions();
  await expect(page.evaluate(() => navigator.clipboard.writeText(''))).rejects.toThrow('denied');
  await button(page, 'Copy result').press('Enter');
  await expect(page.getByText('Copied.')).toBeVisible();
  await expect(button(page, 'Copy result')).toBeFocused();
  expect(await pasted(page)).toBe(text);
  await page.evaluate(() => void (document.execCommand = () => false));
  await button(page, 'Copy result').tap();
  await expect(page.getByText('It is selected.')).toBeInViewport();
  await expect(page.getByLabel('Your result')).toHaveValue(text);
  await expect(page.getByLabel('Your result')).toBeFocused();

  await link(page, 'Log in to be listed').tap();
  await expect(page).toHaveURL(/account/);
  await submitLogin(page, 'Log in', 'Second');
  await button(page, 'Yes, add them').tap();
  await expect(place(page)).toHaveText('You are number 2 of 2 players.');

  await link(page, 'All games').tap();
  await expect(page.getByTestId('daily-card')).toContainText(/2 points.*Next in 7 h/s);
  await page.clock.fastForward('07:00:00');
  await expect(page.getByTestId('daily-card')).toContainText(/Smartipants.*Daily #351\s*$/s);
});

test('a past day is played from the archive, and is marked as late everywhere @long', async ({
  page,
  server,
}) => {
  await server.signUp('Late');
  await page.clock.install({ time: '2026-12-09T12:00' });
  await page.goto('/account');
  await submitLogin(page, 'Log in', 'Late');
  await awaitLogin(page);
  await page.goto('/challenge#daily');
  await link(page, 'Past days').tap();
  await expect(page.getByRole('heading', { name: 'Past days' })).toBeFocused();
  await expect(page.getByTestId('archive').getByRole('link')).toHaveCount(9);
  await link(page, 'Month before').press('Enter');
  await expect(page.getByRole('heading', { name: 'November 2026' })).toBeVisible();
  await expect(link(page, 'Month before')).toBeFocused();
  await link(page, /Daily #333/).tap();
  await expect(page.getByText('This day is over.')).toBeInViewport();

  await startGame(page);
  await answerRightly(page, 1);
  await button(page, 'Pause').tap();
  await writesDone(page);
  await page.clock.resume();
  await page.goto('/calculete');
  await expect(page).toHaveURL(/#daily-2026-11-29$/);
  await button(page, 'End game').tap();
  await awaitResult(page);
  await expect(page.getByTestId('daily-result')).toContainText('Played late');

  await page.goto('/challenge#daily-archive-2026-11');
  await expect(link(page, /Daily #333/)).toContainText(/1 point\s+played late/);
  await expectAccessible(page);
  await page.goto('/progress');
  await expect(page.getByTestId('history')).toContainText('played late');
  await page.goto('/');
  await expect(page.getByTestId('sync-status')).toHaveText('Synced');

  // The same deal, as Play this game opens it.
  await page.goto(`/challenge#${encode({ deal: dailyDeal('2026-11-29'), name: '' })}`);
  await expect(page.getByText('Your first try: 1 point')).toBeVisible();
  for (const view of ['Everyone', 'This device']) {
    await page.getByLabel(view).check();
    await expect(page.getByTestId('leaderboard')).toContainText('Nobody is on this day’s board');
  }

  for (const [date, message] of [
    ['2026-12-10', 'That day has not begun where you are.'],
    ['2026-02-30', 'The date in this link is not a real one.'],
    ['1999-01-01', 'The first one is from 1 January 2026.'],
  ]) {
    await page.goto(`/challenge#daily-${date}`);
    await expect(page.getByText(message)).toBeVisible();
  }
});

test('a game begun before midnight counts, and its place waits for the network @long', async ({
  page,
}) => {
  await page.route('**/api/board?*', (route) => route.abort());
  await page.clock.install({ time: '2026-12-07T23:00' });
  await page.goto('/challenge#daily-2026-12-07');
  await expect(page.getByTestId('play')).toBeEnabled();
  await startGame(page);
  await answerRightly(page, 1);
  await page.clock.fastForward('02:00:00');
  await awaitResult(page);
  await expect(place(page)).toHaveText('Your place will show when you are online.');
  await expect(page.getByTestId('daily-result')).not.toContainText(/late|Next in/);
  await expect(boardRows(page)).toHaveText([/1 point/]);

  await page.unroute('**/api/board?*');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(place(page)).toContainText('Nobody is on this day’s board yet.');
});
