import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expectToFitLargeFonts } from './support/large-fonts';
import { cells, collect, nearest, playNumbernauts, readBoard, route } from './support/numbernauts';
import { openGameOffline } from './support/offline';
import {
  awaitResult,
  button,
  expectNoScrolling,
  openGame,
  SCREEN_SIZES,
  startGame,
  topFive,
} from './support/play';
import { expect, test } from './support/static-test';
import { translatePage } from './support/translator';

const here = async (page: Page, who?: string) => (await readBoard(page, who)).here;

async function expectToFitEveryScreen(page: Page) {
  for (const size of SCREEN_SIZES) {
    await page.setViewportSize(size);
    await expectNoScrolling(page);
  }
}

for (const [by, byKeyboard, right] of [
  ['touch', false, 2],
  ['keyboard', true, 16],
] as const) {
  test(`a run is played offline by ${by} on a translated page, and kept`, async ({ page }) => {
    await openGameOffline(page, '/numbernauts');
    const staleTexts = await translatePage(page);
    await playNumbernauts(page, right, { byKeyboard });
    expect(await staleTexts()).toEqual([]);

    const dialog = page.getByRole('dialog', { name: 'Game Over' });
    await expect(dialog.getByTestId('final-score')).toHaveText(`${right}0`);
    await expect(dialog.getByTestId('review').getByRole('listitem')).toHaveText(
      Array(3).fill(byKeyboard ? /is not a multiple of 5:\s+5 ×/ : /is not a multiple of 2:\s+2 ×/),
    );
    await button(page, 'Play again').press('Enter');
    await expect(page.getByTestId('level')).toHaveText('1');
    await page.goto('/numbernauts');
    await expect(topFive(page)).toHaveText([new RegExp(`^${right}0\\s`)]);
  });
}

test('a held key keeps walking, a swipe is one step, and the focus follows', async ({ page }) => {
  await openGame(page, '/numbernauts');
  await startGame(page, { countdown: false });
  await page.keyboard.down('a');
  await page.clock.runFor(150);
  await page.keyboard.up('a');
  await page.clock.runFor(500);
  await page.keyboard.press('Control+ArrowDown');
  expect(await here(page)).toBe(13);

  await page.keyboard.down('ArrowRight');
  await page.clock.runFor(330);
  await page.keyboard.up('ArrowRight');
  await page.clock.runFor(500);
  await expect(cells(page).nth(16)).toBeFocused();
  await expect(page.locator('[data-testid=cell][tabindex="0"]')).toHaveCount(1);

  // It starts on the astronaut, where a tap would collect.
  const { x = 0, y = 0 } = (await cells(page).nth(16).boundingBox()) ?? {};
  const touch = await page.context().newCDPSession(page);
  for (const [type, down] of [
    ['touchStart', 20],
    ['touchMove', 60],
    ['touchMove', 140],
  ] as const) {
    await touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: x + 20, y: y + down }],
    });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.clock.runFor(500);
  const board = await readBoard(page);
  expect([board.here, board.right.length, board.wrong.length]).toEqual([22, 15, 15]);

  await button(page, `Collect ${board.numbers[22]}`).tap();
  await expect(cells(page).nth(22)).toHaveAccessibleName('empty, you are here');
});

test('in arcade a mistake is explained, and an alien is announced before it lands', async ({
  page,
}) => {
  await openGame(page, '/numbernauts?mode=arcade');
  await startGame(page);
  await expect(page.getByText(/^An alien will land in row \d, column \d\.$/)).toBeAttached();
  const number = await collect(page, { right: false });
  const half = (number - 1) / 2;
  await expect(page.getByTestId('explanation')).toHaveText(
    `${number} is not a multiple of 2: 2 × ${half} = ${number - 1}, 2 × ${half + 1} = ${number + 1}`,
  );
  await expect(page.getByTestId('lives')).toHaveAccessibleName('2 lives');
  await expectToFitEveryScreen(page);
  await expect(page.getByRole('gridcell', { name: 'an alien will land here' })).toHaveCount(1);
  await page.clock.runFor(2500);
  await expect(page.getByRole('gridcell', { name: /, alien$/ })).toHaveCount(1);
});

test('two friends share a keyboard, or have a pad each', async ({ page }) => {
  const FRIEND = 'Friend is here';
  await openGame(page, '/numbernauts?mode=versus&rival=friend');
  await startGame(page);
  await page.keyboard.press('w');
  await page.keyboard.press('ArrowDown');
  expect([await here(page), await here(page, FRIEND)]).toEqual([6, 23]);

  const pad = (name: string) => page.getByRole('group', { name });
  await pad('You').getByLabel('Walk right').tap();
  await pad('Friend').getByLabel('Walk left').tap();
  await page.clock.runFor(1000);
  expect([await here(page), await here(page, FRIEND)]).toEqual([7, 22]);
  await expectAccessible(page);
  await expectToFitLargeFonts(page);
  await expectToFitEveryScreen(page);

  for (let found = 0; found < 15; found++) {
    const board = await readBoard(page, FRIEND);
    const steps = route(board.here, nearest(board.here, board.right));
    for (const step of steps) await page.keyboard.press(`Arrow${step}`);
    await page.keyboard.press('Enter');
    await page.clock.fastForward(1200);
  }
  await awaitResult(page);
  await expect(page.getByRole('dialog', { name: 'Your friend wins' })).toBeVisible();
});

test('the computer plays its own astronaut', async ({ page }) => {
  await openGame(page, '/numbernauts?mode=versus&rival=computer&speed=fast');
  await startGame(page);
  await page.clock.fastForward(60_000);
  // Within a minute it has found all 15, or lost its three lives.
  const { right, wrong } = await readBoard(page);
  expect(right.length === 0 || wrong.length === 12).toBe(true);
  await expect(page.getByTestId('score')).toHaveText('0');
});
