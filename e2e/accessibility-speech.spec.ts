import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { collect } from './support/numbernauts';
import { freezeClock, openGame, startGame } from './support/play';
import { listenToScreenReader } from './support/screen-reader';
import { startSmartipants } from './support/smartipants';
import { expect, test } from './support/static-test';

/** Opens a game that is dealt the same every time. */
async function openDealt(page: Page, url: string) {
  await page.addInitScript(() => {
    crypto.getRandomValues = (values) => values.fill(7);
  });
  await openGame(page, url);
  // Head to head has no top five, so the sign that the database has opened is its copy of this.
  await expect.poll(() => page.evaluate(() => localStorage['pocketwits.shared'])).toBe('false');
}

/** `after` presses keys and lets milliseconds pass, then expects exactly these sentences. */
async function listen(page: Page) {
  const heard = await listenToScreenReader(page);
  return async function after(steps: (string | number)[], ...sentences: string[]) {
    for (const step of steps) {
      await (typeof step === 'number' ? page.clock.fastForward(step) : page.keyboard.press(step));
    }
    const said: string[] = [];
    await expect
      .configure({ soft: true })
      .poll(async () => (said.push(...(await heard())), said))
      .toEqual(sentences);
  };
}

async function playByEar(page: Page, url: string) {
  await openDealt(page, url);
  await freezeClock(page);
  return listen(page);
}

async function expectResult(page: Page, name: string, description: string) {
  await page.clock.resume();
  await expect(page.locator(':focus')).toHaveAccessibleName(name);
  await expect(page.locator(':focus')).toHaveAccessibleDescription(description);
}

const seconds = (count: number) => Array<number>(count).fill(1000);

test('Calculete says each question and outcome, and the time twice in a minute', async ({
  page,
}) => {
  const after = await playByEar(page, '/calculete');
  await after(['Enter'], '[Answer with 1, 2 or 3]');
  await after(seconds(3), '2', '1', '12 times 2. 24, or 36, or 26?');
  await after(['1'], 'Right.');
  await after([1000], '63 plus 32. 95, or 97, or 96?');
  await after(['2'], 'No, 95.');
  await after(seconds(2), '47 minus 13. 24, or 14, or 34?');
  await after(['Escape'], '[Paused | Resume]');
  await after(['Enter'], '[Answer with 1, 2 or 3]');
  await after([1000], '47 minus 13. 24, or 14, or 34?');
  await after(seconds(56), '20 seconds left', '10 seconds left');
  await expectResult(page, 'Your Score: 1', 'point');
});

test('with no countdown, the first question is said all the same', async ({ page }) => {
  const after = await playByEar(page, '/calculete?mode=custom&timed=false');
  await after(['Enter'], '[Answer with 1, 2 or 3]');
  await after([200], '12 times 2. 24, or 36, or 26?');
});

test('Math Race says each problem, a wrong try, and the answer that was skipped', async ({
  page,
}) => {
  const after = await playByEar(page, '/math-race');
  await after(['Enter'], '[Your answer]');
  await after(seconds(3), '2', '1', '7 times 10?');
  await after(['7', '0'], 'Right. 12 times 2?');
  await after(['2', '5', 'Enter'], 'No. Try 2: 12 times 2?');
  await after(['s'], 'Skipped. It was 24.');
  await after(seconds(3), '71 plus 6?');
  await after([37_000, 10_000, 10_000], '20 seconds left', '10 seconds left');
  await expectResult(page, 'Your Score: 10', 'points');
});

test('Numbernauts says the rule, each cell, each outcome and the aliens', async ({ page }) => {
  const after = await playByEar(page, '/numbernauts?mode=arcade');
  await after(['Enter'], '[Multiples of 2 | Hidden]');
  await after([200], 'Collect the Multiples of 2.');
  await after(
    [800, 1000, 1000],
    '2',
    '1',
    '[7, you are here]',
    'An alien will land in row 2, column 6.',
  );
  await after(
    ['Space', 200],
    '[empty, you are here]',
    '7 is not a multiple of 2: 2 × 3 = 6, 2 × 4 = 8',
    '2 lives left.',
  );
  await after(['ArrowRight', 200], '[16, you are here]');
  await after(['Space', 200], '[empty, you are here]', 'Right. 1 of 15.');
  await after(['ArrowRight', 200], '[17, you are here]');
  await after(['ArrowUp', 200], '[23, you are here]');
  await after([1500], 'Alien to the right.');
});

test('a cleared level says what to collect next', async ({ page }) => {
  await openDealt(page, '/numbernauts');
  await startGame(page, { countdown: false });
  for (let found = 0; found < 15; found++) await collect(page);
  const after = await listen(page);
  await after(
    [1000],
    '[Next level | Next level | All 15! Level 1 is done. Now collect the Multiples of 5]',
  );
  await expectAccessible(page);
  await after(['Enter'], '[Multiples of 5 | 30, you are here]');
});

test('head to head, what the rival collects is not said to be right', async ({ page }) => {
  const after = await playByEar(page, '/numbernauts?mode=versus&rival=friend');
  await after(['Enter'], '[Factors of 72 | Hidden]');
  await after([200], 'Collect the Factors of 72.');
  await after([800, 1000, 1000], '2', '1', '[22, you are here]');
  await after(['Enter', 200], 'Friend got 8. 1 of 15.');
  await after(
    ['ArrowLeft', 200, 'Enter', 200],
    '5 is not a factor of 72: 5 × 14 = 70, 5 × 15 = 75',
    'Friend has 2 lives left.',
  );
});

test('Cognizance says each card and each try, and never the time', async ({ page }) => {
  const after = await playByEar(page, '/cognizance');
  await after(['Enter'], '[Cards | Card 1, face down]');
  await after(seconds(3), '2', '1');
  await after(['Space'], '[Card 1, bat]', 'bat');
  await after(['ArrowRight'], '[Card 2, face down]');
  await after(['Space'], '[Card 2, rabbit]', 'rabbit. No pair.');
  await after(seconds(3), '[Card 2, face down]');
  await after(['Space'], '[Card 2, rabbit]', 'rabbit');
  await after(['End', 'ArrowLeft'], '[Card 6, face down]', '[Card 5, face down]');
  await after(['Space'], '[Card 5, rabbit, matched]', 'A pair! 1 of 3.');
  await after(['ArrowRight', 'ArrowLeft'], '[Card 6, face down]', '[Card 5, rabbit, matched]');
});

test('audio n-back leaves the letters alone, and says only how each press went', async ({
  page,
}) => {
  await openDealt(page, '/smartipants?cues=audio&n=1');
  await startSmartipants(page, { byKeyboard: true });
  await expect(page.getByRole('application', { name: '1-back. Press L for Audio' })).toBeFocused();
  const after = await listen(page);
  // The letters are M, R, R and Q.
  await after([...seconds(4), 'l'], 'Wrong.');
  await after([...seconds(3), 'l'], 'Right.');
  await after([3000, 3000, 50_000]);
  await expectResult(page, 'You played 1-back 14%', 'accuracy');
});

test('n-back with a cue to see says that cue', async ({ page }) => {
  await openDealt(page, '/smartipants?cues=colour,audio&n=1');
  await startSmartipants(page, { byKeyboard: true });
  const after = await listen(page);
  await after(seconds(6), 'pink', 'orange');
  await after(['l'], 'Audio: Right.');
  await after(['f'], 'Colour: Wrong. Audio: Right.');
});

test('n-back says where each square is, and arithmetic says each verdict with the next number', async ({
  page,
}) => {
  await openDealt(page, '/smartipants?mode=squares&n=1');
  await startSmartipants(page, { byKeyboard: true, isVariant: true });
  let after = await listen(page);
  await after(seconds(3), '1 right, 2 bottom right');

  await openDealt(page, '/smartipants?mode=arithmetic&n=1');
  await startSmartipants(page, { byKeyboard: true, isVariant: true });
  await expect(page.getByLabel('Your answer')).toBeFocused();
  after = await listen(page);
  await after(['Enter', 1000], 'Now 8. Add the number from 1 back.');
  await after(['0', 'Enter', 1000], 'No, it was 12. Now 5. Add the number from 1 back.');
});
