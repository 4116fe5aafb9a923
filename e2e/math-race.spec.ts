import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { playMathRace, rightAnswer, solveProblems } from './support/math-race';
import { openGameOffline } from './support/offline';
import {
  awaitResult,
  button,
  expectNoScrolling,
  freezeClock,
  openGame,
  SCREEN_SIZES,
  skipCountdown,
  startGame,
  topFive,
} from './support/play';
import { expect, test } from './support/static-test';
import { translatePage } from './support/translator';

const lanes = (page: Page) => page.getByTestId('track').getByRole('listitem');
const field = (page: Page) => page.getByRole('textbox', { name: 'Your answer' });

for (const byKeyboard of [false, true]) {
  test(`a race is played offline by ${byKeyboard ? 'keyboard' : 'touch'}, and kept`, async ({
    page,
  }) => {
    await openGameOffline(page, '/math-race');
    const staleTexts = await translatePage(page);
    await playMathRace(page, 4, { byKeyboard });
    expect(await staleTexts()).toEqual([]);
    await expect(
      page.getByRole('region', { name: 'Review' }).locator('.drawing > span').first(),
    ).toHaveCSS('background-color', 'rgb(61, 220, 132)');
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

  const keyboard = await page.context().newCDPSession(page);
  const pressKey = (key: string, code: string, windowsVirtualKeyCode: number) =>
    keyboard.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key,
      code,
      windowsVirtualKeyCode,
    });

  // A right answer would leave the field at once.
  const [digit, text] = (await rightAnswer(page)) === 1 ? ['2', '２'] : ['1', '１'];
  await pressKey('Process', `Digit${digit}`, 229);
  await keyboard.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
  await expect(field(page)).toHaveValue(digit);
  await keyboard.send('Input.insertText', { text });
  await expect(field(page)).toHaveValue(digit);

  await pressKey('ы', 'KeyS', 83);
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

test('the computers keep to a slow player’s pace, and then expect it', async ({ page }) => {
  await openGame(page, '/math-race');
  await startGame(page);
  await expect(lanes(page)).toHaveCount(4);
  for (let solved = 0; solved < 4; solved++) {
    await page.clock.fastForward(13_000);
    await solveProblems(page, 1, { byKeyboard: true });
  }
  await page.clock.fastForward(3000);
  await expect(lanes(page)).toHaveText([/You\s+40/, /Turtle\D+20/, /Robot\D+30/, /Rocket\D+40/]);
  await page.clock.fastForward(1000);
  await awaitResult(page);

  await button(page, 'Play again').tap();
  await expect(lanes(page)).toHaveCount(4);
  await freezeClock(page);
  await page.clock.fastForward(40_000);
  await expect(lanes(page)).toHaveText([/You\s+0/, /Turtle\D+0/, /Robot\D+0/, /Rocket\D+10/]);
});

test('impossible ranges say what to change, and possible ones are saved and sent', async ({
  page,
}) => {
  const bound = (range: string, end: string) =>
    page.getByRole('group', { name: range }).getByLabel(end);
  await openGame(page, '/math-race');
  await page.getByRole('radio', { name: 'Custom' }).check();
  await page.getByRole('radio', { name: 'Any numbers' }).check();
  await page.getByRole('checkbox', { name: 'divided by' }).check();
  await bound('First number', 'from').fill('53');
  await expect(page.getByText('Put the smaller number first.')).toBeVisible();
  await bound('First number', 'to').fill('53');
  await expect(page.getByText('No second number goes into a first one exactly.')).toBeVisible();
  await page.getByTestId('play').tap();
  await expect(bound('Second number', 'from')).toBeFocused();
  await expectAccessible(page);

  await bound('First number', 'to').fill('99');
  await page.getByLabel('Negative numbers').check();
  await expect(bound('First number', 'from')).toHaveValue('-99');
  await page.getByLabel('Negative numbers').uncheck();
  await button(page, 'Save as…').tap();
  await page.getByLabel('Name', { exact: true }).fill('Big ones');
  await button(page, 'Save').tap();
  await page.getByRole('radio', { name: 'Tables' }).check();
  await button(page, 'Big ones').tap();
  await button(page, 'Share link').tap();
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(page).toHaveURL(/level=ranges&.*firstFrom=53&firstTo=99/);
  await expect(page.getByRole('checkbox', { name: 'divided by' })).toBeChecked();
  await expect(bound('First number', 'from')).toHaveValue('53');
});

test('Progress compares the speed for each operator with earlier races', async ({ page }) => {
  await openGame(page, '/math-race?level=custom');
  for (const thought of [2000, 500]) {
    await startGame(page);
    await page.clock.fastForward(thought);
    await solveProblems(page, 1, { byKeyboard: true });
    await page.clock.fastForward(60_000);
    await awaitResult(page);
    await button(page, 'Return to start').tap();
  }
  await page.goto('/progress');
  await expect(page.getByTestId('operator-speeds')).toHaveText(
    /times\s+1\.5\ss\s+1 answer\s+was 3\.0\ss/,
  );
});
