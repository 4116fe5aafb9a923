import { answerRightly, choose, playCalculete } from './support/calculete';
import { awaitResult, button, openGame, skipCountdown, startGame, topFive } from './support/play';
import { expect, test } from './support/static-test';

const paused = (page) => page.getByRole('dialog', { name: 'Paused' });

/** Resolves once every write that the page has begun is on disk. */
const writesDone = (page) =>
  page.evaluate(async () => {
    const opening = indexedDB.open('pocketwits');
    await new Promise((done) => (opening.onsuccess = done));
    const transaction = opening.result.transaction('unfinished', 'readwrite');
    await new Promise((done) => (transaction.oncomplete = done));
    opening.result.close();
  });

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
  await writesDone(page);
  await page.clock.resume();
  await page.reload();
  await expect(page.getByText('Your five best games will show here.')).toBeVisible();
  await expect(paused(page)).toBeHidden();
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
  await expect(
    page.getByRole('region', { name: 'Review' }).locator('[aria-hidden] > span'),
  ).toHaveCount(3);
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
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...row) {
      if (this.name === 'records') throw new DOMException('Full', 'QuotaExceededError');
      return add.apply(this, row);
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
  });
}

test('a notice steps aside when the keyboard’s focus lands under it', async ({ page }) => {
  await page.addInitScript(Object.values(STORAGE_FAULTS)[0]);
  await page.goto('/');
  const notice = page.getByText('its storage is blocked or full');
  const top = async () => (await notice.boundingBox()).y;
  expect(await top()).toBeLessThan(100);
  await page.keyboard.press('Tab');
  await expect(page.getByTestId('profile-chip')).toBeFocused();
  await expect.poll(top).toBeGreaterThan(500);
  await page.getByRole('link', { name: 'Boards' }).press('Tab');
  await expect.poll(top).toBeLessThan(100);
});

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
