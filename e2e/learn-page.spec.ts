import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { readAccount } from '../src/lib/protocol/account';
import { push } from '../src/lib/protocol/sync';
import { DAY } from '../src/lib/stats/days';
import { calculeteRecord } from '../src/testing/records';
import { expectAccessible } from './support/accessibility';
import { boardRows, field, logIn } from './support/account';
import { plantGames } from './support/history';
import { lessonHistory } from './support/lesson-history';
import { button } from './support/play';
import { createRoom, openLobby, seats } from './support/rooms';
import { expect, test } from './support/server-test';

const NOW = Date.parse('2026-12-25T12:00Z');

test.use({ timezoneId: 'UTC' });

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

/** Four faultless lessons on the 7 times table, the last of them yesterday, with one rest day. */
const sevens = () => lessonHistory(NOW, [5, 4, 2, 1], { stage: 'times-7' });

async function openWith(page: Page, games: ReturnType<typeof sevens>, url: string) {
  await page.clock.setFixedTime(NOW);
  await page.goto('/learn');
  await expect(page.getByTestId('known')).toHaveText('0 of 55 adding facts known');
  await plantGames(page, games);
  await page.goto(url);
}

test('Home leads with Today, which is done for a day, and can be put away', async ({ page }) => {
  await openWith(page, [...sevens(), calculeteRecord('last', 2000, { startedAt: NOW - DAY })], '/');
  await expect(page.getByTestId('streak')).toHaveText('4 days');
  await expect(page.getByTestId('today')).toHaveText('Start');

  await page.clock.setFixedTime(NOW - DAY);
  await expect(page.getByRole('heading', { name: 'Done for today!' })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Put today’s lesson away').press('Enter');
  await expect(button(page, 'Show today’s lesson')).toBeFocused();
  await expect(page.getByRole('region', { name: 'Calculete' })).toContainText('Your last game');
  await expect(page.getByTestId('today')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('today')).toHaveText('One more lesson');
});

test('the path has stars, and the fact map works by keyboard', async ({ page }) => {
  await openWith(page, sevens(), '/learn');
  await expect(page.locator('[aria-current=step]')).toHaveAccessibleName(/^Sums to 5/);
  await page.getByRole('radio', { name: 'Times' }).tap();
  await expect(page.getByTestId('known')).toHaveText('11 of 66 times facts known');
  await expect(link(page, 'The 7 times table Stars: 2 of 3')).toHaveAttribute(
    'href',
    '/lesson?stage=times-7',
  );
  await expectAccessible(page);

  await link(page, 'Fact map').press('Enter');
  await expect(link(page, 'Fact map')).toHaveAttribute('aria-current', 'true');
  await expectAccessible(page);
  await expect(link(page, 'Fact map')).toBeFocused();
  await button(page, '7 × 8 = 56: Known').focus();
  await expect(page.getByTestId('chosen-fact')).toContainText(/7 × 8 = 56\s+Known\s+Lately/);
  await page.keyboard.press('ArrowDown');
  await expect(button(page, '8 × 8 = 64: New')).toBeFocused();
  await page.getByRole('radio', { name: 'Sharing' }).tap();
  await button(page, '56 ÷ 7 = 8: New').tap();
  await expect(link(page, 'Learn this')).toHaveAttribute('href', '/lesson?fix=56%C3%B77');
});

test('a star opens an avatar, which reaches the account, a board, a room and an export', async ({
  page,
  server,
}) => {
  const { token } = await server.signUp('Hatcher');
  await server.call(push, { games: [...sevens(), calculeteRecord('hatcher', 1000)] }, token);
  await logIn(page, 'Hatcher');
  await page.goto('/learn');
  await page.getByTestId('stars').tap();
  await expect(button(page, 'Chick')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Dragon: opens at 120 stars' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Chick').tap();
  await expect.poll(() => server.call(readAccount, {}, token)).toMatchObject({ avatar: 'chick' });

  const chick = 'img[src*="hatching-chick"]';
  await page.goto('/leaderboards?board=calculete/classic-easy');
  await expect(boardRows(page).locator(chick)).toBeVisible();
  await page.goto('/account');
  const download = page.waitForEvent('download');
  await button(page, 'Export everything').tap();
  const file = JSON.parse(await readFile(await (await download).path(), 'utf8'));
  expect(file.profile.avatar).toBe('chick');
  await openLobby(page);
  await createRoom(page);
  await expect(seats(page).locator(chick)).toBeVisible();
});

async function pagesOnA4AndLetter(page: Page) {
  const counts = [];
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format });
    counts.push(pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length);
  }
  return counts;
}

test('a worksheet with its key, the map and a certificate fit their pages', async ({ page }) => {
  await openWith(page, sevens(), '/print?part=times');
  await field(page, 'The 2 times table').uncheck();
  await expect(button(page, 'Print')).toBeDisabled();
  await field(page, 'The 7 times table').check();
  await field(page, 'Questions').selectOption('60');
  const lines = (name: string) => page.getByRole('region', { name }).locator('li > span');
  await expect(lines('Worksheet')).toHaveCount(60);
  const questions = (await lines('Worksheet').allTextContents()).map((text) => text.trim());
  expect(questions).toContain('7 × 8 =');
  await expect(lines('Answers')).toHaveText(
    questions.map((text) => `${text} ${parseInt(text) * parseInt(text.split('×')[1])}`),
  );
  expect(await pagesOnA4AndLetter(page)).toEqual([2, 2]);
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Fact map' }).tap();
  await expect(page.getByRole('table')).toHaveCount(4);
  expect(await pagesOnA4AndLetter(page)).toEqual([1, 1]);

  await page.getByRole('radio', { name: 'Certificate' }).tap();
  await field(page, 'Name').fill('W'.repeat(41));
  await expect(field(page, 'Name')).toHaveAccessibleDescription(/up to 40 letters/);
  await field(page, 'Name').fill(`<b>${'W'.repeat(37)}`);
  await expect(page.getByRole('region', { name: 'Certificate' })).toContainText(
    /<b>W+\s+Times: on the way\s+11 of 66 times facts known/,
  );
  expect(await pagesOnA4AndLetter(page)).toEqual([1, 1]);
  await expectAccessible(page);
});
