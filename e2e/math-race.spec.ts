import type { Page } from '@playwright/test';
import { playMathRace, rightAnswer, solveProblems } from './support/math-race';
import { openGameOffline } from './support/offline';
import {
  button,
  expectNoScrolling,
  openGame,
  SCREEN_SIZES,
  skipCountdown,
  startGame,
  topFive,
} from './support/play';
import { expect, test } from './support/static-test';

const lanes = (page: Page) => page.getByTestId('track').getByRole('listitem');
const field = (page: Page) => page.getByRole('textbox', { name: 'Your answer' });

for (const byKeyboard of [false, true]) {
  test(`a race is played offline by ${byKeyboard ? 'keyboard' : 'touch'}, and kept`, async ({
    page,
  }) => {
    await openGameOffline(page, '/math-race');
    await playMathRace(page, 4, { byKeyboard });
    await expect(page.getByTestId('score')).toHaveText('40');
    await page.reload();
    await expect(topFive(page)).toHaveText([/^40\s/]);
  });
}

test('typing is read as meant, Enter submits a wrong answer, and Skip takes 3 s', async ({
  page,
}) => {
  await openGame(page, '/math-race?level=hard');
  await startGame(page, { countdown: false });
  await page.keyboard.type('12');
  await expect(page.getByTestId('question')).toHaveCount(0);
  await skipCountdown(page);
  await expect(field(page)).toHaveValue('');

  await page.keyboard.type(`0 ${[...String(await rightAnswer(page))].join(' ')}\n`);
  await page.keyboard.type((await rightAnswer(page)).toLocaleString('ar-u-nu-arab'));
  await expect(page.getByTestId('score')).toHaveText('20');

  const question = await page.getByTestId('question').innerText();
  await page.keyboard.type('00');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Not 0')).toBeVisible();
  await page.keyboard.type('9999');
  await expect(page.getByText('Erase and try again')).toBeVisible();
  for (let digit = 0; digit < 4; digit++) await button(page, 'Erase').tap();
  await expect(field(page)).toHaveValue('');

  await page.keyboard.press('s');
  await page.clock.runFor(2900);
  await expect(page.getByTestId('question')).toHaveText(question);
  await page.clock.runFor(100);
  await expect(page.getByTestId('question')).not.toHaveText(question);
  await expect(page.getByTestId('score')).toHaveText('20');

  await expect(lanes(page)).toHaveText([
    /You\s+20/,
    /Turtle\s+computer/,
    /Robot\s+computer/,
    /Rocket\s+computer/,
  ]);
  for (const size of SCREEN_SIZES) {
    await page.setViewportSize(size);
    await expectNoScrolling(page);
  }
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
});

test('the ghost runs the best race again', async ({ page }) => {
  await openGame(page, '/math-race');
  await page.getByLabel('Race against').selectOption('Your ghost');
  await playMathRace(page, 3, { byKeyboard: true });
  await button(page, 'Play again').tap();
  await expect(lanes(page)).toHaveText([/You\s+0/, /ghost/]);
  await expect(lanes(page).last()).toHaveText(/ghost\s+30/);
});

test('a custom race needs a table, and asks only that one', async ({ page }) => {
  await openGame(page, '/math-race?level=custom&tables=2');
  await page.getByRole('checkbox', { name: '2', exact: true }).uncheck();
  await expect(page.getByText('Choose at least one table.')).toBeVisible();
  await page.getByRole('checkbox', { name: '7' }).check();
  await startGame(page);
  for (let asked = 0; asked < 3; asked++) {
    await expect(page.getByTestId('question')).toHaveText(/^(7 × \d+|\d+ × 7)$/);
    await solveProblems(page, 1, { byKeyboard: true });
  }
});
