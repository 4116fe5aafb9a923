import { calculeteRecord } from '../src/testing/records';
import { expectAccessible } from './support/accessibility';
import { plantGames } from './support/history';
import { button } from './support/play';
import { expect, test } from './support/static-test';

test('a game in the history is deleted, put back, and moved to a new player', async ({ page }) => {
  const games = page.getByTestId('history').getByRole('button');
  const news = page.getByTestId('not-my-game').getByRole('status');
  await page.goto('/progress');
  await expect(page.getByTestId('games-played')).toHaveText('0');
  const startedAt = Date.now() - 60_000;
  await plantGames(page, [
    calculeteRecord('old', 9000, { startedAt }),
    calculeteRecord('new', 3000),
  ]);
  await page.reload();

  await games.first().tap();
  await button(page, 'Not my game').dblclick();
  await expectAccessible(page);
  await button(page, 'Delete game').dblclick();
  await expect(news).toHaveText('This game is deleted.');
  await expect(button(page, 'Undo')).toBeFocused();
  await expect(page.getByTestId('games-played')).toHaveText('1');
  await page.keyboard.press('Enter');
  await expect(news).toHaveText('This game is back.');
  await expect(page.getByTestId('games-played')).toHaveText('2');

  await button(page, 'Not my game').tap();
  await button(page, 'New player').tap();
  await page.getByLabel('Your name').fill('Ben');
  await page.keyboard.press('Enter');
  await expect(news).toHaveText('This game is now with Ben.');
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByRole('region', { name: 'History' })).toBeFocused();
  await page.reload();
  await expect(games).toHaveCount(1);

  await page.goto('/leaderboards');
  await expect(page.getByRole('listitem').filter({ hasText: /Ben|Guest/ })).toHaveText([
    /Ben/,
    /Guest/,
  ]);
});
