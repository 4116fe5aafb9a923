import { expect, type Page } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { button } from '../support/play';
import { playRounds, startSmartipants } from '../support/smartipants';
import { testMode } from './test-mode';

const start = (page: Page) => startSmartipants(page, { isVariant: true });

async function readFirstRound(page: Page) {
  const shown = page.getByTestId('scene').getByRole('img');
  await expect(shown.first()).toBeVisible();
  return shown.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
}

const passedWith = (heading: string, points: string) => async (page: Page) => {
  await expect(page.getByRole('heading', { name: heading })).toBeVisible();
  await expect(page.getByText(points)).toBeVisible();
};

testMode('Smartipants, self-paced', {
  url: '/smartipants?mode=self-paced&cues=position,colour,audio',
  start,
  readDeal: readFirstRound,
  async finish(page) {
    await page.clock.fastForward(60_000);
    await expect(page.getByTestId('round')).toHaveText('1/22');
    await playRounds(page, { isSelfPaced: true, byKeyboard: true });
  },
  expectResult: passedWith('2-back passed 100%', '60 of 60 points'),
});

testMode('Smartipants, four squares', {
  url: '/smartipants?mode=squares&squares=4&audio=true&n=1',
  start,
  readDeal: readFirstRound,
  async finish(page) {
    await expect(page.getByRole('application')).toHaveAccessibleName(
      '1-back. Press 1 for Square 1, 2 for Square 2, 3 for Square 3, 4 for Square 4, L for Audio',
    );
    await playRounds(page, { byKeyboard: true });
  },
  expectResult: passedWith('1-back passed 100%', '100 of 100 points'),
});

testMode('Smartipants, reversed', {
  url: '/smartipants?mode=reversed&cues=position,image&n=3',
  start,
  readDeal: readFirstRound,
  finish: (page) => playRounds(page, { isReversed: true }),
  expectResult: passedWith('3-back passed 100%', '40 of 40 points'),
});

const numbers: number[] = [];

async function readNumber(page: Page) {
  await expect(page.getByTestId('number')).toHaveText(/\d/);
  numbers.push(Number(await page.getByTestId('number').innerText()));
}

testMode('Smartipants, arithmetic', {
  url: '/smartipants?mode=arithmetic&operators=%2B,-,×&n=3',
  start,
  async readDeal(page) {
    for (let round = 0; round < 3; round++) {
      await readNumber(page);
      await (round === 0 ? button(page, 'Next').tap() : page.keyboard.press('Enter'));
      await page.clock.fastForward(1000);
    }
    return numbers.slice(-3);
  },
  async finish(page) {
    for (let round = 0; round < 20; round++) {
      await readNumber(page);
      const [earlier, now] = [numbers[round], numbers[round + 3]];
      const sign = await page.getByTestId('sign').innerText();
      const answer = { '+': earlier + now, '−': Math.abs(earlier - now), '×': earlier * now }[sign];
      if (round === 0) {
        await expectAccessible(page);
        for (const key of ['9', '9', '9', 'Enter']) await button(page, key).tap();
        await expect(page.getByTestId('prompt')).toHaveText(`No, it was ${answer}.`);
      } else await page.keyboard.type(`${answer}\n`);
      await page.clock.fastForward(1500);
    }
  },
  expectResult: passedWith('3-back passed 95%', '19 of 20 points'),
});
