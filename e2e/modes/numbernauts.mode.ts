import { expect, type Page } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { cells, collect, playNumbernauts, readBoard } from '../support/numbernauts';
import { button, startGame } from '../support/play';
import { testMode } from './test-mode';

const start = (page: Page) => startGame(page, { countdown: false });
const readDeal = async (page: Page) => [
  await page.getByTestId('criterion').innerText(),
  (await readBoard(page)).labels,
];

async function collectOneAndLose(page: Page) {
  for (const right of [true, false, false, false]) await collect(page, { right });
}

testMode('Numbernauts, Equals', {
  url: '/numbernauts',
  choose: (page) => page.getByRole('radio', { name: 'Equals' }).check(),
  start,
  readDeal,
  async finish(page) {
    await expect(page.getByTestId('criterion')).toHaveText('Equals 10');
    await page.setViewportSize({ width: 320, height: 568 });
    const unreadable = await cells(page)
      .locator('[data-sum]')
      .evaluateAll((sums) =>
        sums.map(
          (sum) =>
            parseFloat(getComputedStyle(sum).fontSize) < 15 ||
            sum.getBoundingClientRect().width > (sum.parentElement?.clientWidth ?? 0),
        ),
      );
    expect(unreadable).toEqual(Array(30).fill(false));
    await collectOneAndLose(page);
  },
  async expectResult(page) {
    await expect(page.getByTestId('final-score')).toHaveText('10');
    await expect(page.getByTestId('review').getByRole('listitem')).toHaveText(
      Array(3).fill(/\d+ [+−] \d+ = (8|9|11|12), not 10\./),
    );
    await expectAccessible(page);
  },
});

testMode('Numbernauts, from a level that was reached', {
  url: '/numbernauts',
  async choose(page) {
    await playNumbernauts(page, 15, { byKeyboard: true });
    await button(page, 'Return to start').tap();
    await page.getByRole('radio', { name: 'Practice' }).check();
    await page.getByLabel('Practise').selectOption('Classic levels');
    await expect(page.getByLabel('From level').getByRole('option')).toHaveText([
      '1: Multiples of 2',
      '2: Multiples of 5',
    ]);
  },
  start,
  readDeal,
  async finish(page) {
    await expect(page.getByTestId('level')).toHaveText('2');
    await expect(page.getByTestId('criterion')).toHaveText('Multiples of 5');
    await collectOneAndLose(page);
  },
  async expectResult(page) {
    await expect(page.getByTestId('final-score')).toHaveText('10');
    await page.getByTestId('details').getByText('Details').tap();
    await expect(page.getByTestId('details')).toContainText('stays off the Everyone board');
  },
});
