import { findPairs } from './support/cognizance';
import { awaitResult, button, openGame, startGame } from './support/play';
import { expect, test } from './support/server-test';

test.use({ viewport: { width: 1440, height: 900 }, isMobile: false });

test('keys outlast a click beside the board, and a guest’s result shows the board with their game', async ({
  page,
}) => {
  await openGame(page, '/cognizance');
  await startGame(page);
  await page
    .getByRole('complementary', { name: 'Leaderboard' })
    .getByText('This device')
    .click({ force: true });
  await findPairs(page, { byKeyboard: true });
  await awaitResult(page);

  const result = page.getByRole('dialog');
  await expect(result.getByRole('radio', { name: 'This device' })).toBeChecked();
  await expect(result.getByTestId('leaderboard')).toContainText('Guest');
  await expect(button(page, 'New Game')).toBeHidden();
});
