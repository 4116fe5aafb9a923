import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { fillDialog, logIn, playerName, syncStatus } from './support/account';
import { answerRightly, awaitEnding, placeAtTheStart, question } from './support/lesson';
import { rightAnswer, tapAnswer, teaching, typeAnswer } from './support/lesson';
import { button, expectNoScrolling, installApp, writesDone } from './support/play';
import { listenToScreenReader } from './support/screen-reader';
import { expect, test } from './support/server-test';

const field = (page: Page) => page.getByLabel('Your answer');
const progress = (page: Page) => page.getByRole('progressbar').getAttribute('aria-valuenow');

test('a child is placed, is taught a miss, and finishes a lesson offline', async ({ page }) => {
  await page.clock.install({ time: '2027-03-01T16:00' });
  await installApp(page);
  await page.context().setOffline(true);
  await page.reload();
  await page.getByTestId('today').tap();
  await expect(page.getByRole('heading', { name: 'Where shall we start?' })).toBeFocused();
  await expectAccessible(page);

  await page.getByRole('button', { name: /^Adding/ }).tap();
  await button(page, "I don't know yet").tap();
  await expect(field(page)).toBeFocused();
  await expect(page.getByTestId('score').or(page.getByTestId('timer'))).toHaveCount(0);
  await placeAtTheStart(page);
  await expect(page.getByTestId('placed')).toContainText('Sums to 5');
  await button(page, 'Start').tap();

  await expect(teaching(page)).toContainText('Start at 1. Count on 1.');
  await button(page, '2').tap();
  await page.clock.fastForward(5000);
  await expect(field(page)).toHaveValue('2');
  await button(page, 'Enter').tap();
  await answerRightly(page, 0, () => teaching(page).isHidden());

  const [missed, answer] = [await question(page).innerText(), await rightAnswer(page)];
  await tapAnswer(page, 9);
  await expect(page.getByText('Not 9.', { exact: true })).toBeVisible();
  await expect(teaching(page).locator('circle')).toHaveCount(answer);
  await expectNoScrolling(page);
  await expectAccessible(page);

  const before = await progress(page);
  await button(page, 'Pause').tap();
  await expect(page.getByRole('dialog')).not.toContainText('So far');
  await writesDone(page);
  await page.reload();
  await button(page, 'Resume').tap();
  await expect(teaching(page)).toBeVisible();
  await expect(question(page)).toHaveText(missed);
  expect(await progress(page)).toBe(before);

  await answerRightly(page, 15_000);
  await awaitEnding(page);
  await expect(page.getByRole('heading', { name: 'Today is done!' })).toBeFocused();
  await expect(page.getByTestId('lesson-end')).toContainText(/[2-9] new facts\..*right on 3 days/s);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Done for today!')).toBeVisible();

  // Back must not start a lesson that nobody asked for, and Today needs no second tap.
  await page.goBack();
  await expect(button(page, 'Start')).toBeVisible();
  await page.getByRole('link', { name: 'All games' }).tap();
  await page.getByTestId('today').tap();
  await expect(question(page)).toBeVisible();
});

test('a sibling gets a placement of their own, and a paused lesson waits for its player @long', async ({
  page,
}) => {
  const chip = page.getByTestId('profile-chip');
  await page.clock.install({ time: '2027-03-01T16:00' });
  await page.goto('/account');
  await fillDialog(page, 'Change name', { Name: 'Mia' });
  await expect(playerName(page)).toHaveText('Mia');
  await page.goto('/lesson');
  await page.getByRole('button', { name: /^Adding/ }).tap();
  await placeAtTheStart(page);
  await button(page, 'Start').tap();
  await expect(teaching(page)).toBeVisible();
  await typeAnswer(page, await rightAnswer(page));
  await button(page, 'Pause').tap();
  await writesDone(page);

  await page.goto('/');
  await chip.tap();
  await fillDialog(page, 'New player', { 'Your name': 'Leo' });
  await expect(chip).toContainText('Leo');
  await page.getByTestId('today').tap();
  await expect(page.getByRole('heading', { name: 'Where shall we start?' })).toBeVisible();

  await page.getByRole('link', { name: 'All games' }).tap();
  await chip.tap();
  await button(page, 'Mia').tap();
  await expect(chip).toContainText('Mia');
  await page.getByTestId('today').tap();
  await button(page, 'Resume').tap();
  await expect(question(page)).toBeVisible();
});

test('a lesson reaches another device, where it replays', async ({ page, server, newDevice }) => {
  await server.signUp('Learner');
  await page.clock.install({ time: Date.now() - 3_600_000 });
  await logIn(page, 'Learner');
  await page.goto('/lesson?stage=times-7');
  await expect(teaching(page)).toContainText('Double 7');
  await answerRightly(page, 40_000);
  await awaitEnding(page);
  await page.goto('/account');
  await expect(syncStatus(page)).toHaveText('Synced');

  const tablet = await newDevice();
  await tablet.clock.install();
  await logIn(tablet, 'Learner');
  await tablet.goto('/progress');
  await tablet
    .getByRole('region', { name: 'History' })
    .getByRole('button', { name: /Lesson/ })
    .tap();
  await button(tablet, 'Watch again').tap();
  await expect(teaching(tablet)).toContainText('Double 7');
  await tablet.clock.fastForward(600_000);
  await expect(tablet.getByTestId('replay')).toContainText('The end');
  expect(await progress(tablet)).toBe('100');
});

test('a lesson speaks to a screen reader, and aloud only with a local voice', async ({ page }) => {
  await page.addInitScript(() => {
    const voices = [{ lang: 'en-GB', localService: false }];
    const said: string[] = [];
    Object.assign(window, { voices, said });
    Object.assign(window, {
      SpeechSynthesisUtterance: class {
        constructor(readonly text: string) {}
      },
    });
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: ({ text }: { text: string }) => said.push(text),
    });
  });
  await page.goto('/lesson?fix=7×8');
  await expect(field(page)).toBeFocused();
  await expect(button(page, 'Read it to me')).toHaveCount(0);

  await page.evaluate(`voices.push({ lang: 'en-US', localService: true });
    speechSynthesis.dispatchEvent(new Event('voiceschanged'))`);
  await button(page, 'Read it to me').tap();
  const words =
    '5 rows of 8, and 2 more rows. 5 times 8 is 40. 2 times 8 is 16. 40 plus 16 is 56. ' +
    'Now you type it. 7 times 8?';
  expect(await page.evaluate('said')).toEqual([words]);
  await expect(page.locator('main [aria-live=assertive]')).toHaveText(words);

  const heard = await listenToScreenReader(page);
  await typeAnswer(page, 54);
  expect(await heard()).toEqual(['Try 2: type 56.']);
  await typeAnswer(page, 56);
  expect(await heard()).toEqual([expect.stringMatching(/^Right\. \d plus /)]);
});
