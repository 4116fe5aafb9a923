import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { fillDialog, playerName, submitLogin, syncStatus } from './support/account';
import { workOut } from './support/calculete';
import { answerRightly, awaitEnding, question } from './support/lesson';
import { rightAnswer, teaching, typeAnswer } from './support/lesson';
import { button, installApp } from './support/play';
import { expect, test } from './support/server-test';

const DAY = 86_400_000;
const DAYS_AGO = [3, 2, 1];
const HARD = { Mia: '7×8', Leo: '6×9' };

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

async function switchTo(page: Page, name: string) {
  await button(page, 'Switch player').click();
  await button(page, name).press('Enter');
  await expect(playerName(page)).toHaveText(name);
}

/** The player does a short lesson on one fact, and misses it once. */
async function practise(page: Page, fact: string) {
  await page.goto(`/lesson?fix=${fact}`);
  await expect(question(page)).toBeVisible();
  const answer = workOut(fact.replace('×', ' × '));
  const isAsked = async () =>
    (await teaching(page).isHidden()) && (await rightAnswer(page)) === answer;
  await answerRightly(page, 0, isAsked);
  await typeAnswer(page, 1);
  await answerRightly(page, 15_000);
  await awaitEnding(page);
  await page.goto('/account');
}

test('a parent takes in two children, and sees their offline days from another phone @long', async ({
  page: tablet,
  newDevice,
}) => {
  const now = Date.now();
  await tablet.clock.install({ time: now - 20 * DAY });
  await installApp(tablet, '/account');
  await fillDialog(tablet, 'Change name', { Name: 'Mia' });
  await expect(playerName(tablet)).toHaveText('Mia');
  await practise(tablet, HARD.Mia);
  await button(tablet, 'Switch player').tap();
  await fillDialog(tablet, 'New player', { 'Your name': 'Leo' });
  await expect(playerName(tablet)).toHaveText('Leo');
  await practise(tablet, HARD.Leo);

  await link(tablet, 'Together').tap();
  await expect(tablet).toHaveURL(/\/lobby$/);
  await link(tablet, /^Families and classes/).tap();
  await link(tablet, 'Log in or sign up').tap();
  await submitLogin(tablet, 'Create account', 'Parent');
  await expect(tablet.getByText('If your child played, say no.')).toBeVisible();
  await button(tablet, 'No, keep it apart').tap();
  await button(tablet, 'I have saved it').tap();
  await fillDialog(tablet, 'New family', { Name: 'The Browns' });
  for (const name of ['Mia', 'Leo']) {
    const choice = tablet.getByRole('switch', { name });
    await expect(choice).toHaveAccessibleDescription('1 game');
    await choice.check();
  }
  await expectAccessible(tablet);
  await button(tablet, 'Add with their games').tap();
  const children = tablet.getByRole('region', { name: 'Children' }).getByRole('listitem');
  await expect(children).toHaveText(['Leo', 'Mia']);
  await expectAccessible(tablet);
  await link(tablet, 'Print cards').tap();
  await expect(tablet.locator('code')).toHaveCount(2);
  await expectAccessible(tablet);
  const [leosCode] = await tablet.locator('code').allInnerTexts();

  await tablet.context().setOffline(true);
  await tablet.goto('/account');
  for (const daysAgo of DAYS_AGO) {
    await tablet.clock.setSystemTime(now - daysAgo * DAY);
    for (const [name, fact] of Object.entries(HARD)) {
      await switchTo(tablet, name);
      await practise(tablet, fact);
    }
  }
  await expect(syncStatus(tablet)).toHaveText('3 games waiting');
  await expect(button(tablet, 'Delete account')).toHaveCount(0);
  await tablet.context().setOffline(false);
  await expect(syncStatus(tablet)).toHaveText('Synced');
  await switchTo(tablet, 'Mia');
  await expect(syncStatus(tablet)).toHaveText('Synced');

  const phone = await newDevice();
  await phone.goto('/account?next=/groups');
  await submitLogin(phone, 'Log in', 'Parent');
  await expect(phone.getByRole('region', { name: 'The Browns' })).toContainText('2 children');
  await link(phone, 'Report').tap();
  const days = new Intl.ListFormat('en-GB').format(
    DAYS_AGO.map((ago) => new Date(now - ago * DAY).toLocaleDateString('en', { weekday: 'long' })),
  );
  for (const [name, fact] of Object.entries(HARD)) {
    const row = phone.getByRole('row', { name });
    await expect(row.getByRole('img', { name: `Practised: ${days}.` })).toBeVisible();
    await row.getByRole('link').tap();
    await expect(phone.getByTestId('lessons').getByRole('listitem')).toHaveCount(4);
    const missed = phone.getByTestId('most-missed').getByRole('listitem');
    await expect(missed).toHaveText([new RegExp(fact.replace('×', ' ?× ?'))]);
    await phone.goBack();
  }

  await phone.goto(`/account#card=${leosCode}`);
  await expect(phone.getByTestId('profile-chip')).toContainText('Leo');
});
