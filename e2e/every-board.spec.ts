import { awaitLogin, boardRows, logIn, submitLogin } from './support/account';
import { playCalculete } from './support/calculete';
import { playCognizance, readCards } from './support/cognizance';
import { playMathRace } from './support/math-race';
import { playNumbernauts } from './support/numbernauts';
import { button, installApp, openGame, startGame, topFive } from './support/play';
import { expect, test } from './support/server-test';
import { playSmartipants } from './support/smartipants';

const GAMES = [
  {
    url: '/calculete?level=starter',
    board: 'calculete/classic-starter',
    shows: '2 points',
    play: (page) => playCalculete(page, 2),
  },
  {
    url: '/numbernauts',
    board: 'numbernauts/classic',
    shows: '20 points',
    play: (page) => playNumbernauts(page, 2),
  },
  {
    url: '/smartipants?cues=image&n=1',
    board: 'smartipants/image-fixed',
    shows: 'n 1',
    play: playSmartipants,
  },
  {
    url: '/math-race?level=hard',
    board: 'math-race/hard',
    shows: '20 points',
    play: (page) => playMathRace(page, 2),
  },
  { url: '/cognizance', board: 'cognizance/basic', shows: 'tries', play: playCognizance },
];

test('a game of each kind, played offline, shows on Home and later reaches its board @long', async ({
  page,
  context,
}) => {
  test.slow();
  await installApp(page);
  await context.setOffline(true);
  for (const { url, play } of GAMES) {
    await openGame(page, url);
    await play(page);
  }
  await page.goto('/');
  await expect(page.getByText(/^Best /)).toHaveCount(5);

  await context.setOffline(false);
  await page.goto('/account');
  await submitLogin(page, 'Create account', 'Allrounder');
  await button(page, 'Yes, add them').tap();
  await button(page, 'I have saved it').tap();
  await awaitLogin(page);
  for (const { board, shows } of GAMES) {
    await page.goto(`/leaderboards?board=${board}`);
    await expect(page.getByLabel('Everyone')).toBeChecked();
    await expect(boardRows(page).filter({ hasText: 'Allrounder' })).toContainText(shows);
  }
});

test('the board beside Cognizance moves when a game arrives, and its row can be played @long', async ({
  page,
  server,
  newDevice,
}) => {
  await Promise.all([server.signUp('Finder'), server.signUp('Watcher')]);
  const watcher = await newDevice();
  await watcher.setViewportSize({ width: 1440, height: 900 });
  await logIn(watcher, 'Watcher');
  await openGame(watcher, '/cognizance?size=easy');
  await watcher.getByTestId('play').tap();
  await expect(watcher.getByRole('complementary', { name: 'Leaderboard' })).toBeVisible();

  await logIn(page, 'Finder');
  await openGame(page, '/cognizance?size=easy');
  await playCognizance(page);
  const layout = await readCards(page);
  await expect(boardRows(watcher).filter({ hasText: 'Finder' })).toBeVisible();

  await watcher.goto('/leaderboards?board=cognizance/easy');
  await boardRows(watcher)
    .filter({ hasText: 'Finder' })
    .getByRole('button', { name: 'Play this game' })
    .tap();
  await expect(watcher.getByRole('heading', { level: 1 })).toHaveText(/Cognizance, easy/i);
  await expect(boardRows(watcher)).toHaveText([/Finder/]);
  await startGame(watcher);
  // Keys reach the game from wherever the focus is.
  const choice = watcher.getByRole('radio', { name: 'This device' });
  await choice.check();
  await choice.press('End');
  await choice.press('Space');
  expect((await readCards(watcher))[5]).toBe(layout[5]);
});

test('a daily game that syncs days later counts by its first attempt @long', async ({
  page,
  context,
  server,
  newDevice,
}) => {
  await server.signUp('Latecomer');
  const christmas = { time: '2026-12-25T12:00' };
  await page.clock.install(christmas);
  await installApp(page);
  await context.setOffline(true);
  await page.goto('/challenge#daily');
  await playCalculete(page, 1);
  await button(page, 'Return to start').tap();
  await playCalculete(page, 3);

  await page.clock.setSystemTime('2026-12-28T12:00');
  await context.setOffline(false);
  await page.goto('/account');
  await submitLogin(page, 'Log in', 'Latecomer');
  await button(page, 'Yes, add them').tap();
  await awaitLogin(page);
  await page.goto('/calculete?level=medium');
  await expect(page.getByText('Your five best games will show here.')).toBeVisible();
  await expect(topFive(page)).toHaveCount(0);

  const other = await newDevice();
  await other.clock.install(christmas);
  await other.goto('/challenge#daily');
  await expect(boardRows(other)).toHaveText([/Latecomer.*1 point/]);
});
