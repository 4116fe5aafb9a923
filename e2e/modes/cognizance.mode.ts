import { expect } from '@playwright/test';
import { findPairs, readCards } from '../support/cognizance';
import { valueOf } from '../support/numbernauts';
import { testMode } from './test-mode';

testMode('Cognizance, Sums', {
  url: '/cognizance',
  choose: (page) => page.getByRole('radio', { name: 'Sums' }).check(),
  // The cards can only be read by turning them, so both players play the whole game.
  async readDeal(page) {
    await findPairs(page);
    return readCards(page);
  },
  finish: (page) => expect(page.getByTestId('pairs')).toHaveText('3 of 3 pairs'),
  async expectResult(page) {
    await expect(page.getByRole('dialog', { name: 'You found them all!' })).toContainText(
      /tries in 0:0\d/,
    );
    // A new player is at the first stage of Learn, the sums to 5.
    const questions = (await readCards(page)).flatMap((name) =>
      name?.includes('plus') ? name : [],
    );
    const answers = new Set(questions.map(valueOf));
    expect([answers.size, Math.max(...answers) <= 5]).toEqual([3, true]);
  },
});
