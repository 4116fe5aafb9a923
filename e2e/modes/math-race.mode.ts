import { expect, type Page } from '@playwright/test';
import { solveProblems, typeNumber } from '../support/math-race';
import { button } from '../support/play';
import { testMode } from './test-mode';

const question = (page: Page) => page.getByTestId('question');

testMode('Math Race, Sprint', {
  url: '/math-race?level=sprint',
  readDeal: (page) => question(page).innerText(),
  async finish(page) {
    await expect(page.getByTestId('timer')).toHaveText('120');
    await solveProblems(page, 3);
    await expect(page.getByTestId('count')).toHaveText('3');
    await expect(page.getByTestId('track').getByRole('listitem')).toHaveText([/You\s+30/]);
    await page.clock.fastForward(117_000);
  },
  async expectResult(page) {
    await expect(page.getByTestId('score')).toHaveText('30');
    await expect(page.getByText('points · 3 answers').first()).toBeVisible();
    await page.getByTestId('details').getByText('Details').click();
    await expect(page.getByTestId('operator-speeds')).toContainText('1.0 s');
  },
});

/** Both numbers are below zero, so the missing one is too. */
async function missingFactor(page: Page) {
  const numbers = (await question(page).textContent())?.match(/\d+/g) ?? [];
  const [factor, product] = numbers.map(Number);
  return -product / factor;
}

testMode('Math Race, with missing and negative numbers', {
  url: '/math-race?level=ranges&firstFrom=-9&firstTo=-2&secondFrom=-9&secondTo=-2&seconds=30&missing=true&negatives=true',
  readDeal: (page) => question(page).textContent(),
  async finish(page) {
    await expect(question(page)).toHaveText(/^(\? × \(−\d\)|−\d × \?) = \d+$/);
    await typeNumber(page, await missingFactor(page));
    await expect(page.getByTestId('score')).toHaveText('10');
    await typeNumber(page, await missingFactor(page), { byKeyboard: true });
    await typeNumber(page, -1);
    await button(page, 'Enter').tap();
    await expect(page.getByText('Not −1')).toBeVisible();
    await page.clock.fastForward(30_000);
  },
  async expectResult(page) {
    await expect(page.getByTestId('score')).toHaveText('20');
    await expect(page.getByTestId('review')).toHaveText(/^−\d × \(−\d\) = \d+\s*$/);
  },
});
