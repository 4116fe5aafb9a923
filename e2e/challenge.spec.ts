import { decode, encode } from '../src/lib/play/sharing/code';
import { expectAccessible } from './support/accessibility';
import { answerRightly, playCalculete } from './support/calculete';
import {
  awaitResult,
  button,
  freezeClock,
  installApp,
  openGame,
  startGame,
  topFive,
  writesDone,
} from './support/play';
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
  await friend.getByRole('link', { name: 'Together' }).tap();
  await button(friend, 'Paste a link or code').tap();
  await friend.getByLabel('Link or code', { exact: true }).fill('hello');
  await button(friend, 'Open').tap();
  await expect(friend.getByLabel('Link or code', { exact: true })).toHaveAccessibleDescription(
    /not a challenge link/,
  );
  await friend.getByLabel('Link or code', { exact: true }).fill(`Try this: ${link}.`);
  await button(friend, 'Open').tap();
  await expect(friend.getByTestId('side-by-side')).toContainText('Your friend 3 points');
  await expectAccessible(friend);

  await startGame(friend);
  await expect(friend.getByTestId('question')).toHaveText(firstQuestion);
  await answerRightly(friend, 2);

  // Interrupted, and taken up again from Home.
  await button(friend, 'Pause').tap();
  await writesDone(friend);
  await friend.clock.resume();
  await friend.goto('/');
  await friend.getByRole('link', { name: /Calculete Paused/ }).tap();
  await expect(friend.getByText('This is your first try. It counts even if')).toBeVisible();
  await freezeClock(friend);
  await button(friend, 'Resume').tap();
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
  await expect(page.getByTestId('side-by-side')).toHaveText(
    'Your first try 3 points Your friend 3 points A draw!',
  );
  await button(page, 'Challenge').tap();
  const reply = await page.getByLabel('Challenge link', { exact: true }).inputValue();
  expect(decode(reply.split('#')[1]).log.inputs).toHaveLength(3);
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
  await page.goto(`/challenge#${encode({ deal: { ...deal, version: 99 }, name: '' })}`);
  await expect(page.getByText('This link comes from a newer Pocketwits.')).toBeVisible();
});

test('a link that was cut short says so, and offers a game anyway', async ({ page }) => {
  for (const code of ['%E0%A4%A', '!!!']) {
    await page.goto('/challenge#daily');
    await expect(page.getByTestId('play')).toBeEnabled();
    await page.goto(`/challenge#${code}`);
    await expect(page.getByText('This link was cut short')).toBeVisible();
  }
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

test('overnight, a paused daily game keeps its deal, and the start view moves on', async ({
  page,
}) => {
  await page.clock.install({ time: '2026-12-25T23:00' });
  await page.goto('/challenge#daily');
  await startGame(page);
  await answerRightly(page, 1);
  await button(page, 'Pause').tap();
  await writesDone(page);
  await page.clock.fastForward('08:00:00');
  await page.clock.resume();
  await page.reload();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toContainText('1 point');
  await button(page, 'Leave game').tap();
  await expect(page.getByRole('heading', { name: /^Smartipants, 2-back/ })).toBeVisible();
  await page.clock.fastForward('24:00:00');
  await expect(page.getByRole('heading', { name: 'Math Race, easy' })).toBeVisible();

  // Back from a paused challenge whose link was typed over this one.
  const deal = { game: 'cognizance', version: 1, settings: { size: 'basic' }, seed: 'typed' };
  await page.goto(`/challenge#${encode({ deal, name: '' })}`);
  await expect(page.getByRole('heading', { name: 'Cognizance, basic' })).toBeVisible();
  await page.getByTestId('play').tap();
  await button(page, 'Pause').tap();
  await page.evaluate(() => history.back());
  await expect(page.getByRole('heading', { name: 'Math Race, easy' })).toBeVisible();
});

test('a challenge asks before it becomes an ordinary game, and an unfinished one cannot be sent', async ({
  page,
}) => {
  const settings = {
    mode: 'standard',
    cues: ['position', 'audio'],
    n: 2,
    variable: false,
    roundMs: 3000,
  };
  const deal = { game: 'smartipants', version: 1, settings, seed: 'loud' };
  await openGame(page, `/challenge#${encode({ deal, name: '' })}`);
  await page.getByTestId('play').tap();
  await button(page, 'Skip the guide').tap();
  await page.getByRole('button', { name: /Play without sound/ }).tap();
  await expect(page.getByRole('dialog')).toContainText('It does not count for the challenge.');
  await expectAccessible(page);
  await button(page, 'Play an ordinary game').tap();
  await expect(page.getByTestId('countdown')).toBeVisible();

  await page.goto('/cognizance');
  await startGame(page);
  await page.clock.runFor(2000);
  await page.getByTestId('card').first().tap();
  await button(page, 'Pause').tap();
  await button(page, 'End game').tap();
  await awaitResult(page);
  await expect(button(page, 'Challenge')).toHaveCount(0);
});

test('a challenge whose game does not arrive says so, and opens on the next try', async ({
  page,
  context,
}) => {
  await page.clock.setSystemTime('2026-12-26T12:00');
  const response = await page.goto('/challenge#cut-short', { waitUntil: 'networkidle' });
  expect(await response.text()).toContain('Opening the challenge');
  await context.setOffline(true);
  await page.getByRole('link', { name: 'Play today’s challenge' }).tap();
  await expect(page.getByText('This game is not on your device yet.')).toBeVisible();
  await context.setOffline(false);
  await button(page, 'Try again').tap();
  await expect(page.getByTestId('play')).toBeVisible();
});
