import { encode } from '../src/lib/play/sharing/code';
import { expectAccessible } from './support/accessibility';
import { answerRightly, playCalculete } from './support/calculete';
import { awaitResult, button, installApp, openGame, startGame, topFive } from './support/play';
import { expect, test } from './support/static-test';

test('a friend pastes a link offline, plays the same game against the ghost, and sees both results', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
  await openGame(page, '/calculete');
  await startGame(page);
  const firstQuestion = await page.getByTestId('question').innerText();
  await answerRightly(page, 3);
  await page.clock.fastForward(60_000);
  await awaitResult(page);
  await button(page, 'Challenge').tap();
  const link = await page.getByLabel('Challenge link', { exact: true }).inputValue();
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  for (const [name, field] of [
    ['Facebook', 'u'],
    ['X', 'url'],
  ]) {
    const href = await page.getByRole('link', { name, exact: true }).getAttribute('href');
    expect(new URL(href).searchParams.get(field)).toBe(link);
  }
  await button(page, 'Share').tap();
  expect(await page.evaluate(() => window.shared)).toBe(link);
  await button(page, 'Copy').tap();
  await expect(page.getByText('Copied.')).toBeVisible();
  await expectAccessible(page);

  const phone = await browser.newContext({ baseURL });
  const friend = await phone.newPage();
  await friend.clock.install();
  await installApp(friend);
  await phone.setOffline(true);
  await button(friend, 'Paste a link or code').tap();
  await friend.getByRole('textbox').fill('hello');
  await button(friend, 'Open').tap();
  await expect(friend.getByRole('textbox')).toHaveAccessibleDescription(/not a challenge link/);
  await friend.getByRole('textbox').fill(`Try this: ${link}.`);
  await button(friend, 'Open').tap();
  await expect(friend.getByTestId('side-by-side')).toContainText('Your friend 3 points');
  await expectAccessible(friend);

  await startGame(friend);
  await expect(friend.getByTestId('question')).toHaveText(firstQuestion);
  await answerRightly(friend, 2);
  await expect(friend.getByRole('list', { name: 'Rivals' })).toHaveText('Your friend 2');
  await answerRightly(friend, 3);
  await friend.clock.fastForward(60_000);
  await awaitResult(friend);
  await expect(friend.getByTestId('side-by-side')).toHaveText(
    'You 5 points Your friend 3 points You win!',
  );
  await phone.close();

  // The sender plays the same seed again, and better.
  await page.goto(link);
  await playCalculete(page, 6);
  await expect(page.getByText('New best')).toHaveCount(0);
  await page.goto('/calculete');
  await expect(topFive(page)).toHaveText([/^3 points/]);
});

test('a name in a link stays text, and a score without its moves is labelled unchecked', async ({
  page,
}) => {
  const deal = { game: 'numbernauts', version: 1, settings: { mode: 'classic' }, seed: 'long' };
  await page.goto(
    `/challenge#${encode({ deal, name: '<img src=x>', claim: { score: 9000, stats: {} } })}`,
  );
  await expect(page.getByTestId('side-by-side')).toContainText(
    '<img src=x> 9000 points, unchecked',
  );
  await page.goto(`/challenge#${encode({ deal: { ...deal, version: 2 }, name: '' })}`);
  await expect(page.getByText('This link comes from a newer Pocketwits.')).toBeVisible();
});

test('a link that was cut short says so, and offers a game anyway', async ({ page }) => {
  await page.goto('/challenge#1ACKLVkpOzEkuzUktSVXSMdRB');
  await expect(page.getByText('This link was cut short')).toBeVisible();
  await page.getByRole('link', { name: 'Play today’s challenge' }).tap();
  await expect(page.getByTestId('play')).toBeEnabled();
});

test('the daily game is the same on two devices, and the first attempt counts', async ({
  browser,
  baseURL,
}) => {
  const questions = [];
  for (const [timezoneId, time] of [
    ['Pacific/Auckland', '2026-12-24T20:00Z'],
    ['America/Chicago', '2026-12-26T01:43Z'],
  ]) {
    const context = await browser.newContext({ baseURL, timezoneId });
    const page = await context.newPage();
    await page.clock.install({ time });
    await page.goto('/');
    await page.getByRole('link', { name: /Today’s challenge Calculete, medium/ }).tap();
    await startGame(page);
    questions.push(await page.getByTestId('question').innerText());
    await answerRightly(page, 1);
    await page.keyboard.press('Escape');
    await button(page, 'Leave game').tap();
    await playCalculete(page, 3);
    await button(page, 'Return to start').tap();
    await expect(page.getByText('Your first try counts: 1 point.')).toBeVisible();
    await context.close();
  }
  expect(questions[0]).toBe(questions[1]);
});

test('a challenge whose game does not arrive says so, and opens on the next try', async ({
  page,
  context,
}) => {
  const response = await page.goto('/challenge#cut-short', { waitUntil: 'networkidle' });
  expect(await response.text()).toContain('Opening the challenge');
  await context.setOffline(true);
  await page.getByRole('link', { name: 'Play today’s challenge' }).tap();
  await expect(page.getByText('This game is not on your device yet.')).toBeVisible();
  await context.setOffline(false);
  await button(page, 'Try again').tap();
  await expect(page.getByTestId('play')).toBeVisible();
});
