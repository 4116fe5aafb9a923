// Learn and the newer rules beside the release, which knows neither.
import { expect, test } from '@playwright/test';
import { readFileSync, rmSync } from 'node:fs';
import type { GameRecord } from '../../src/lib/engine/record';
import { DAY } from '../../src/lib/stats/days';
import { tempFolder } from '../../src/testing/server-env';
import type { ServerProcess } from '../../src/testing/server-process';
import { playCalculete, workOut } from '../support/calculete';
import { awaitResult, button, installApp, openGame, startGame } from '../support/play';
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

let server: ServerProcess;
test.beforeEach(async () => void (server = await startRelease(tempFolder())));
test.afterEach(async ({ browser }) => {
  await closeDevices(browser);
  await server.stop();
  rmSync(server.dataDir, { recursive: true, force: true, maxRetries: 3 });
});

const rulesOf = ({ game, version }: GameRecord) => `${game} ${version}`;
const idsOf = (games: { id: string }[]) => games.map(({ id }) => id).sort();

/** A pinned game of each version of the rules that the release lacks. */
function newerGames() {
  const released = new Set(releasedGames().map(rulesOf));
  const pinned: GameRecord[] = JSON.parse(
    readFileSync('src/lib/games/fixtures/modes.json', 'utf8'),
  );
  const newer = pinned.filter((record) => !released.has(rulesOf(record)));
  const oneOfEach = new Map(newer.map((record) => [rulesOf(record), record]));
  return [...oneOfEach.values()].map((record, index) => ({ ...record, id: `newer-${index}` }));
}

test('the released app syncs an account with lessons, newer games, a new avatar and a class, and loses none', async ({
  browser,
}) => {
  const errors: string[] = [];
  const page = await newDevice(browser, server.url, errors);
  await installApp(page);
  // An update takes over once no page is open, so this one stays.
  await (await page.context().newPage()).goto('/icons/icon.svg');
  await server.stop();
  server = await startToday(server);

  const login = { name: 'Mia', password: PASSWORD };
  const { token } = await request(server, '/api/account/sign-up', login);
  const onServer = () => request(server, '/api/games/pull', { cursor: 0 }, token);
  const newer = newerGames();
  const [known] = releasedGames();
  expect(newer.map(rulesOf)).toEqual(expect.arrayContaining(['lesson 1', 'calculete 2']));
  await request(server, '/api/games/push', { games: [...newer, known] }, token);
  const profile = { avatar: 'dragon', preferences: { unknownToTheRelease: [1, 2] } };
  await request(server, '/api/account/edit', profile, token);
  const leader = await request(server, '/api/account/sign-up', { ...login, name: 'Teacher' });
  const lead = (call: string, input: object) =>
    request(server, `/api/groups/${call}`, input, leader.token);
  const groupId = (await lead('create', { name: 'Year 4', kind: 'class' })).group.id;
  const { link } = await lead('create-link', { groupId, kind: 'member' });
  await request(server, '/api/groups/join', { code: link.code }, token);
  const [from, to] = [-2, 2].map((days) => new Date(Date.now() + days * DAY).toJSON().slice(0, 10));
  const work = { kind: 'stages', stages: ['times-6', 'times-7', 'times-8'], minutes: 3, from, to };
  await lead('assign', { groupId, id: 'week', ...work });

  await page.addLocatorHandler(button(page, 'Dismiss'), (dismiss) => dismiss.tap());
  await submitLogin(page, 'Log in', 'Mia');
  expect(idsOf(await rowsOnDevice(page, 'records'))).toEqual([known.id]);
  await openGame(page, '/calculete');
  await playCalculete(page, 2);
  await page.goto('/settings');
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  await expect.poll(async () => (await onServer()).account.preferences.sound).toBe(false);
  await page.goto('/progress');
  await expect(page.getByTestId('games-played')).toHaveText('2');

  // It finds that it lacks some games, asks for them once, and rests.
  const calls: string[] = [];
  await page.goto('/icons/icon.svg');
  page.on('request', (sent) => calls.push(...(sent.url().match(/(?<=\/api\/games\/)\w+/) ?? [])));
  const fetched = page.waitForResponse('**/api/games/fetch');
  await page.goto('/account');
  await fetched;
  await expect(page.getByTestId('sync-status')).toHaveText('Synced');
  await page.clock.runFor(600_000);
  await expect(page.getByTestId('sync-status')).toHaveText('Synced');
  expect(calls).toEqual(['pull', 'ids', 'fetch']);
  expect(await runsRelease(page)).toBe(true);

  const { games, account } = await onServer();
  expect(games).toMatchObject([...newer, known, { game: 'calculete', result: { score: 2 } }]);
  expect(account).toMatchObject(profile);

  await page.removeLocatorHandler(button(page, 'Dismiss'));
  await page.goto('/');
  await updateApp(page);
  await expect.poll(async () => idsOf(await rowsOnDevice(page, 'records'))).toEqual(idsOf(games));
  expect(await rowsOnDevice(page, 'profiles')).toContainEqual(
    expect.objectContaining({ name: 'Mia', avatar: 'dragon' }),
  );
  await expect(page.getByRole('heading', { name: 'Tables 6, 7 and 8' })).toBeVisible();
  expect(errors).toEqual([]);
});

test('what was answered in a race of the release is on today’s fact map', async ({ browser }) => {
  const context = await browser.newContext({ baseURL: server.url, serviceWorkers: 'block' });
  const page = await context.newPage();
  await openGame(page, '/math-race?level=custom&operators=×&tables=7');
  await startGame(page);
  const products = new Set<number>();
  while (products.size < 4) {
    const product = Number(workOut(await page.getByTestId('question').innerText()));
    await page.clock.runFor(1000);
    await page.keyboard.type(String(product));
    // The map begins at 2.
    if (product > 7) products.add(product);
  }
  await page.clock.fastForward(60_000);
  await awaitResult(page);
  await expect.poll(() => rowsOnDevice(page, 'records')).toHaveLength(1);
  await server.stop();
  server = await startToday(server);

  await page.goto('/learn#facts');
  await expect(page.getByTestId('known')).toBeVisible();
  await page.getByRole('radio', { name: 'Times' }).check();
  const learning = page.getByRole('grid').getByRole('button', { name: /^7 × .*: Learning$/ });
  await expect(learning).toHaveCount(4);
  const labels = await learning.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel ?? ''));
  expect(new Set(labels.map(workOut))).toEqual(products);
});
