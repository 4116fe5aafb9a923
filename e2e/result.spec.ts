import { expectAccessible } from './support/accessibility';
import { answerRightly, choose, playCalculete, workOut } from './support/calculete';
import {
  awaitResult,
  awaitStartView,
  button,
  openDetails,
  openGame,
  startGame,
  topFive,
} from './support/play';
import { expect, test } from './support/static-test';

test('a guessed game is no best, Details stay open, and a better game gives its margin', async ({
  page,
}) => {
  await openGame(page, '/calculete');
  await startGame(page);
  await answerRightly(page, 1);
  await choose(page, { right: false });
  await page.clock.fastForward(60_000);
  await awaitResult(page);
  const reason = page.getByText('Half or more of the answers were wrong');
  await expect(topFive(page)).toHaveText(['1 point']);
  await expect(page.getByText('New best')).toHaveCount(0);
  await expect(reason).toHaveCount(0);
  await openDetails(page);
  await expect(reason).toBeInViewport();
  await expect(page.getByTestId('answers').getByRole('listitem')).toHaveCount(2);
  await expectAccessible(page);

  await page.reload();
  await awaitStartView(page);
  await playCalculete(page, 3);
  await expect(page.getByText('New best, by 2!')).toBeVisible();
  await expect(topFive(page)).toHaveText(['3 points', '1 point']);
  await expect(page.getByTestId('answers').getByRole('listitem')).toHaveCount(3);
  await expect(page.getByRole('link', { name: 'Fix these' })).toHaveCount(0);
  await expect(button(page, 'Play again')).toBeInViewport();
});

test('Fix these teaches the sum that was missed', async ({ page }) => {
  await openGame(page, '/calculete?level=starter');
  await startGame(page);
  const missed = await page.getByTestId('question').innerText();
  await choose(page, { right: false });
  await page.clock.fastForward(60_000);
  await awaitResult(page);
  await expect(page.getByTestId('review')).toHaveText(`${missed} = ${workOut(missed)}`);

  await page.getByRole('link', { name: 'Fix these' }).tap();
  await expect(page.getByTestId('teaching')).toBeVisible();
  const taught = await page.getByTestId('question').innerText();
  expect(taught.split(' ').sort()).toEqual(missed.split(' ').sort());
});
