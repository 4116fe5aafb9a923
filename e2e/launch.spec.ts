import type { Page } from '@playwright/test';
import { choose } from './support/calculete';
import { gate } from './support/group-device';
import { awaitStartView, button, freezeClock } from './support/play';
import { expect, test } from './support/server-test';
import { storedGames } from './support/walk/observe';

const SCRIPTS = '**/_app/**/*.js';
const earlyScreen = (page: Page) => page.getByTestId('early-play');

const unfinishedInputs = async (page: Page) =>
  (await storedGames(page)).filter(({ hasEnded }) => !hasEnded).map(({ log }) => log.inputs.length);

/** Opens a page whose scripts arrive only once the returned function is called. */
async function openWithoutScripts(page: Page, url: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(SCRIPTS, (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  return release;
}

test('Today, a tile and Play answer before the scripts, which take the countdown over @long', async ({
  page,
}) => {
  await page.clock.install();
  const release = await openWithoutScripts(page, '/');
  await page.evaluate(() => {
    localStorage['pocketwits.profile'] = '{"id":"mia"}';
    localStorage['pocketwits.today.mia'] = '{"path":"/tables-check","doneOn":null}';
  });
  await page.reload({ waitUntil: 'domcontentloaded' });
  await expect(page.getByTestId('today')).toHaveAttribute('href', '/tables-check');
  await page.evaluate(() => localStorage.clear());
  await page.getByRole('link', { name: /^Calculete/ }).tap();
  await expect(page.getByTestId('play')).toBeVisible();
  await freezeClock(page);
  await page.keyboard.press('Enter');
  await expect(earlyScreen(page).locator('strong')).toHaveText('3');
  await page.clock.runFor(1500);
  await expect(earlyScreen(page).locator('strong')).toHaveText('2');

  release();
  await expect(page.getByTestId('countdown')).toHaveText('2');
  await expect(earlyScreen(page)).toHaveCount(0);
  await page.clock.runFor(1500);
  await expect(page.getByTestId('countdown')).toHaveCount(0);
  await expect(page.getByTestId('question')).toContainText(/\d/);
});

test('an early Play keeps settings and sound, and gives way to a paused game and a PIN @long', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      document.documentElement.dataset.heard = this.context.state;
      start.call(this, at);
    };
  });
  async function playEarly(url: string) {
    const release = await openWithoutScripts(page, url);
    await page.getByTestId('play').tap();
    await expect(earlyScreen(page).getByText('Get ready…')).toBeVisible();
    release();
    await expect(earlyScreen(page)).toHaveCount(0);
  }

  await playEarly('/calculete?mode=custom&timed=false&questions=7');
  await expect(page.getByText('1/7')).toBeVisible();
  await choose(page);
  await expect(page.getByText('2/7')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-heard', 'running');
  await button(page, 'Pause').tap();
  // The database opens behind a first visit's game, and this copy is written once it has.
  await page.waitForFunction(() => localStorage['pocketwits.shared']);
  await expect.poll(() => unfinishedInputs(page)).toEqual([1]);

  await playEarly('/calculete');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toContainText('1 point');
  await button(page, 'Leave game').tap();
  await expect.poll(() => unfinishedInputs(page)).toEqual([]);

  await playEarly('/calculete');
  await expect(page.getByText('1/7')).toBeVisible();

  await page.goto('/privacy');
  await page.evaluate(async () => {
    const profile = JSON.parse(localStorage['pocketwits.profile']);
    const opening = indexedDB.open('pocketwits');
    await new Promise((done) => (opening.onsuccess = done));
    const transaction = opening.result.transaction(['cache', 'profiles'], 'readwrite');
    transaction.objectStore('profiles').put({ ...profile, loggedIn: true });
    transaction.objectStore('cache').put({ key: `pin/${profile.id}`, value: {} });
    await new Promise((done) => (transaction.oncomplete = done));
    opening.result.close();
  });
  await page.reload();
  await expect(gate(page)).toBeVisible();
  await playEarly('/numbernauts');
  await expect(gate(page)).toBeVisible();
  await expect(page.getByTestId('cell')).toHaveCount(0);
});

test('a shared device names its player before the scripts, and never another tab’s @long', async ({
  page,
}) => {
  await openWithoutScripts(page, '/calculete');
  const name = earlyScreen(page).locator('bdi');
  await expect(name).toBeHidden();
  await page.evaluate(() => {
    localStorage['pocketwits.profile'] = '{"id":"ben","name":"Ben"}';
    localStorage['pocketwits.shared'] = 'true';
  });
  await page.reload({ waitUntil: 'domcontentloaded' });
  await expect(name).toHaveText('Ben');
  await expect(name).toBeVisible();
  await page.getByTestId('play').tap();
  await expect(earlyScreen(page)).not.toHaveAttribute('data-state', 'idle');
  await expect(name).toBeVisible();

  await page.evaluate(() => (sessionStorage['pocketwits.player'] = 'mia'));
  await page.reload({ waitUntil: 'domcontentloaded' });
  await expect(name).toBeHidden();
});

test('an early Play sends for the guide, which shows without the other late screens @long', async ({
  page,
}) => {
  const release = await openWithoutScripts(page, '/smartipants');
  const needed = await page
    .locator('#preflight')
    .evaluate(({ content }: HTMLTemplateElement) =>
      [...content.querySelectorAll('link')].map((link) => link.getAttribute('href')),
    );
  expect(needed.length).toBeGreaterThan(0);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.getByTestId('play').tap();
  await expect.poll(() => asked).toEqual(expect.arrayContaining(needed));

  await page.route('**/lazy.*.css', () => {});
  release();
  await expect(earlyScreen(page)).toHaveCount(0);
  await button(page, 'Skip the guide').tap();
  await expect(button(page, 'Skip the guide')).toHaveCount(0);
});

test('scripts that cannot load give a message and a retry @long', async ({ browser, baseURL }) => {
  // Not the fixture's page, on which the import that fails would fail the test.
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  for (const lost of [SCRIPTS, '**/nodes/*.js', /nodes\/[2-9]/]) {
    await page.route(lost, (route) => route.abort());
    await page.goto('/calculete');
    await expect(page.getByRole('heading', { name: 'This page did not load' })).toBeVisible();
    await page.unroute(lost);
    await page.getByText('Try again', { exact: true }).tap();
    await awaitStartView(page);
  }
  await page.close();
});
