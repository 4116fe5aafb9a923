import { answerRightly, choose, playCalculete } from './support/calculete';
import { placeAtTheStart, teaching } from './support/lesson';
import { collect, readBoard } from './support/numbernauts';
import {
  awaitResult,
  awaitStartView,
  button,
  expectNoScrolling,
  openDetails,
  openGame,
  skipCountdown,
  startGame,
  topFive,
  writesDone,
} from './support/play';
import { expect, test } from './support/static-test';

const paused = (page) => page.getByRole('dialog', { name: 'Paused' });

test('a reload with 7 points and 31 s left offers the game again, paused', async ({ page }) => {
  await openGame(page, '/calculete');
  await startGame(page);
  await answerRightly(page, 7);
  await page.clock.fastForward(22_000);
  const question = await page.getByTestId('question').innerText();
  await writesDone(page);
  await page.clock.resume();
  await page.goto('/');
  await page.getByRole('link', { name: /Calculete Paused/ }).tap();

  await expect(paused(page)).toContainText('7 points');
  await expect(page.getByTestId('timer')).toHaveText(/^3[01]$/);
  await button(page, 'Resume').tap();
  await expect(page.getByTestId('question')).toHaveText(question);
  await page.clock.fastForward(31_000);
  await awaitResult(page);
  await openDetails(page);
  await expect(page.getByText('A paused game stays off the Everyone board.')).toBeVisible();
  await expect(topFive(page)).toHaveText([/^7/]);
});

test('Escape, the button, Back and a hidden page each pause, cover the board and stop the clock', async ({
  page,
}) => {
  await openGame(page, '/calculete');
  await startGame(page);
  await answerRightly(page, 2);
  const hide = () => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  };
  for (const pause of [
    () => page.keyboard.press('Escape'),
    () => button(page, 'Pause').tap(),
    () => page.evaluate(() => history.back()),
    () => page.evaluate(hide),
  ]) {
    await pause();
    await expect(paused(page)).toBeVisible();
    await expect(page.getByTestId('question')).toBeHidden();
    await page.clock.fastForward(600_000);
    await button(page, 'Resume').tap();
    await expect(page.getByTestId('timer')).toHaveText('58');
  }

  await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
  await expect(paused(page)).toBeHidden();
  await page.keyboard.press('Escape');
  await button(page, 'End game').tap();
  await awaitResult(page);
  await expect(page.getByTestId('score')).toHaveText('2');
});

test('a game that was left stays out of the top five, and is not offered again', async ({
  page,
}) => {
  await openGame(page, '/calculete');
  await startGame(page);
  await answerRightly(page, 2);
  await page.keyboard.press('Escape');
  await button(page, 'Leave game').tap();
  await expect(page.getByTestId('play')).toBeVisible();
  // The database answers only while the clock runs, and must have the game before the reload.
  await page.clock.resume();
  await expect(page.getByText('Your five best games will show here.')).toBeVisible();
  await writesDone(page);
  await page.reload();
  await expect(page.getByText('Your five best games will show here.')).toBeVisible();
  await expect(paused(page)).toBeHidden();
});

test('after a reload, Leave, Return to start and Back each work at the first try', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('/');
  await page.getByRole('link', { name: /^Calculete/ }).tap();
  for (const exit of ['Leave game', 'End game']) {
    await startGame(page);
    await answerRightly(page, 1);
    await writesDone(page);
    await page.clock.resume();
    await page.reload();
    await button(page, 'Resume').tap();
    await button(page, 'Pause').tap();
    await button(page, exit).tap();
    if (exit === 'End game') {
      await expect(page.getByTestId('played-by')).toContainText('Guest');
      await button(page, 'Return to start').tap();
    }
    await expect(page.getByTestId('play')).toBeVisible();
    await expect(page).toHaveURL('/calculete');
  }
  await page.reload();
  await expect(topFive(page)).toHaveCount(1);
  await page.evaluate(() => history.back());
  await expect(page.getByRole('heading', { name: 'Pocketwits' })).toBeVisible();
});

test('a paused game says so when another tab has ended it', async ({ page, context }) => {
  await openGame(page, '/calculete');
  await startGame(page);
  await answerRightly(page, 2);
  await button(page, 'Pause').tap();
  await page.clock.resume();
  const other = await context.newPage();
  await other.goto('/calculete');
  await button(other, 'Leave game').tap();
  await expect(page.getByRole('alert')).toHaveText('That game ended in another tab.');
  await expect(page.getByTestId('play')).toBeVisible();
});

test('a second tap on Play does nothing, and 30 minutes end a game with a warning and a reason', async ({
  page,
  context,
}) => {
  await openGame(page, '/numbernauts');
  const { x, y, width, height } = await page.getByTestId('play').boundingBox();
  // However busy the machine is, the second tap then comes in time.
  const browser = await context.newCDPSession(page);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 0.01 });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(button(page, 'Pause')).toBeVisible();
  const { labels } = await readBoard(page);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });

  await page.clock.fastForward('29:01');
  await expect(page.getByRole('alert').first()).toHaveText(/^Last minute! .* 30 minutes\.$/);
  expect((await readBoard(page)).labels).toEqual(labels);
  await expectNoScrolling(page);
  await page.clock.fastForward('01:00');
  await expect(page.getByRole('dialog', { name: 'Time is up' })).toContainText('after 30 minutes');
  await expect(page.getByText('New best')).toHaveCount(0);
});

test('head to head promises no top five, and ends with both scores by name', async ({ page }) => {
  await openGame(page, '/numbernauts?mode=versus&rival=computer');
  await expect(page.getByText('Your top five')).toHaveCount(0);
  await startGame(page);
  await page.clock.fastForward(200_000);
  // The computer has found all 15, or has lost its lives and left the board to the player.
  if ((await readBoard(page)).right.length > 0) {
    for (let life = 0; life < 3; life++) await collect(page, { right: false });
  }
  await page.clock.resume();
  await expect(page.getByTestId('score-pair')).toHaveText(/You 0 points Computer \d+ points/);
});

test('an admin’s value counts from the next game on, and a top five bears its saved name', async ({
  page,
}) => {
  await openGame(page, '/calculete?mode=custom');
  await button(page, 'Save as…').tap();
  await page.getByLabel('Name').fill('Quick sums');
  await button(page, 'Save').tap();
  await expect(page.getByRole('heading', { name: 'Your top five · Quick sums' })).toBeVisible();

  await page.goto('/smartipants?cues=position&n=1');
  await awaitStartView(page);
  await page.getByTestId('play').tap();
  await page.evaluate(() =>
    localStorage.setItem('pocketwits.governed', '{"smartipants":{"roundMs":1500}}'),
  );
  await button(page, 'Skip the guide').tap();
  await expect(page.getByTestId('countdown')).toBeVisible();
  await page.clock.fastForward(3000 + 21 * 1500);
  await awaitResult(page);
  await expect(topFive(page)).toHaveText([/^n 1 at 0%/]);
  await expect(page.getByText('New best')).toHaveCount(0);
});

test('one press is one input, and neither the countdown nor a change of date counts', async ({
  page,
}) => {
  await openGame(page, '/calculete');
  await startGame(page, { countdown: false });
  await page.keyboard.press('1');
  await expect(page.getByTestId('question')).toHaveCount(0);
  await skipCountdown(page);
  await page.keyboard.press('Control+1');
  await page.clock.setSystemTime(Date.now() + 86_400_000);

  await page.getByTestId('choice').first().hover();
  await page.mouse.down();
  await page.clock.runFor(1500);
  await page.mouse.up();
  await page.clock.runFor(1500);
  await page.keyboard.down('Numpad2');
  await page.clock.runFor(1500);
  await page.keyboard.down('Numpad2');
  await page.clock.runFor(1500);
  await page.dispatchEvent('main', 'keydown', { key: '&', code: 'Digit1' });
  await expect(page.getByTestId('timer')).toHaveText('54');

  await page.clock.fastForward(60_000);
  await awaitResult(page);
  await expect(page.getByRole('img', { name: /^\d of 3 right$/ })).toBeVisible();
});

test('the result ignores input for 600 ms, and then Enter plays again', async ({ page }) => {
  await openGame(page, '/calculete');
  await startGame(page);
  await page.clock.runFor(1000);
  await choose(page);
  await page.clock.fastForward(60_000);
  await page.getByText('Play again').tap({ force: true });
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('countdown')).toHaveCount(0);
  await page.clock.runFor(600);
  await expect(page.getByRole('heading', { name: 'Your Score: 1' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('countdown')).toBeVisible();
});

const STORAGE_FAULTS = {
  denied: () => {
    const deny = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    IDBFactory.prototype.open = deny;
    Object.defineProperty(window, 'localStorage', { get: deny });
  },
  full: () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...row) {
      if (this.name === 'records') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, row);
    };
  },
};

for (const [name, fault] of Object.entries(STORAGE_FAULTS)) {
  test(`with IndexedDB ${name} the game plays, and the app says that it cannot save`, async ({
    page,
  }) => {
    await page.addInitScript(fault);
    await openGame(page, '/calculete');
    await playCalculete(page, 2);
    await expect(page.getByTestId('score')).toHaveText('2');
    await expect(page.getByText('This device cannot save right now')).toBeVisible();
    await expect(page.getByText('its storage is blocked or full')).toBeVisible();

    await page.goto('/lesson');
    await page.getByRole('button', { name: /^Adding/ }).tap();
    await placeAtTheStart(page);
    await expect(page.getByText('This device cannot save right now')).toBeVisible();
    await button(page, 'Start').tap();
    await expect(teaching(page)).toBeVisible();
  });
}

test('Play stays on the screen under a long form', async ({ page }) => {
  await openGame(page, '/calculete?mode=custom');
  await expect(page.getByLabel('Points for right')).toBeVisible();
  await expect(page.getByTestId('play')).toBeInViewport({ ratio: 1 });
});

test('settings are kept', async ({ page }) => {
  await page.goto('/settings');
  await page.waitForFunction(() => localStorage.getItem('pocketwits.profile'));
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  await page.getByRole('switch', { name: 'Colour patterns' }).check();
  await page.reload();
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
  await expect(page.getByRole('switch', { name: 'Colour patterns' })).toBeChecked();
});
