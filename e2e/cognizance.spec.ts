import type { Page } from '@playwright/test';
import { encode } from '../src/lib/play/sharing/code';
import { cards, playCognizance, readCards, turn } from './support/cognizance';
import { openGameOffline } from './support/offline';
import {
  awaitStartView,
  button,
  expectNoScrolling,
  openGame,
  SCREEN_SIZES,
  skipCountdown,
  startGame,
  topFive,
} from './support/play';
import { expect, test } from './support/static-test';
import { translatePage } from './support/translator';

/** Turns two cards that differ. A lucky pair stays up, so it goes on to the next two. */
async function miss(page: Page, first = 0): Promise<{ first: number; names: (string | null)[] }> {
  const names = [await turn(page, first), await turn(page, first + 1)];
  return names[0] === names[1] ? miss(page, first + 2) : { first, names };
}

for (const byKeyboard of [false, true]) {
  test(`a game is played offline by ${byKeyboard ? 'keyboard' : 'touch'}, and kept`, async ({
    page,
  }) => {
    await openGameOffline(page, `/cognizance${byKeyboard ? '?size=easy' : ''}`);
    const staleTexts = await translatePage(page);
    const tries = await playCognizance(page, { byKeyboard });
    expect(await staleTexts()).toEqual([]);

    const message = page.getByRole('dialog', { name: 'You found them all!' });
    await expect(message.getByTestId('final-score')).toHaveText(String(tries));
    await expect(message).toContainText(`tries in 0:${String(tries).padStart(2, '0')}`);
    await expect(message).toContainText(/could have been avoided|Not one miss/);
    const blank = await cards(page)
      .locator('img')
      .evaluateAll((all: HTMLImageElement[]) => all.map((picture) => picture.naturalWidth === 0));
    expect(blank).toEqual(Array(byKeyboard ? 12 : 6).fill(false));
    await page.reload();
    await expect(topFive(page)).toHaveText([new RegExp(`^${tries}\\s+tries`)]);
  });
}

test('a card that turns back leaves no trace in the page', async ({ page }) => {
  await openGame(page, '/cognizance?size=hard');
  await startGame(page);
  const { first, names } = await miss(page);
  const traces = async () => {
    const html = await page
      .getByRole('grid')
      .evaluate((grid) => grid.closest('.table')?.outerHTML ?? '');
    const words = html.replace(/class="[^"]*"/g, '');
    return names.filter((name) => new RegExp(`\\b${name}\\b`).test(words));
  };
  await page.clock.runFor(899);
  expect(await traces()).toEqual(names);
  await page.clock.runFor(1);
  expect(await traces()).toEqual([]);
  await expect(cards(page).nth(first)).toHaveAccessibleName(`Card ${first + 1}, face down`);
  await expect(cards(page).locator('img')).toHaveCount(first);

  for (const size of SCREEN_SIZES) {
    await page.setViewportSize(size);
    await expectNoScrolling(page);
  }
});

test('a third card ends a miss, a second tap does nothing, and New Game resets', async ({
  page,
}) => {
  await openGame(page, '/cognizance?size=hard');
  await startGame(page, { countdown: false });
  expect(await turn(page, 0, { byKeyboard: true })).toBeNull();
  await page.clock.runFor(2000);
  await button(page, 'New Game').tap();
  await expect(page.getByTestId('countdown')).toHaveText('3');
  await skipCountdown(page);

  const { first } = await miss(page);
  const third = await turn(page, 23);
  await turn(page, 23);
  expect((await readCards(page)).slice(first).filter(Boolean)).toEqual([third]);
  await expect(page.getByTestId('score')).toHaveText(String(first / 2 + 1));
  await expect(page.locator('[data-testid=card][tabindex="0"]')).toHaveCount(1);

  await page.clock.fastForward(65_000);
  await expect(page.getByTestId('timer')).toHaveText('1:05');
  await button(page, 'New Game').tap();
  await expect(page.getByTestId('timer')).toHaveText('0:00');
  await expect(page.getByTestId('score')).toHaveText('0');
  expect((await readCards(page)).filter(Boolean)).toEqual([]);
});

test('neither New Game nor another player’s name spends a challenge’s first try', async ({
  page,
}) => {
  const deal = { game: 'cognizance', version: 1, settings: { size: 'basic' }, seed: 'once' };
  await openGame(page, `/challenge#${encode({ deal, name: '' })}`);
  await startGame(page);
  await turn(page, 0);
  await expect(page.getByTestId('player-line')).toBeVisible();
  await expect(button(page, 'New Game')).toHaveCount(0);

  await page.clock.resume();
  for (const [opener, name] of [
    ['Add your name', 'Mia'],
    ['Change player', 'Leo'],
  ]) {
    await button(page, opener).tap();
    await page.getByLabel('Your name').fill(name);
    await page.keyboard.press('Enter');
  }
  await awaitStartView(page);
  await page.getByTestId('profile-chip').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Mia' }).tap();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toContainText(
    'This is your first try.',
  );
});
