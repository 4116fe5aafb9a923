// An installed app that was never updated keeps working on today's server.
import { expect, test, type Page } from '@playwright/test';
import { rmSync } from 'node:fs';
import { dailyDeal } from '../../src/lib/games/daily';
import { raceBot } from '../../src/lib/games/math-race/rules/bot';
import { mathRace } from '../../src/lib/games/math-race/rules/v1';
import { mathRaceV2 } from '../../src/lib/games/math-race/rules/v2';
import { encode } from '../../src/lib/play/sharing/code';
import { calculeteRecord, playedRecord } from '../../src/testing/records';
import { tempFolder } from '../../src/testing/server-env';
import type { ServerProcess } from '../../src/testing/server-process';
import { playCalculete } from '../support/calculete';
import { rightAnswer, typeNumber } from '../support/math-race';
import { button, installApp, openGame, topFive } from '../support/play';
import { createRoom, endGame, openLobby, podium, seats } from '../support/rooms';
import {
  closeDevices,
  newDevice,
  PASSWORD,
  request,
  rowsOnDevice,
  runsRelease,
  startRelease,
  startToday,
  submitLogin,
} from './support';

let server: ServerProcess;
let oldApp: Page;
let errors: string[];

test.beforeEach(async ({ browser }) => {
  errors = [];
  server = await startRelease(tempFolder());
  // An update takes over once no page is open, so this one stays.
  const anchor = await newDevice(browser, server.url, errors);
  await installApp(anchor);
  await anchor.goto('/icons/icon.svg');
  oldApp = await anchor.context().newPage();
  await oldApp.addLocatorHandler(button(oldApp, 'Dismiss'), (dismiss) => dismiss.tap());
  await server.stop();
  server = await startToday(server);
});

test.afterEach(async ({ browser }) => {
  const stayedOld = await runsRelease(oldApp);
  await closeDevices(browser);
  await server.stop();
  rmSync(server.dataDir, { recursive: true, force: true, maxRetries: 3 });
  expect({ stayedOld, errors }).toEqual({ stayedOld: true, errors: [] });
});

const boardRows = (page: Page) => page.getByTestId('leaderboard').getByRole('listitem');

test('the released app logs in, syncs both ways and follows a board', async ({ browser }) => {
  await request(server, '/api/account/sign-up', { name: 'Mia', password: PASSWORD });
  await submitLogin(oldApp, 'Log in', 'mia');
  await openGame(oldApp, '/calculete');
  await playCalculete(oldApp, 2);
  await oldApp.goto('/leaderboards?board=calculete/classic-easy');
  await expect(boardRows(oldApp)).toHaveText([/Mia.*2 points/]);

  const newApp = await newDevice(browser, server.url, errors);
  await submitLogin(newApp, 'Log in', 'Mia');
  await openGame(newApp, '/calculete');
  await playCalculete(newApp, 4);
  await expect(topFive(newApp)).toHaveText([/^4/, /^2/]);
  await expect(boardRows(oldApp)).toHaveText([/Mia.*4 points/]);
  await oldApp.goto('/calculete');
  await expect(topFive(oldApp)).toHaveText([/^4/, /^2/]);
});

test('the released app carries on beside a sprint, which it cannot replay', async () => {
  const account = { name: 'Mia', password: PASSWORD };
  const { token } = await request(server, '/api/account/sign-up', account);
  const games = [
    playedRecord(mathRaceV2, { level: 'sprint' }, 'sprint', [raceBot(4000, 100)]),
    playedRecord(mathRace, { level: 'medium' }, 'medium', [raceBot(4000, 100)]),
  ];
  await request(server, '/api/games/push', { games }, token);
  await submitLogin(oldApp, 'Log in', 'Mia');
  await expect(oldApp.getByTestId('sync-status')).toHaveText('Synced');

  await openGame(oldApp, '/math-race?level=sprint');
  await expect(oldApp.getByText('That link’s settings do not fit this game')).toBeVisible();
  await expect(topFive(oldApp)).toHaveText([new RegExp(`^${games[1].result.score}`)]);
  await oldApp.goto('/leaderboards?board=math-race/sprint');
  // It shows its first board in place of one that it does not know.
  await expect(oldApp.getByText('Nobody is on this board yet.')).toBeVisible();
  await oldApp.goto('/leaderboards?board=math-race/medium');
  await expect(boardRows(oldApp)).toHaveText([/Mia/]);
  await oldApp.goto('/progress');
  await expect(oldApp.getByRole('region', { name: 'Charts' })).toContainText('Math Race');
});

test('the released app’s daily game counts, unless a link opened it late', async () => {
  const account = { name: 'Mia', password: PASSWORD };
  const { token } = await request(server, '/api/account/sign-up', account);
  await oldApp.clock.install({ time: '2026-12-25T12:00' });
  await submitLogin(oldApp, 'Log in', 'Mia');
  for (const code of [encode({ deal: dailyDeal('2026-12-16'), name: '' }), 'daily']) {
    await oldApp.goto('/');
    await oldApp.goto(`/challenge#${code}`);
    await expect(oldApp.getByTestId('play')).toBeEnabled();
    await playCalculete(oldApp, 2);
  }
  const pull = () => request(server, '/api/games/pull', { cursor: 0 }, token);
  await expect.poll(async () => (await pull()).games).toHaveLength(2);
  const boardOf = (day: string) =>
    request(server, `/api/board?id=calculete/classic-medium@1:daily-${day}`);
  expect(await boardOf('2026-12-25')).toMatchObject({ rows: [{ name: 'Mia', score: 2 }] });
  expect(await boardOf('2026-12-16')).toMatchObject({ rows: [] });

  await oldApp.goto('/challenge#daily-2026-12-25');
  await oldApp.getByRole('link', { name: 'Play today’s challenge' }).tap();
  await expect(oldApp.getByRole('heading', { name: 'Calculete, medium' })).toBeVisible();
});

test('a removed game makes the released app neither loop nor bring it back', async () => {
  const account = { name: 'Mia', password: PASSWORD };
  const { token } = await request(server, '/api/account/sign-up', account);
  const [unseen, seen, kept] = [1000, 1500, 3000].map((pace) => calculeteRecord(`s${pace}`, pace));
  const remove = ({ id }) =>
    request(server, '/api/games/marks', { marks: [{ id, revision: 1, replaced: false }] }, token);
  await request(server, '/api/games/push', { games: [unseen, seen, kept] }, token);
  await remove(unseen);
  await submitLogin(oldApp, 'Log in', 'Mia');
  await remove(seen);

  const calls: string[] = [];
  oldApp.on('request', (sent) => calls.push(...(sent.url().match(/\/api\/games\/\w+/) ?? [])));
  await oldApp.clock.install();
  await oldApp.goto('/account');
  await expect.poll(() => calls).toContain('/api/games/pull');
  await oldApp.waitForLoadState('networkidle');
  await oldApp.clock.runFor(600_000);
  await expect(oldApp.getByTestId('sync-status')).toHaveText('Synced');
  expect(calls).toEqual(['/api/games/pull']);
  const { games } = await request(server, '/api/games/pull', { cursor: 0 }, token);
  expect(games).toEqual([kept]);
});

test('the released app and today’s race in each other’s rooms', async ({ browser }) => {
  await submitLogin(oldApp, 'Create account', 'Olly');
  const newApp = await newDevice(browser, server.url, errors);
  await request(server, '/api/account/sign-up', { name: 'Nina', password: PASSWORD });
  await submitLogin(newApp, 'Log in', 'Nina');

  for (const [creator, joiner, places] of [
    [oldApp, newApp, [/Nina 10/, /Olly 0/]],
    [newApp, oldApp, [/Olly 10/, /Nina 0/]],
  ]) {
    await openLobby(creator);
    await joiner.goto(`/room?id=${await createRoom(creator)}`);
    await expect(seats(creator)).toHaveCount(2);
    await button(creator, 'Start').tap();
    await expect(joiner.getByTestId('countdown')).toBeVisible();
    await expect(joiner.getByTestId('countdown')).toBeHidden();
    await typeNumber(joiner, await rightAnswer(joiner));
    await expect(joiner.getByTestId('score')).toHaveText('10');
    await endGame(creator);
    for (const page of [creator, joiner]) await expect(podium(page)).toHaveText(places);
  }
  for (const page of [oldApp, newApp]) {
    await expect.poll(() => rowsOnDevice(page, 'records')).toHaveLength(2);
  }
  await expect
    .poll(() => request(server, '/api/leaderboard'))
    .toMatchObject([1, 2].map(() => ({ score: 10, gamesPlayed: 2 })));
});
