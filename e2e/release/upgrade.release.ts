// What was stored with the release opens whole today.
import { expect, test, type Page } from '@playwright/test';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { memoryBot } from '../../src/lib/games/cognizance/rules/bot';
import { cognizance } from '../../src/lib/games/cognizance/rules/v1';
import { playedRecord } from '../../src/testing/records';
import { Racer } from '../../src/testing/rooms-client';
import { tempFolder } from '../../src/testing/server-env';
import type { ServerProcess } from '../../src/testing/server-process';
import { answerRightly, playCalculete } from '../support/calculete';
import { awaitResult, button, installApp, openGame, startGame, topFive } from '../support/play';
import {
  closeDevices,
  newDevice,
  PASSWORD,
  releasedGames,
  request,
  rowsOnDevice,
  runsRelease,
  startRelease,
  startToday,
  submitLogin,
  updateApp,
} from './support';

const NAMES = ['Émile', 'İpek', 'ipek', 'Аda'];
const BOARDS = ['calculete/classic-easy', 'math-race/medium', 'numbernauts/classic'];

let folder: string;
const servers: ServerProcess[] = [];
test.beforeEach(() => void (folder = tempFolder()));
test.afterEach(async ({ browser }) => {
  await closeDevices(browser);
  await Promise.all(servers.splice(0).map((server) => server.stop()));
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

async function raceOnce(server: ServerProcess, username: string) {
  const { roomId } = await request(server, '/api/rooms/create', { username });
  const racer = new Racer(server.url, roomId, username);
  await racer.join();
  racer.socket.emit('start-game', { roomId });
  await expect.poll(() => racer.last('new-problem')).toBeTruthy();
  await racer.solve(2);
  racer.socket.emit('end-game', { roomId });
  await expect.poll(() => racer.last('game-over')).toBeTruthy();
  racer.socket.close();
}

/** All that the accounts and the public can read. */
async function contentsOf(server: ServerProcess, tokens: string[]) {
  const histories = [];
  for (const token of tokens) {
    const pulled = await request(server, '/api/games/pull', { cursor: 0 }, token);
    const { games, cursor, more, digest, account } = pulled;
    histories.push({ games, cursor, more, digest, account });
  }
  const logins = [];
  for (const name of NAMES) {
    const session = await request(server, '/api/account/log-in', { name, password: PASSWORD });
    logins.push([session.account.id, session.account.name]);
  }
  const boards = await Promise.all(BOARDS.map((id) => request(server, `/api/board?id=${id}`)));
  return { histories, logins, boards, totals: await request(server, '/api/leaderboard') };
}

test('accounts, games, boards and a backup of the release are whole on today’s server', async () => {
  const release = await startRelease(join(folder, 'data'));
  servers.push(release);
  const sessions = [];
  for (const name of NAMES) {
    sessions.push(await request(release, '/api/account/sign-up', { name, password: PASSWORD }));
  }
  const tokens = sessions.map(({ token }) => token);
  await request(release, '/api/games/push', { games: releasedGames() }, tokens[0]);
  await request(release, '/api/account/edit', { preferences: { sound: false } }, tokens[0]);
  await raceOnce(release, 'Robot');
  await expect.poll(() => request(release, '/api/leaderboard')).toMatchObject([{ score: 20 }]);
  const before = await contentsOf(release, tokens);
  expect(before.histories[0].games).toEqual(releasedGames());
  expect(before.boards.map(({ players }) => players)).toEqual([1, 1, 1]);
  const backup = join(folder, 'backup.zip');
  await release.command('backup', backup);
  await release.stop();

  const today = await startToday(release);
  servers.push(today);
  expect(await contentsOf(today, tokens)).toMatchObject(before);
  await today.stop();

  const elsewhere = await startToday({ url: release.url, dataDir: join(folder, 'elsewhere') });
  servers.push(elsewhere);
  await elsewhere.kill('SIGTERM');
  await elsewhere.command('restore', backup);
  await elsewhere.restart();
  await elsewhere.whenUp();
  expect(await contentsOf(elsewhere, tokens)).toMatchObject(before);
  const { recoveryCode } = sessions[1];
  const recovery = { name: NAMES[1], code: recoveryCode, password: 'a new password' };
  const recovered = await request(elsewhere, '/api/account/recover', recovery);
  expect(recovered.account.name).toBe('İpek');
});

test('a score that the release ranked, and that no person made, leaves the board but is kept', async () => {
  const release = await startRelease(join(folder, 'data'));
  servers.push(release);
  const account = { name: 'Flash', password: PASSWORD };
  const { token } = await request(release, '/api/account/sign-up', account);
  const games = [playedRecord(cognizance, { size: 'hard' }, 'seed', [memoryBot(1)])];
  await request(release, '/api/games/push', { games }, token);
  const players = async (server) =>
    (await request(server, '/api/board?id=cognizance/hard')).players;
  expect(await players(release)).toBe(1);
  await release.stop();

  const today = await startToday(release);
  servers.push(today);
  await expect.poll(() => players(today)).toBe(0);
  expect((await request(today, '/api/games/pull', { cursor: 0 }, token)).games).toEqual(games);
});

const storedOn = async (page: Page) => ({
  profiles: await rowsOnDevice(page, 'profiles'),
  records: await rowsOnDevice(page, 'records'),
  outbox: await rowsOnDevice(page, 'outbox'),
  unfinished: await rowsOnDevice(page, 'unfinished'),
});

test('an installed release updates in place, with its login, outbox, paused game, links and export', async ({
  browser,
}) => {
  const errors: string[] = [];
  const release = await startRelease(join(folder, 'data'));
  servers.push(release);
  const page = await newDevice(browser, release.url, errors);
  await installApp(page);
  await openGame(page, '/calculete');
  await playCalculete(page, 3);
  await button(page, 'Challenge').tap();
  const link = await page.getByLabel('Challenge link', { exact: true }).inputValue();
  await submitLogin(page, 'Create account', 'Mia');
  await page.goto('/account');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export everything').tap(),
  ]);

  await release.stop();
  await page.goto('/calculete');
  await playCalculete(page, 5);
  await button(page, 'Return to start').tap();
  await startGame(page);
  await answerRightly(page, 2);
  const question = await page.getByTestId('question').innerText();
  await page.clock.resume();
  await page.keyboard.press('Escape');
  await expect
    .poll(() => rowsOnDevice(page, 'unfinished'))
    .toMatchObject([{ log: { inputs: { length: 2 }, pauses: { length: 1 } } }]);
  await page.goto('/');
  await expect(page.getByTestId('sync-status')).toHaveText('1 game waiting');
  const before = await storedOn(page);

  // The outbox must wait for today's app.
  await page.context().route('**/api/**', (route) => route.abort());
  const today = await startToday(release);
  servers.push(today);
  expect(await runsRelease(page)).toBe(true);
  await updateApp(page);
  await expect(page.getByTestId('sync-status')).toHaveText('1 game waiting');
  expect(await runsRelease(page)).toBe(false);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  expect(await storedOn(page)).toMatchObject(before);

  await page.context().setOffline(true);
  await page.reload();
  await page.getByRole('link', { name: /Calculete Paused/ }).tap();
  await button(page, 'Resume').tap();
  await expect(page.getByTestId('question')).toHaveText(question);
  await page.clock.fastForward(60_000);
  await awaitResult(page);
  await expect(topFive(page)).toHaveText([/^5/, /^3/, /^2/]);

  await page.context().unrouteAll();
  await page.context().setOffline(false);
  await page.goto('/');
  await expect(page.getByTestId('sync-status')).toHaveText('Synced');
  const { rows } = await request(today, '/api/board?id=calculete/classic-easy');
  expect(rows).toMatchObject([{ name: 'Mia', score: 5 }]);

  const other = await newDevice(browser, today.url, errors);
  await other.goto(link);
  await expect(other.getByTestId('side-by-side')).toContainText('3 points');
  await other.goto('/account');
  const [chooser] = await Promise.all([
    other.waitForEvent('filechooser'),
    button(other, 'Import').tap(),
  ]);
  await chooser.setFiles(await download.path());
  await button(other, 'Yes, they are mine').tap();
  await expect
    .poll(() => rowsOnDevice(other, 'records'))
    .toMatchObject([
      { record: before.records.find(({ record }) => record.result.score === 3).record },
    ]);
  expect(errors).toEqual([]);
});
