import type { Page } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { expectAccessible } from './support/accessibility';
import { answerTo } from '../src/lib/games/shared/rules/problem';
import { answerRightly as answerCalculete } from './support/calculete';
import { replacedEnglish, wordsOf } from './support/language';
import { awaitEnding, placeAtTheStart, question, typeAnswer } from './support/lesson';
import { button, installApp, startGame } from './support/play';
import { startStaticHost } from './support/static-host';
import { expect, test } from './support/static-test';

const [ar, de, ja] = ['ar', 'de', 'ja'].map(wordsOf);
const root = (page: Page) => page.locator('html:not([data-awaits-text])');
const choice = (page: Page) => page.getByTestId('language');
const languagesAsked = (paths: string[]) => [
  ...new Set(paths.flatMap((path) => /\/text\/\w+\/+([\w-]+)\.\w+\.json$/.exec(path)?.[1] ?? [])),
];

async function expectNoEnglish(page: Page, language: string) {
  const lines = (await page.locator('body').innerText()).split('\n').map((line) => line.trim());
  const english = replacedEnglish(language);
  expect(lines.filter((line) => english.includes(line))).toEqual([]);
}

/** Holds back every part of a catalogue, until the returned function is called. */
async function holdText(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/text/**', (route) => released.then(() => route.fallback()));
  return release;
}

for (const [locale, language, dir] of [
  ['ar-EG', 'ar', 'rtl'],
  ['ja-JP', 'ja', 'ltr'],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('after one visit, a lesson and a game play offline @long', async ({ page, context }) => {
      const say = wordsOf(language);
      const host = await startStaticHost();
      await page.clock.install();
      await installApp(page, `${host.url}/`);
      expect(languagesAsked(host.requests)).toEqual([language]);
      host.stop();
      await context.setOffline(true);

      await page.goto(`${host.url}/lesson`);
      await expect(root(page)).toHaveAttribute('dir', dir);
      await page.getByRole('button', { name: '2 + 1' }).tap();
      await placeAtTheStart(page);
      await button(page, say('Start')).tap();
      await expect(question(page)).toBeVisible();
      while (await page.locator('[role=progressbar]:not([aria-valuenow="100"])').count()) {
        await page.clock.fastForward(20_000);
        const sum = (await question(page).innerText()).replace(/\p{Cf}/gu, '');
        await typeAnswer(page, answerTo(sum.replace('−', '-').replace('▢', '?')));
      }
      await awaitEnding(page);
      await expectNoEnglish(page, language);

      await page.goto(`${host.url}/calculete`);
      await expect(root(page)).toHaveAttribute('lang', language);
      await expect(page.getByTestId('play')).toHaveText(say('Play'));
      await startGame(page);
      await answerCalculete(page, 2);
      await page.clock.fastForward(60_000);
      await page.clock.resume();
      await expect(button(page, say('Play again'))).toBeVisible();
      await expect(page.getByTestId('score')).toHaveText('2');
      await expectNoEnglish(page, language);
    });
  });
}

test.describe('in an Arabic browser', () => {
  test.use({ locale: 'ar' });

  test('no English shows while the text is on its way @long', async ({ page }) => {
    const release = await holdText(page);
    await page.goto('/calculete', { waitUntil: 'domcontentloaded' });
    await expect(page.locator('html[lang=ar][dir=rtl]')).toBeAttached();
    await expect(page).toHaveTitle('Pocketwits');
    const play = page.getByTestId('play');
    await expect(play).toBeVisible();
    await expect(play).toHaveCSS('font-size', '0px');
    expect((await page.locator('body').innerText()).trim()).toBe('Play');
    release();
    await expect(button(page, ar('Play'))).toBeVisible();
    await expectNoEnglish(page, 'ar');
  });

  test('a screen that loads later waits for its own text @long', async ({ page }) => {
    await page.goto('/privacy');
    await expect(root(page)).toHaveAttribute('lang', 'ar');
    const release = await holdText(page);
    const asked = page.waitForRequest('**/text/**');
    await page.locator('a[href$="/progress"]').first().tap();
    await asked;
    await expectNoEnglish(page, 'ar');
    expect(page.url()).toContain('/privacy');
    release();
    await page.waitForURL('**/progress');
    await expectNoEnglish(page, 'ar');
  });

  test('without its text, a first visit plays in English @long', async ({ page }) => {
    await page.route('**/text/**', (route) => route.abort());
    await page.goto('/calculete');
    await expect(page.locator('html[lang=en][dir=ltr]')).toBeAttached();
    await expect(button(page, 'How to play')).toBeVisible();
    await page.unroute('**/text/**');
    await expect(async () => {
      await page.evaluate(() => dispatchEvent(new Event('online')));
      await expect(button(page, ar('How to play'))).toBeVisible({ timeout: 1000 });
    }).toPass();
  });

  test('an embed takes ?lang=, which no other page does @long', async ({ page }) => {
    for (const [url, play] of [
      ['/embed/calculete?level=medium&lang=ja', ja('Play')],
      ['/embed/calculete?lang=en', 'Play'],
      ['/embed/calculete?lang=xx', ar('Play')],
      ['/calculete?lang=ja', ar('Play')],
    ]) {
      await page.goto(url);
      await expect(root(page).getByTestId('play')).toHaveText(play);
      expect(page.url()).toContain(url);
    }
  });

  test('the manifest and the notice for an old browser are in Arabic @long', async ({ page }) => {
    await page.goto('/calculete');
    await expect(page.locator('link[rel=manifest]')).toHaveAttribute('href', /\.ar\./);
    const manifest = await (await page.request.get('/manifest.ar.webmanifest')).json();
    expect(manifest.shortcuts.map(({ name }) => name)).toContain(ar('Math Race'));

    const notice = page.locator('#too-old');
    const english = await (await page.request.get('/calculete')).text();
    const id = /This browser is too old[^<]+/.exec(english)[0].trim().replace(/\s+/g, ' ');
    await page.addInitScript(() => (CSS.supports = () => false));
    await page.reload();
    await expect(notice).toBeVisible();
    await expect(notice).toHaveText(ar(id));
  });
});

test('each profile has its language, and an update waits until it holds them all @long', async ({
  page,
  context,
}) => {
  const host = await startStaticHost();
  await installApp(page, `${host.url}/settings`);
  expect(host.requests.filter((path) => /\.json$|cyrillic|signs/.test(path))).toEqual([]);
  await choice(page).selectOption({ label: '日本語' });
  await expect(page).toHaveTitle(new RegExp(ja('Settings')));
  await expectNoEnglish(page, 'ja');
  await expectAccessible(page);

  await page.goto(`${host.url}/account`);
  await button(page, ja('Change name')).tap();
  await page.getByRole('dialog').getByRole('textbox').fill('Yui');
  await page.keyboard.press('Enter');
  const chip = page.getByTestId('profile-chip');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto(`${host.url}/`);
  await chip.tap();
  await button(page, ja('New player')).tap();
  await page.getByLabel(ja('Your name')).fill('Leo');
  await page.keyboard.press('Enter');
  await expect(root(page)).toHaveAttribute('lang', 'en');
  await page.goto(`${host.url}/settings`);
  await choice(page).selectOption({ label: 'Deutsch' });
  await expect(root(page)).toHaveAttribute('lang', 'de');

  // The next version has its text at other addresses, and a portal answers for Japanese.
  const folder = `/_app/immutable/text/${readdirSync('build/_app/immutable/text')[0]}`;
  host.edits.set(`${folder}/worker.js`, (script) => script.replace(/text\/\w+\//g, '$&/'));
  host.edits.set('/sw.js', (script) => `${script}// next`);
  host.edits.set(`${folder}//ja.whole.json`, () => '<h1>Log in to the Wi-Fi</h1>');
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((done) => installing.addEventListener('statechange', done));
      return installing.state;
    });
  expect(await update()).toBe('redundant');
  host.edits.delete(`${folder}//ja.whole.json`);
  expect(await update()).toBe('installed');
  await page.reload();
  await expect(page.getByText(de('A new version is ready.'))).toBeVisible();
  expect(languagesAsked(host.requests).sort()).toEqual(['de', 'ja']);

  host.stop();
  await context.setOffline(true);
  await Promise.all([page.waitForEvent('load'), button(page, de('Update')).tap()]);
  await expect(choice(page).locator('option')).not.toHaveCount(1);
  await choice(page).selectOption({ label: 'العربية' });
  await expect(page.getByRole('alert')).toContainText('العربية');
  await expect(choice(page)).toHaveValue('de');
  await page.goto(`${host.url}/`);
  await chip.tap();
  await button(page, 'Yui').tap();
  await expect(root(page)).toHaveAttribute('lang', 'ja');
  await expectNoEnglish(page, 'ja');
});
