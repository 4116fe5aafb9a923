import { expect, type Page } from '@playwright/test';
import { question, rightAnswer, tapAnswer } from '../support/lesson';
import { button } from '../support/play';
import { testMode } from './test-mode';

async function rest(page: Page) {
  await expect(page.getByText('Get ready…')).toBeVisible();
  await page.clock.fastForward(3000);
}

testMode('The tables check', {
  url: '/tables-check',
  choose: (page) => expect(page.getByText('It is not the official one.')).toBeVisible(),
  async readDeal(page) {
    await expect(page.getByText('Just for practice')).toBeVisible();
    await page.clock.fastForward(24_000);
    await button(page, 'Start').tap();
    await rest(page);
    return question(page).innerText();
  },
  async finish(page) {
    await tapAnswer(page, await rightAnswer(page));
    await rest(page);
    // An answer that is typed but not sent counts when its time runs out.
    await page.keyboard.type(String(await rightAnswer(page)));
    await page.clock.fastForward(6000);
    await expect(page.getByTestId('number')).toHaveText('3');
    await page.clock.fastForward(23 * 9000);
  },
  async expectResult(page) {
    await expect(page.getByTestId('score')).toHaveText('2');
    await expect(page.locator('#result-unit')).toHaveText('out of 25');
    await expect(page.getByRole('link', { name: 'Fix these' })).toBeVisible();
  },
});
