import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { answerRightly, playCalculete } from './support/calculete';
import {
  awaitResult,
  awaitStartView,
  button,
  installApp,
  openGame,
  startGame,
} from './support/play';
import { startStaticHost } from './support/static-host';
import { expect, test } from './support/static-test';

test('the manifest has all that installing needs, and each of its pictures exists', async ({
  page,
  request,
}) => {
  await page.goto('/');
  const url = await page.locator('link[rel=manifest]').evaluate((link) => link.href);
  const { icons, shortcuts, screenshots, ...rest } = await (await request.get(url)).json();
  expect(rest).toMatchObject({ name: 'Pocketwits', start_url: './', display: 'standalone' });
  expect(icons.filter(({ purpose }) => purpose === 'maskable')).toHaveLength(2);
  expect(shortcuts.map(({ url }) => url)).toEqual(
    expect.arrayContaining(['calculete', 'numbernauts', 'smartipants', 'math-race', 'cognizance']),
  );
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const png = await (await request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('Play works with the preloaded scripts alone, which are what the build measures', async ({
  page,
  request,
}) => {
  const html = await (await request.get('/calculete')).text();
  await page.route('**/*.js', (route) =>
    html.includes(new URL(route.request().url()).pathname) ? route.continue() : undefined,
  );
  await openGame(page, '/calculete');
  await startGame(page);
  await answerRightly(page, 1);
  await expect(page.getByTestId('score')).toHaveText('1');
});

test('the install button asks the browser where it offers that', async ({ page }) => {
  await installApp(page);
  await page.evaluate(() => {
    const prompt = async () => (document.title = 'prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').tap();
  await expect(page).toHaveTitle('prompted');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1' });

  test('the install button gives instructions', async ({ page }) => {
    await page.goto('/');
    await button(page, 'Install').tap();
    await expect(page.getByRole('dialog')).toContainText(/Add to Home Screen.*starts empty/s);
  });
});

test('a browser that is too old gets a plain notice in place of a broken game', async ({
  page,
}) => {
  const notice = page.getByText('This browser is too old for Pocketwits.');
  await page.goto('/calculete');
  await expect(notice).toBeHidden();
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.reload();
  await expect(notice).toBeVisible();
  await expect(page.getByTestId('play')).toBeHidden();
});

test('an update in the very first visit is offered between games, and reloads no game in another tab', async ({
  page,
  context,
}) => {
  const host = await startStaticHost();
  await page.clock.install();
  await installApp(page, `${host.url}/`);
  const playing = await context.newPage();
  await playing.goto(`${host.url}/calculete`);
  await awaitStartView(playing);
  await startGame(playing);
  await answerRightly(playing, 1);

  host.edits.set('/index.html', (html) => html.replace('<body', '<body data-updated'));
  host.edits.set('/sw.js', (script) => script.replace(/(url:"index.html",revision:")/, '$1next'));
  host.requests.length = 0;
  await page.evaluate(() => navigator.serviceWorker.ready.then((worker) => void worker.update()));
  await expect(page.getByText('A new version is ready.')).toBeVisible();
  expect(host.requests.filter((path) => !/^\/(sw\.js|api\/|.*\/worker\.js)/.test(path))).toEqual([
    '/index.html',
  ]);
  const notice = await page.getByRole('complementary', { name: 'Notices' }).boundingBox();
  expect((await page.getByRole('main').boundingBox()).y).toBeGreaterThanOrEqual(notice.height);
  await button(page, 'Update').tap();
  await expect(page.locator('body[data-updated]')).toBeVisible();

  await expect(playing.getByText('A new version is ready.')).toBeHidden();
  await answerRightly(playing, 1);
  await playing.clock.fastForward(60_000);
  await awaitResult(playing);
  await expect(playing.getByTestId('score')).toHaveText('2');
  await expect(playing.getByText('A new version is ready.')).toBeVisible();
  host.stop();
});

test('under a sub-path, on a host that serves only exact file names, it starts offline @long', async ({
  page,
  context,
}) => {
  test.slow();
  const folder = mkdtempSync(join(tmpdir(), 'pocketwits-site-'));
  const env = { ...process.env, BASE_PATH: '/games/wits', BUILD_DIR: folder };
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build/app.ts'], { env });
  const host = await startStaticHost({ folder, base: '/games/wits', cleanUrls: false });

  await installApp(page, `${host.url}/`);
  await page.goto(`${host.url}/account`);
  await expect(page.getByText(/needs? a server/).first()).toBeVisible();
  await page.goto(`${host.url}/lobby`);
  await expect(page.getByText(/needs? a server/).first()).toBeVisible();
  host.stop();
  await context.setOffline(true);
  await openGame(page, `${host.url}/calculete?level=medium`);
  await playCalculete(page, 1);
  await expect(page.getByTestId('score')).toHaveText('1');
  await page.goto(`${host.url}/nowhere`);
  await expect(page.getByRole('heading')).toHaveText('There is no page here');
  rmSync(folder, { recursive: true });
});
