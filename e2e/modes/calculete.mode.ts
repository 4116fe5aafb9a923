import { expect } from '@playwright/test';
import { answerRightly } from '../support/calculete';
import { testMode } from './test-mode';

testMode('Calculete, Starter', {
  url: '/calculete',
  choose: (page) => page.getByLabel('Change difficulty').selectOption('Starter'),
  async readDeal(page) {
    const question = page.getByTestId('question');
    await expect(question).toHaveText(/^(\d|10) [+−] \d$/);
    return [await question.innerText(), await page.getByTestId('choice').allInnerTexts()];
  },
  async finish(page) {
    await answerRightly(page, 3);
    await page.clock.fastForward(60_000);
  },
  expectResult: (page) => expect(page.getByTestId('score')).toHaveText('3'),
});
