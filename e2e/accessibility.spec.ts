import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { choose } from './support/calculete';
import { turn } from './support/cognizance';
import { expectToFitLargeFonts } from './support/large-fonts';
import { collect } from './support/numbernauts';
import {
  awaitResult,
  button,
  openGame,
  runningAnimations,
  skipCountdown,
  startGame,
} from './support/play';
import { startSmartipants } from './support/smartipants';
import { expect, test } from './support/static-test';

// The specs that reach the screens of a server, and of a player with a history, check those.
test('every page outside a game @long', async ({ page }) => {
  for (const [url, lastToShow] of [
    ['/', 'Install'],
    ['/lobby', 'Live rooms need a server'],
    ['/room', 'This link has no room in it.'],
    ['/leaderboards', 'The best game of each player'],
    ['/progress', 'Comparing needs a server'],
    ['/account', 'Remove from this device'],
    ['/admin', 'nothing to manage'],
    ['/privacy', 'Take it or delete it'],
    ['/settings', 'Guide me again'],
    ['/challenge#daily', 'The best game of each player'],
    ['/embed/calculete', 'Your five best games'],
    ['/404', 'There is no page here'],
  ]) {
    await page.goto(url);
    await expect(page.getByText(lastToShow).first()).toBeVisible();
    await expectAccessible(page);
  }
});

/** Each ends on a mistake or a verdict, where a board shows the most. */
const GAMES: Record<string, (page: Page) => Promise<unknown>> = {
  '/calculete?mode=custom&timed=true&seconds=10': async (page) => {
    await startGame(page);
    await page.clock.fastForward(6000);
    await choose(page, { right: false, byKeyboard: true });
  },
  '/practice': async (page) => {
    await startGame(page, { countdown: false });
    await page.clock.fastForward(1000);
    await choose(page, { byKeyboard: true });
  },
  '/math-race': async (page) => {
    await startGame(page);
    await page.clock.fastForward(45_000);
    await page.keyboard.type('9999\n');
  },
  '/numbernauts?mode=arcade': async (page) => {
    await startGame(page);
    await collect(page, { right: false, byKeyboard: true });
  },
  '/cognizance?size=hard': async (page) => {
    await startGame(page);
    await page.clock.fastForward(1000);
    for (const card of [0, 1]) await turn(page, card, { byKeyboard: true });
  },
  '/smartipants?cues=position,colour,image,audio,side&n=1': async (page) => {
    await startGame(page, { countdown: false });
    await expect(button(page, 'Next')).toBeFocused();
    await expectAccessible(page);
    await button(page, 'Skip the guide').press('Enter');
    await expect(button(page, 'Yes, start')).toBeFocused();
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await skipCountdown(page);
    await page.clock.fastForward(6100);
    await page.keyboard.type('af');
  },
};

for (const [url, play] of Object.entries(GAMES)) {
  test(`${url} at its start, playing, paused and finished @long`, async ({ page }) => {
    await openGame(page, url);
    await expect(page.getByText('Your five best games')).toBeVisible();
    await expectAccessible(page);
    await play(page);
    await expectToFitLargeFonts(page);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(button(page, 'Resume')).toBeFocused();
    await expectAccessible(page);
    await button(page, 'End game').press('Enter');
    await awaitResult(page);
    await expect(page.locator('h2:focus')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Return to start').press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  });
}

test('in forced colours the colour cue keeps its colour, on a dark cell', async ({ page }) => {
  await openGame(page, '/smartipants?cues=colour');
  await startSmartipants(page);
  const cell = page.getByTestId('scene').locator('.cell');
  const colour = cell.locator('span');
  const usual = await colour.evaluate((span) => getComputedStyle(span).backgroundColor);

  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'light' });
  await expect(page.getByTestId('cue')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(colour).toHaveCSS('background-color', usual);
  await expect(cell).toHaveCSS('background-color', 'rgb(32, 36, 77)');
});

test('the last seconds and a verdict show without motion, and without colour', async ({ page }) => {
  await openGame(page, '/calculete');
  await startGame(page);
  await page.clock.fastForward(56_000);
  expect(await runningAnimations(page)).not.toEqual([]);

  await page.emulateMedia({
    reducedMotion: 'reduce',
    forcedColors: 'active',
    colorScheme: 'light',
  });
  await choose(page, { right: false });
  expect(await runningAnimations(page)).toEqual([]);
  await expect(page.getByTestId('timer')).toHaveCSS('outline', 'rgb(0, 0, 0) solid 3px');
  const signs = await page
    .getByTestId('choice')
    .locator('path')
    .evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));
  expect(new Set(signs).size).toBe(2);
});
