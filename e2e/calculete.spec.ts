import { answerRightly, choose, playCalculete } from './support/calculete';
import {
  awaitResult,
  button,
  expectNoScrolling,
  installApp,
  openDetails,
  openGame,
  SCREEN_SIZES,
  startGame,
  topFive,
} from './support/play';
import { expect, test } from './support/static-test';
import { translatePage } from './support/translator';

for (const byKeyboard of [false, true]) {
  test(`Calculete plays offline by ${byKeyboard ? 'keyboard' : 'touch'}, and its score survives a reload`, async ({
    page,
    context,
  }) => {
    await installApp(page);
    await context.setOffline(true);
    await openGame(page, '/calculete');
    const staleTexts = await translatePage(page);
    await playCalculete(page, 4, { byKeyboard });
    expect(await staleTexts()).toEqual([]);

    await expect(page.getByRole('heading', { name: 'Your Score: 4' })).toBeVisible();
    await expect(page.getByText('New best')).toBeVisible();
    await expect(topFive(page)).toHaveAttribute('aria-current', 'true');

    await page.reload();
    await expect(topFive(page)).toHaveText([/^4 points Today/]);
    await page.getByLabel('Change difficulty').selectOption('hard');
    await expect(topFive(page)).toHaveCount(0);
    await page.reload();
    await expect(page.getByLabel('Change difficulty')).toHaveValue('hard');
  });
}

test('feedback, the timer’s four stages, and a wrong answer 10 ms before the end', async ({
  page,
}) => {
  await openGame(page, '/calculete');
  await startGame(page);
  const stage = page.locator('[data-stage]');
  await expect(page.getByTestId('timer')).toHaveText('60');
  for (const size of SCREEN_SIZES) {
    await page.setViewportSize(size);
    await expectNoScrolling(page);
  }

  for (const [wait, name] of [
    [39_900, 'regular'],
    [100, 'warning'],
    [10_000, 'error'],
    [5100, 'flashing'],
  ] as const) {
    await page.clock.fastForward(wait);
    await expect(stage).toHaveAttribute('data-stage', name);
  }
  await page.clock.fastForward(4890);
  await choose(page, { right: false });
  await expect(page.locator('.wrong[data-testid=choice]')).toHaveCSS(
    'background-color',
    'rgb(255, 107, 107)',
  );
  await expect(page.locator('.right[data-testid=choice]')).toHaveCSS(
    'background-color',
    'rgb(61, 220, 132)',
  );
  await awaitResult(page);

  await expect(page.getByTestId('review').getByRole('listitem')).toHaveCount(1);
  await openDetails(page);
  await expect(page.getByText('Half or more of the answers were wrong')).toBeVisible();
  await button(page, 'Return to start').tap();
  await expect(topFive(page)).toHaveCount(1);
});

test('time bonus adds and takes seconds', async ({ page }) => {
  await openGame(page, '/calculete');
  await page.getByLabel('Time bonus').check();
  await startGame(page);
  await answerRightly(page, 2);
  await expect(page.getByTestId('timer')).toHaveText('47');
  await choose(page, { right: false });
  await expect(page.getByTestId('timer')).toHaveText('44');
});

test('an invalid custom game says why and keeps what was typed; a valid one is saved, shared and played', async ({
  page,
}) => {
  await openGame(page, '/calculete');
  await page.getByLabel('Custom').check();
  for (const sign of ['plus', 'minus', 'times', 'divided by'])
    await page.getByLabel(sign).uncheck();
  await page.getByLabel('Seconds to start with').fill('5');
  await page.getByTestId('play').tap();
  await expect(page.getByLabel('times')).toHaveAccessibleDescription(
    'Choose at least one operator.',
  );
  await expect(page.getByLabel('Seconds to start with')).toHaveAccessibleDescription(
    'Choose a whole number from 10 to 600.',
  );
  await expect(page.getByLabel('Seconds to start with')).toHaveValue('5');

  await page.getByLabel('plus').check();
  await page.getByLabel('Against the clock').uncheck();
  await page.getByLabel('Questions').fill('5');
  await page.getByLabel('Points for right').fill('20');
  await button(page, 'Save as…').tap();
  await page.getByLabel('Name').fill('<b>Sums</b>');
  await button(page, 'Save').tap();
  await button(page, 'Save as…').tap();
  await button(page, 'Save').tap();
  await expect(page.getByLabel('Name')).toHaveAccessibleDescription('Use 1 to 30 letters.');
  await button(page, 'Cancel').tap();
  await button(page, 'Save as…').tap();
  await expect(page.getByLabel('Name')).toHaveAccessibleDescription('');
  await page.getByLabel('Name').fill('Spare');
  await button(page, 'Save').tap();

  const saved = page.getByRole('list', { name: 'Saved games' }).getByRole('listitem');
  await button(page, 'Remove <b>Sums</b>').dblclick();
  await expect(saved).toHaveText([/is removed/, /^Spare\s*$/]);
  await page.getByLabel('Questions').fill('50');
  await button(page, 'Undo removing <b>Sums</b>').tap();
  await button(page, '<b>Sums</b>').tap();
  await button(page, 'Share link').tap();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.goto('/calculete?mode=classic&level=silly');
  await expect(page.getByText('That link’s settings do not fit')).toBeVisible();

  await page.goto(link);
  await expect(page.getByLabel('Questions')).toHaveValue('5');
  await startGame(page, { countdown: false });
  await expect(page.getByTestId('question')).toContainText('+');
  await answerRightly(page, 5);
  await awaitResult(page);
  await expect(page.getByTestId('score')).toHaveText('100');
  await openDetails(page);
  await expect(page.getByText('This kind of game stays off the Everyone board.')).toBeVisible();
});

test('practice asks the chosen tables, and brings a missed fact into the next game', async ({
  page,
}) => {
  await openGame(page, '/practice');
  await page.getByLabel('Choose tables').check();
  await startGame(page, { countdown: false });
  const question = page.getByTestId('question');
  await expect(question).toHaveText(/^(2|5|10) ×|× (2|5|10)$/);
  const factShown = async () => (await question.innerText()).split(' ').sort().join();
  await answerRightly(page, 19);
  const missed = await factShown();
  await choose(page, { right: false });
  await awaitResult(page);
  await expect(page.getByTestId('score')).toHaveText('19');

  await button(page, 'Return to start').tap();
  await page.getByLabel('Choose tables').check();
  await startGame(page, { countdown: false });
  const asked = [];
  while (asked.length < 14) {
    asked.push(await factShown());
    await answerRightly(page, 1);
  }
  expect(asked).toContain(missed);
});
