import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expectToFitLargeFonts } from './support/large-fonts';
import {
  awaitResult,
  button,
  expectNoScrolling,
  installApp,
  openDetails,
  openGame,
  SCREEN_SIZES,
  skipCountdown,
  startGame,
  topFive,
} from './support/play';
import {
  listen,
  playRounds,
  playSmartipants,
  soundsHeard,
  startSmartipants,
} from './support/smartipants';
import { expect, test } from './support/static-test';
import { translatePage } from './support/translator';

const ALL_FIVE = '/smartipants?cues=position,colour,image,audio,side';
/** Far from midnight, where a training day ends. */
const MORNING = new Date('2030-03-05T10:00');
const heading = (page: Page, name: string) => page.getByRole('heading', { name });

test('offline, by touch: the default game is dual 2-back, and its score survives a reload', async ({
  page,
  context,
}) => {
  await installApp(page);
  await context.setOffline(true);
  await page.clock.install({ time: MORNING });
  await page.goto('/smartipants');
  await playSmartipants(page, { misses: 1 });

  await expect(heading(page, '2-back passed 91%')).toBeVisible();
  await expect(page.getByText('39 of 40 points')).toBeVisible();
  await expect(page.getByTestId('scoreboard')).toContainText(/(Colour|Audio)\s*83%/);
  await expect(page.getByTestId('day')).toHaveText('Game 1 of 20 · 1 min · mean n 2.0');
  await expect(page.getByTestId('counts')).toBeHidden();
  await openDetails(page);
  await expect(page.getByTestId('counts')).toContainText(
    /points 19\s*hits 5\s*missed match 1\s*false alarms 0\s*reaction 600 ms\s*d′ 2.63/,
  );
  await expect(page.getByRole('img', { name: /but: miss in round \d+$/ })).toHaveCount(1);
  await page.reload();
  await expect(topFive(page)).toHaveText([/n 2\s+at 91%/]);

  await page.goto('/smartipants?cues=image&n=9');
  await startSmartipants(page);
  await page.clock.fastForward(90_000);
  await awaitResult(page);
  await page.goto('/');
  await expect(page.getByRole('link', { name: /^Smartipants/ })).toHaveText(
    /Best n 2\s*Game 2 of 20 · 3 min · mean n 5.5/,
  );
});

test('offline, by keyboard: all five cues with variable n, and the coach leads on', async ({
  page,
  context,
}) => {
  await installApp(page);
  await context.setOffline(true);
  await openGame(page, `${ALL_FIVE}&n=3&variable=true`);
  const staleTexts = await translatePage(page);
  await playSmartipants(page, { byKeyboard: true });
  expect(await staleTexts()).toEqual([]);

  await expect(page.getByTestId('points')).toHaveText('100');
  await expect(button(page, 'Play 4-back')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('round')).toHaveText('1/24');
});

test('twenty games in a row by Enter alone have exactly one sound a round, scheduled ahead @long', async ({
  page,
}) => {
  await openGame(page, '/smartipants?n=1&cues=audio');
  await startSmartipants(page, { byKeyboard: true });
  for (let game = 1; game <= 20; game++) {
    for (let round = 0; round < 21; round++) await page.clock.fastForward(3000);
    await expect(page.getByTestId('points')).toHaveText('14');
    const sounds = await soundsHeard(page);
    expect(sounds).toHaveLength(21);
    expect(Math.min(...sounds.map(({ lead }) => lead))).toBeGreaterThan(1);

    await listen(page);
    await page.clock.runFor(600);
    await expect(heading(page, 'You played')).toBeFocused();
    await page.keyboard.press('Enter');
    await skipCountdown(page);
  }
});

test('an interruption of the sound pauses the game, and a tap brings it back', async ({ page }) => {
  await openGame(page, '/smartipants');
  await startSmartipants(page);
  await page.clock.runFor(3100);
  await page.evaluate(() => window.ear?.audio?.suspend());
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  expect((await soundsHeard(page)).at(-1)?.wasStopped).toBe(true);

  await listen(page);
  await button(page, 'Resume').tap();
  await expect.poll(async () => (await soundsHeard(page)).at(-1)?.wasStopped).toBe(false);
  expect(await page.evaluate(() => window.ear?.audio?.state)).toBe('running');
});

test('two thumbs together both count, and each press gets its signal', async ({
  page,
  context,
}) => {
  await openGame(page, '/smartipants?cues=position,image&n=1');
  await startSmartipants(page);
  await page.clock.runFor(3100);
  const touchPoints = await page.getByTestId('cue').evaluateAll((keys) =>
    keys.map((key, id) => {
      const { x, y } = key.getBoundingClientRect();
      return { id, x: x + 30, y: y + 30 };
    }),
  );
  const device = await context.newCDPSession(page);
  await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await expect(page.getByTestId('cue')).toHaveClass([/right|wrong/, /right|wrong/]);
});

test('the guide explains a mistake, comes once, and leads into the game', async ({ page }) => {
  await openGame(page, '/smartipants?cues=colour');
  await startGame(page, { countdown: false });
  const staleTexts = await translatePage(page);
  await expectToFitLargeFonts(page);
  await button(page, 'Next').tap();
  await button(page, 'Next').tap();
  await button(page, 'Let it pass').tap();
  await expect(page.getByRole('status')).toHaveText(
    'Not quite. This is red, and 2 rounds back was red. A match, so press Colour!',
  );
  for (const key of ['f', 'Enter', 'Enter']) await page.keyboard.press(key);
  // The last tap puts "Start the game" under the finger, and must not press that too.
  await button(page, 'Colour').tap();
  await expect(heading(page, 'You have it!')).toBeVisible();
  expect(await staleTexts()).toEqual([]);
  await button(page, 'Start the game').tap();
  await expect(page.getByTestId('countdown')).toBeVisible();

  await page.clock.fastForward(70_000);
  await awaitResult(page);
  await page.goto('/smartipants');
  await page.getByTestId('play').tap();
  await expect(page.getByTestId('countdown')).toBeVisible();
});

for (const [fault, breakSound] of Object.entries({
  'no Web Audio': () => Object.assign(window, { AudioContext: undefined }),
  'letters that cannot be decoded': () => {
    AudioContext.prototype.decodeAudioData = () => Promise.reject(new Error('No codec'));
  },
})) {
  test(`with ${fault}, the game says so and offers a silent set`, async ({ page }) => {
    await page.addInitScript(breakSound);
    await openGame(page, '/smartipants');
    await startGame(page, { countdown: false });
    await button(page, 'Skip the guide').tap();
    await expect(heading(page, 'Sound cannot play')).toBeVisible();
    await page.getByRole('button', { name: 'Play without sound' }).tap();
    await expect(page.getByTestId('cue')).toHaveText([/Position/, /Colour/]);
  });
}

test('muted in mid-game, letters are written out; the next game asks before it starts', async ({
  page,
}) => {
  await openGame(page, '/smartipants');
  await startSmartipants(page);
  await page.clock.runFor(100);
  await page.keyboard.press('Escape');
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  await listen(page);
  await button(page, 'Resume').tap();
  await expect(page.getByTestId('sound')).toHaveText(/^\s*[CHKMOQRY]\s*$/);
  await page.clock.fastForward(66_000);
  await awaitResult(page);
  expect(await soundsHeard(page)).toEqual([]);

  await button(page, 'Play again').tap();
  await expect(heading(page, 'Sound is off')).toBeVisible();
  await button(page, 'Turn sound on').tap();
  await expect(button(page, 'Yes, start')).toBeFocused();
});

test('changed keys, patterns, no feedback and no coach: practice scores the same', async ({
  page,
}) => {
  await page.goto('/settings');
  await page.getByRole('button', { name: 'the key for Colour' }).tap();
  await page.keyboard.press('a');
  await expect(page.getByText('Position had that key, and is now F.')).toBeVisible();
  await page.getByRole('button', { name: 'the key for Position.' }).tap();
  await page.keyboard.press('Space');
  await expect(page.getByText('Position is now Space.')).toBeVisible();
  await page.getByRole('switch', { name: 'Feedback' }).uncheck();
  await page.getByRole('switch', { name: 'Coach' }).uncheck();
  await page.getByRole('switch', { name: 'Colour patterns' }).check();

  await openGame(page, '/smartipants?cues=position,colour&mode=practice&rounds=24&paceMs=1500');
  await startSmartipants(page);
  await expect(page.getByTestId('cue')).toHaveText([/Position\s+Space/, /Colour\s+A/]);
  await expect(page.getByTestId('scene').locator('.patterns')).toBeVisible();
  await page.evaluate(() =>
    new MutationObserver(() => {
      if (document.querySelector('[data-testid=cue]:is(.right, .wrong)'))
        throw new Error('A signal');
    }).observe(document.body, { subtree: true, attributes: true }),
  );
  await playRounds(page, { byKeyboard: true, roundMs: 1500 });
  await awaitResult(page);
  await expect(page.getByText('48 of 48 points')).toBeVisible();
  await openDetails(page);
  await expect(page.getByText('This kind of game stays off the Everyone board.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Coach' })).toBeHidden();
});

test('five cues at 20-back fit every screen', async ({ page }) => {
  await openGame(page, `${ALL_FIVE}&n=20`);
  await startSmartipants(page);
  await expect(page.getByTestId('round')).toHaveText('1/40');
  for (const size of SCREEN_SIZES) {
    await page.setViewportSize(size);
    await expectNoScrolling(page);
  }
});

test('a preset sets the cues, and Custom stays open while they change', async ({ page }) => {
  await openGame(page, '/smartipants');
  const radio = (name: string) => page.getByRole('radio', { name });
  await expect(radio('Classic')).toBeChecked();
  await expect(page.getByRole('checkbox')).toHaveCount(0);
  await radio('Quad').check();
  await expect(heading(page, '2-back, position + colour + image + audio')).toBeVisible();
  await radio('Custom').check();
  for (const name of ['Colour', 'Image']) await page.getByRole('checkbox', { name }).uncheck();
  await expect(heading(page, '2-back, position + audio')).toBeVisible();
  await expect(radio('Custom')).toBeChecked();
  await page.getByRole('link', { name: 'Brain Workshop' }).tap();
  await expect(page.getByTestId('import-history')).toBeAttached();
  await page.goBack();
  await expect(radio('Dual')).toBeChecked();
});

test('a training day with tones and a strict coach: its goal, its list, and the next day', async ({
  page,
}) => {
  await page.goto('/settings');
  await page.getByRole('radio', { name: 'Strict' }).check();
  await expect(page.getByText('Up at 90% or more.')).toBeVisible();
  await page.getByRole('radio', { name: 'Tones' }).check();
  await page.route('**/*.mp3', (route) => route.abort());

  await page.clock.install({ time: MORNING });
  await page.goto('/smartipants?cues=audio&n=1');
  const day = page.getByTestId('day');
  await day.tap();
  const goal = page.getByLabel('Your goal');
  await goal.fill('');
  await goal.pressSequentially('101');
  await expect(page.getByText('Choose a whole number from 1 to 100.')).toBeVisible();
  await expect(day).toHaveText('Today’s goal: 20 games');
  await goal.fill('1');
  await button(page, 'Done').tap();

  await playSmartipants(page, { misses: 1 });
  await expect(heading(page, '1-back passed 83%')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Coach' })).toHaveText(
    'Stay at 1-back. 90% moves you up.',
  );
  await expect(day).toHaveText('Game 1 of 1 · 1 min · mean n 1.0');
  await day.tap();
  await expect(page.getByRole('dialog')).toContainText('You reached your goal!');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /10:0\d\s+1-back, audio\s+83%/,
  ]);
  await expectAccessible(page);
  await button(page, 'Done').tap();

  await button(page, 'Return to start').tap();
  await expect(day).toHaveText(/Game 1 of 1/);
  await expect(topFive(page)).toHaveText([/n 1\s+at 83%/]);
  await page.clock.fastForward('24:00:00');
  await expect(day).toHaveText('Today’s goal: 1 game');
});
