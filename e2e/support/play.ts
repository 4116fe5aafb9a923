import { expect, type FrameLocator, type Page } from '@playwright/test';
import { allowWorker } from './service-worker';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const topFive = (page: Page) => page.getByTestId('top-five').getByRole('listitem');

/** Visits once, and waits until everything is precached. */
export async function installApp(page: Page, url = '/') {
  await allowWorker(page.context());
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, {
    timeout: 90_000,
  });
}

/** Stops the page's clock, which `page.clock.install()` must have replaced. It then moves only when told. */
export async function freezeClock(page: Page) {
  // The clock runs on while the call travels, so a busy machine can overshoot the goal.
  await expect(async () =>
    page.clock.pauseAt((await page.evaluate(() => Date.now())) + 250),
  ).toPass();
}

/** Waits until every control of a start view works. Play is no sign of that, as it works from the HTML. */
export async function awaitStartView(page: Page | FrameLocator) {
  await expect(page.getByTestId('play')).toBeEnabled();
  await expect(page.getByTestId('early-play')).toHaveCount(0);
}

/** Opens a game's start view with a clock that the test can move. */
export async function openGame(page: Page, url: string) {
  await page.clock.install();
  // An earlier game may have frozen it, and the search for a paused game needs timers.
  await page.clock.resume();
  await page.goto(url);
  await awaitStartView(page);
}

/** Presses Play, and returns at game time 0 with the clock frozen. */
export async function startGame(page: Page, { countdown = true, byKeyboard = false } = {}) {
  // What loads after the first paint needs a running clock to get started.
  await page.clock.resume();
  await awaitStartView(page);
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20))),
  );
  await freezeClock(page);
  const play = page.getByTestId('play');
  await (byKeyboard ? play.press('Enter') : play.tap());
  await expect(play).toBeHidden();
  if (countdown) await skipCountdown(page);
}

export async function skipCountdown(page: Page) {
  await expect(page.getByTestId('countdown')).toBeVisible();
  await page.clock.runFor(3000);
}

/** Lets the clock run again, which Dexie's live queries need, and waits until the result takes input. */
export async function awaitResult(page: Page) {
  await page.clock.resume();
  await expect(button(page, 'Play again')).toBeVisible();
  await expect(page.locator('[inert]')).toHaveCount(0);
}

/** Unfolds a result's Details, unless the player left them open. */
export async function openDetails(page: Page) {
  const details = page.getByTestId('details');
  if ((await details.getAttribute('open')) === null)
    await details.locator('summary').first().click();
}

/** Opens the sheet of a result's challenge, and returns its link. */
export async function challengeLink(page: Page) {
  await button(page, 'Challenge').tap();
  return page.getByLabel('Challenge link', { exact: true }).inputValue();
}

/** Resolves once every write that the page has begun is on disk. */
export const writesDone = (page: Page, database = 'pocketwits') =>
  page.evaluate(async (name) => {
    const opening = indexedDB.open(name);
    await new Promise((done) => (opening.onsuccess = done));
    const transaction = opening.result.transaction('unfinished', 'readwrite');
    await new Promise((done) => (transaction.oncomplete = done));
    opening.result.close();
  }, database);

/** What is moving on the page. The cover against a double tap is timed by an animation of nothing. */
export const runningAnimations = (page: Page) =>
  page.evaluate(() =>
    document
      .getAnimations()
      .filter(({ playState }) => playState === 'running')
      .map(({ effect }) => effect as KeyframeEffect)
      .filter((effect) => effect.getKeyframes().length > 0)
      .map(({ target }) => target?.outerHTML.slice(0, 80)),
  );

/** Runs in the page. */
export const offScreen = () =>
  [...document.querySelectorAll('main button, main [data-testid]')]
    .filter((element) => {
      const { top, left, right, bottom } = element.getBoundingClientRect();
      return top < -1 || left < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    })
    .map((element) => element.outerHTML.slice(0, 80));

export async function expectNoScrolling(page: Page) {
  expect(await page.evaluate(offScreen)).toEqual([]);
}

export const SCREEN_SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 820, height: 1180 },
  { width: 1440, height: 900 },
];
