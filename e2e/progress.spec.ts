import type { Page } from '@playwright/test';
import { range } from '../src/lib/engine/random';
import { nBackBot } from '../src/lib/games/smartipants/rules/bot';
import { smartipants } from '../src/lib/games/smartipants/rules/v1';
import { pull, push } from '../src/lib/protocol/sync';
import { calculeteRecord, playedRecord } from '../src/testing/records';
import { SAMPLES } from '../src/testing/samples';
import { clientOf, PASSWORD } from '../src/testing/server-client';
import { expectAccessible } from './support/accessibility';
import { playCalculete } from './support/calculete';
import { plantGames, sampleGame } from './support/history';
import {
  button,
  freezeClock,
  installApp,
  openDetails,
  openGame,
  SCREEN_SIZES,
} from './support/play';
import { startServer } from './support/server';
import { expect, test } from './support/static-test';

const history = (page: Page) => page.getByTestId('history').getByRole('button');
const rowsOf = (page: Page, name: string) =>
  page.getByRole('table', { name, exact: true }).getByRole('row');

const STATS = [
  '2024-03-09 18:02:11,D3B,64,2,3,30,29,0,4,71,57',
  '2024-03-10 09:30:00,D4B,45,2,4,30,36,0,1,50,40',
  '2024-03-10 09:35:00,DC2B,50,4,2,30,24,0,2,0,50',
]
  .map((line) => line + ',0'.repeat(14))
  .join('\r\n');

async function chooseFile(page: Page, text: string) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Import from Brain Workshop').tap();
  await (
    await chooser
  ).setFiles({ name: 'stats.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function openWith(page: Page, records: Parameters<typeof plantGames>[1], url = '/progress') {
  await page.goto(url);
  await expect(page.getByTestId('games-played')).toHaveText('0');
  await plantGames(page, records);
  await page.reload();
  await expect(page.getByTestId('games-played')).toHaveText(String(records.length));
}

function cachedText(page: Page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open('pocketwits');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const reading = opening.result.transaction('cache').objectStore('cache').getAll();
    await new Promise((resolve) => reading.addEventListener('success', resolve));
    opening.result.close();
    return JSON.stringify(reading.result);
  });
}

test('offline, a game shows in the history, the week, the chart and the calendar', async ({
  page,
  context,
}) => {
  await installApp(page);
  await context.setOffline(true);
  await openGame(page, '/calculete');
  await playCalculete(page, 3);
  await page.goto('/progress');

  await expect(history(page)).toHaveText([/Calculete\s+Today .* Easy\s+3\s+points/]);
  await expect(rowsOf(page, 'Score').last()).toContainText('personal best: 3');
  await expect(page.getByTestId('streak')).toHaveText('1');
  await expect(page.locator('[aria-current=date]')).toContainText('1 game');
  const week = page.getByTestId('week');
  await expect(week).toContainText(/100%\s*right.*Every sum right\s*3 of 3 answers right/s);
  await expect(week.getByRole('img', { name: '1 day played' })).toBeVisible();
  await week.getByRole('link', { name: 'Fact map' }).tap();
  await expect(page).toHaveURL(/\/learn#facts$/);
});

test('games filter by game and setting, and fit every screen', async ({ page }) => {
  const records = [
    calculeteRecord('a'),
    sampleGame('calculete', 'b', {}, 1),
    sampleGame('smartipants', 'c'),
  ];
  await openWith(page, records);
  await page.getByText('Where is the file?').tap();
  await expect(page.getByRole('definition').filter({ hasText: /brain ?workshop/i })).toHaveText([
    '%APPDATA%\\Brain Workshop\\data',
    '~/Library/Application Support/Brain Workshop/data',
    '~/.brainworkshop/data',
  ]);

  await page.getByRole('radio', { name: 'Calculete' }).check();
  await expect(history(page)).toHaveCount(2);
  await page.getByLabel('Setting').selectOption({ label: 'Hard' });
  await expect(history(page)).toHaveText([/Hard/]);
  await expect(rowsOf(page, 'Score').last().getByRole('cell').first()).toHaveText(
    `${records[1].result.score}`,
  );

  await page.getByRole('radio', { name: 'Smartipants' }).check();
  await expectAccessible(page);
  for (const size of SCREEN_SIZES) {
    await page.setViewportSize(size);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
  }
});

test('every game opens round by round and can be watched again, which changes nothing @long', async ({
  page,
}) => {
  const games = [
    ...Object.keys(SAMPLES).map((game) => [game, 0] as const),
    ['numbernauts', 3] as const,
  ];
  const records = games.map(([game, settings], index) =>
    sampleGame(game, 'a', { startedAt: Date.now() - index * 1000 }, settings),
  );
  await page.clock.install();
  await openWith(page, records);
  await button(page, 'Show more').tap();
  const before = await history(page).allInnerTexts();

  for (const [index, { result, duration }] of records.entries()) {
    await history(page).nth(index).tap();
    await page.getByText('Round by round').tap();
    await expect(page.getByTestId('rounds').getByRole('listitem')).toHaveCount(
      result.rounds.length,
    );
    if (index === 0) await expectAccessible(page);
    await button(page, 'Watch again').tap();
    await expect(page.getByTestId('replay')).toContainText('Replay');
    await page.keyboard.press('1');
    await page.clock.fastForward(duration);
    await expect(page.getByTestId('replay')).toContainText('The end');
    if (index === 0) await expectAccessible(page);
    if (index === 0) await expect(page.getByTestId('score')).toHaveText(`${result.score}`);
    await page.goBack();
    await button(page, 'Close').tap();
  }
  await page.reload();
  await button(page, 'Show more').tap();
  expect(await history(page).allInnerTexts()).toEqual(before);
});

test('a replay pauses, seeks and runs at double speed, by touch and by keyboard', async ({
  page,
}) => {
  const record = calculeteRecord('a');
  await page.clock.install();
  await openWith(page, [record]);
  await history(page).tap();
  await expect(button(page, 'Watch again')).toBeVisible();
  await freezeClock(page);
  await button(page, 'Watch again').tap();
  const position = page.getByTestId('replay');
  await expect(position).toHaveText('Replay · 0:00 of 1:00');

  await button(page, 'Pause').tap();
  await page.clock.fastForward(9000);
  await page.getByRole('slider').fill('30000');
  await expect(position).toHaveText('Paused · 0:30 of 1:00');
  const pointsSoFar = record.result.rounds.filter(({ at, right }) => right && at <= 30_000).length;
  await expect(page.getByTestId('score')).toHaveText(`${pointsSoFar}`);

  for (const key of ['ArrowLeft', 'f', 'Space']) await page.keyboard.press(key);
  await page.clock.fastForward(4000);
  await expect(position).toHaveText('Replay · 0:33 of 1:00');
  await expect(page.getByTestId('timer')).toHaveText('27');
  await button(page, '2×, double speed').tap();
  await page.clock.fastForward(4000);
  await expect(position).toHaveText('Replay · 0:37 of 1:00');

  await page.keyboard.press('End');
  await button(page, 'From the start').tap();
  await expect(page.getByTestId('score')).toHaveText('0');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Watch again')).toBeVisible();
});

test('an import has a preview, reports what it leaves out, and adds nothing the second time', async ({
  page,
}) => {
  await page.goto('/progress');
  await expect(page.getByTestId('games-played')).toHaveText('0');
  await expect(page.getByText('Brain Workshop')).toHaveCount(0);
  await button(page, 'Bring games from another app').tap();
  await expect(page.getByRole('region', { name: 'Import from Brain Workshop' })).toBeFocused();
  await page.goto('/progress?import');
  await expect(button(page, 'Import from Brain Workshop')).toBeInViewport();
  await chooseFile(page, STATS);
  const preview = page.getByRole('dialog');
  await expect(preview).toContainText('2 new games, from 9 Mar 2024 to 10 Mar 2024.');
  await expect(preview).toContainText('1 game of a kind that Smartipants does not have: mode 4.');
  await expect(page.getByTestId('games-played')).toHaveText('0');
  await button(page, 'Import 2 games').tap();

  await expect(history(page)).toHaveText([/imported.*n 4\s+at 45%/s, /imported.*n 3\s+at 64%/s]);
  await expect(rowsOf(page, 'Accuracy')).toHaveText([
    /When\s*Position\s*Audio/,
    /9 Mar 2024, 18:02\s*71%\s*57%\s*imported/,
    /10 Mar 2024, 09:30\s*50%\s*40%\s*imported/,
  ]);
  await history(page).first().tap();
  await openDetails(page);
  await expect(preview).toContainText('Imported games are not ranked.');
  await expect(button(page, 'Watch again')).toBeHidden();
  await page.keyboard.press('Escape');

  await chooseFile(
    page,
    STATS.replace(/2024-03-(\d\d) (\d\d:\d\d):\d\d/g, '$1/03/2024 $2').replaceAll(',', ';'),
  );
  await button(page, 'The day').tap();
  await expect(preview).toContainText('Nothing new. You already have 2 games of this file.');
  await button(page, 'Close').tap();
  await chooseFile(page, 'Dear diary');
  await expect(page.getByRole('alert')).toContainText('No line of this file starts with a date');
});

test('with a server: everyone’s results per cue, kept for offline, and imported games sync @long', async ({
  page,
  context,
}) => {
  const server = await startServer();
  try {
    const client = clientOf(server.url);
    const settings = SAMPLES.smartipants.settings[0];
    const nBack = (seed: string, skill: number) =>
      playedRecord(smartipants, settings, seed, [nBackBot(skill)]);
    const join = async (name: string, skill: number) => {
      const { token } = await client.signUp(name);
      await client.call(push, { games: [nBack(name, skill)] }, token);
      return token;
    };
    const token = await join('ada', 100);
    await installApp(page, `${server.url}/account`);
    await page.getByLabel('Username').fill('ada');
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await button(page, 'Log in').tap();
    await expect(page).toHaveURL(/\/lobby$/);
    await page.goto(`${server.url}/progress`);
    const everyone = page.getByRole('region', { name: 'Everyone else' });
    await expect(history(page)).toHaveCount(1);
    await expect(everyone).toContainText('Too few players to compare: 1 so far, and it takes 5.');

    await Promise.all(range(1, 4).map((player) => join(`player${player}`, 50)));
    await page.reload();
    const places = ['Accuracy', 'Colour', 'Audio'].map(
      (name) => `${name} 100%, ahead of 4 players`,
    );
    await expect(everyone.locator('figcaption')).toHaveText(places);
    // The page shows an answer before it has stored its copy.
    await expect.poll(() => cachedText(page)).toContain('"players":5');
    await context.setOffline(true);
    await page.reload();
    await expect(everyone.locator('figcaption')).toHaveText(places);
    await expect(everyone).toContainText('As it stood a moment ago.');
    await expectAccessible(page);

    await context.setOffline(false);
    await chooseFile(page, STATS);
    await button(page, 'Import 2 games').tap();
    const stored = async () =>
      JSON.stringify(await client.call(pull, { cursor: 0 }, token)).match(/"imported"/g);
    await expect.poll(stored).toHaveLength(2);
  } finally {
    await server.stop();
  }
});
