import { ALL_RULES } from '../src/lib/games/rules';
import { runningAnimations } from './support/play';
import { expect, test } from './support/static-test';

const GAMES = new Set(ALL_RULES.map(({ id }) => `/${id}`));

test('nothing animates on an idle start view @long', async ({ page }) => {
  for (const url of [...GAMES, '/challenge#daily', '/', '/learn']) {
    await page.goto(url, { waitUntil: 'networkidle' });
    await expect(page.locator('main button:enabled').first()).toBeVisible();
    await expect(page.getByTestId('early-play')).toHaveCount(0);
    // What fades in with the page may come to its end.
    await expect.poll(() => runningAnimations(page), { message: url, timeout: 3000 }).toEqual([]);
  }
});
