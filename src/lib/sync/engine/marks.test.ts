import { afterAll, beforeAll, expect, test } from 'vitest';
import { Device } from '../../../testing/device';
import { calculeteRecord } from '../../../testing/records';
import { startTestServer, type TestServer } from '../../../testing/server';
import type { AccountSession } from '../../protocol/account';
import { readLeaderboard } from '../../protocol/leaderboards';
import { addGames, loadRecord, putGames } from '../../storage/games';
import { gameIds } from '../../storage/profiles/links';
import { firstTry } from '../../storage/rankings';
import { createProfile } from '../../storage/profiles/profiles';
import { deleteGame, moveGame, type Undo } from '../../storage/removal';
import { logOut } from './linking';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const EASY = 'calculete/classic-easy';
const game = (id: string) => calculeteRecord(id, 9000, { id });
const attempt = (seed: string, id: string, startedAt: number) =>
  calculeteRecord(seed, 9000, { id, startedAt, origin: 'challenge' });
const erase = async ({ db, profileId }: Device, id: string) =>
  (await deleteGame(db, profileId, id)) as Undo;
const profileOf = async ({ db }: Device, { account }: AccountSession) =>
  (await db.profiles.get({ accountId: account.id }))?.id ?? '';
const move = async (device: Device, from: AccountSession, to: AccountSession, id: string) => {
  const [source, target] = [await profileOf(device, from), await profileOf(device, to)];
  return (await moveGame(device.db, source, target, id)) as Undo;
};
const idsOf = async (device: Device, player: AccountSession) =>
  gameIds(device.db, await profileOf(device, player));

async function onBoard(seed: string, id = EASY) {
  const { rows } = await server.call(readLeaderboard, { id });
  return rows.filter(({ deal }) => deal.seed === seed).map(({ name }) => name);
}

async function sync(...devices: Device[]) {
  for (const device of devices) expect(await device.syncer.sync()).toEqual([]);
}

async function deviceOf(...players: AccountSession[]) {
  const device = new Device(server.url);
  for (const player of players.toReversed()) await device.logIn(player);
  await sync(device);
  return device;
}

async function expectSettled(...devices: Device[]) {
  for (const device of devices) {
    device.requests.length = 0;
    await sync(device);
    expect(new Set(device.requests)).toEqual(new Set(['/api/games/pull']));
    expect(await device.status()).toBe('Synced');
  }
}

test('a deletion and its undo reach the board, another device and one that never had the game', async () => {
  const ada = await server.signUp('Ada');
  const [phone, tablet] = [await deviceOf(ada), await deviceOf(ada)];
  await phone.play(game('ada'));
  await sync(phone, tablet);
  const undo = await erase(phone, 'ada');
  expect(await phone.status()).toBe('1 game waiting');
  await sync(phone, tablet);
  const laptop = await deviceOf(ada);
  expect([await onBoard('ada'), await tablet.ids(), await laptop.ids()]).toEqual([[], [], []]);
  await expectSettled(phone, tablet, laptop);

  await undo();
  await sync(phone, tablet, laptop);
  expect(await onBoard('ada')).toEqual(['Ada']);
  expect([await tablet.ids(), await laptop.ids()]).toEqual([['ada'], ['ada']]);
  await expectSettled(phone, tablet, laptop);
});

test('an undo while the removal is on its way wins', async () => {
  const device = await deviceOf(await server.signUp('Abe'));
  await device.play(game('abe'));
  const undo = await erase(device, 'abe');
  device.fetch = async (url, init) => {
    device.fetch = fetch;
    await undo();
    return fetch(url, init);
  };
  await sync(device);
  expect([await device.ids(), await onBoard('abe')]).toEqual([['abe'], ['Abe']]);
  await expectSettled(device);
});

test.each([
  ['Bea', 'Bob', 0],
  ['Cat', 'Cal', 1],
])('a moved game keeps its rank, whoever syncs first: %s to %s', async (one, other, late) => {
  const players = [await server.signUp(one), await server.signUp(other)];
  const [from, to, id] = [...players, one.toLowerCase()] as [
    AccountSession,
    AccountSession,
    string,
  ];
  const device = await deviceOf(from, to);
  await device.play(game(id));
  await sync(device);
  await logOut(device.db, await profileOf(device, players[late]));
  await move(device, from, to, id);
  await sync(device);
  await device.logIn(players[late]);
  await sync(device);
  expect(await onBoard(id)).toEqual([other]);

  await move(device, to, from, id);
  await sync(device);
  expect(await onBoard(id)).toEqual([one]);
  await expectSettled(device);
});

test('two devices that move or delete one game, unaware of each other, lose nothing', async () => {
  const [dan, dot] = [await server.signUp('Dan'), await server.signUp('Dot')];
  const [phone, tablet] = [await deviceOf(dan, dot), await deviceOf(dan, dot)];
  await phone.play(game('both-move'), game('both-delete'), game('one-each'));
  await sync(phone, tablet);
  for (const device of [phone, tablet]) {
    await move(device, dan, dot, 'both-move');
    await erase(device, 'both-delete');
  }
  await move(phone, dan, dot, 'one-each');
  await erase(tablet, 'one-each');
  await sync(tablet, phone, tablet);
  for (const device of [phone, tablet]) {
    expect(await idsOf(device, dan)).toEqual([]);
    expect(await idsOf(device, dot)).toEqual(['both-move', 'one-each']);
  }
  await expectSettled(phone, tablet);
});

test('a game moved back by a device that never saw it leave is not lost', async () => {
  const [eli, eva] = [await server.signUp('Eli'), await server.signUp('Eva')];
  const [phone, tablet] = [await deviceOf(eli, eva), await deviceOf(eli, eva)];
  await phone.play(game('eli'));
  await sync(phone, tablet);
  await logOut(tablet.db, tablet.profileId);
  await move(phone, eli, eva, 'eli');
  await sync(phone, tablet);
  await move(tablet, eva, eli, 'eli');
  await tablet.logIn(eli);
  await sync(tablet, phone);
  expect([await idsOf(phone, eli), await idsOf(phone, eva)]).toEqual([['eli'], []]);
  expect(await onBoard('eli')).toEqual(['Eli']);
});

test('a move back that is undone on a device that never saw the game leave does not double it', async () => {
  const [eddy, emma] = [await server.signUp('Eddy'), await server.signUp('Emma')];
  const [phone, tablet] = [await deviceOf(eddy, emma), await deviceOf(eddy, emma)];
  await phone.play(game('eddy'));
  await sync(phone, tablet);
  await logOut(tablet.db, tablet.profileId);
  await move(phone, eddy, emma, 'eddy');
  await sync(phone, tablet);
  await (
    await move(tablet, emma, eddy, 'eddy')
  )();
  await tablet.logIn(eddy);
  await sync(tablet, phone);
  expect([await idsOf(phone, eddy), await idsOf(phone, emma)]).toEqual([[], ['eddy']]);
});

test('a first try that a guest deleted stays spent after a login, on every device', async () => {
  const [fay, board] = [await server.signUp('Fay'), `${EASY}@1:fay`];
  const guest = new Device(server.url);
  await guest.play(attempt('fay', 'one', 1000));
  await erase(guest, 'one');
  await guest.logIn(fay, false);
  await guest.play(attempt('fay', 'two', 2000));
  await sync(guest);
  const phone = await deviceOf(fay);
  expect([await phone.ids(), await onBoard('fay', board)]).toEqual([['two'], []]);
  expect(await firstTry(phone.db, phone.profileId, board)).toBe('removed');
  await expectSettled(guest, phone);
});

test('deleting a second try before either has synced leaves the first on the board', async () => {
  const device = await deviceOf(await server.signUp('Flo'));
  await device.play(attempt('flo', 'one', 1000), attempt('flo', 'two', 2000));
  await erase(device, 'two');
  await sync(device);
  expect(await onBoard('flo', `${EASY}@1:flo`)).toEqual(['Flo']);
});

test('what a guest gave away, or held as an unranked copy, costs whoever logs in nothing', async () => {
  const gil = await server.signUp('Gil');
  const phone = await deviceOf(gil);
  const own = game('gil');
  await phone.play(own);
  await sync(phone);
  const tablet = new Device(server.url);
  await tablet.play(attempt('shared', 'sisters', 1000), { ...own, origin: 'imported' });
  const sister = await createProfile(tablet.db, { name: 'Sister' });
  await moveGame(tablet.db, tablet.profileId, sister.id, 'sisters');
  await erase(tablet, 'gil');
  await tablet.logIn(gil, false);
  await tablet.play(attempt('shared', 'gils', 2000));
  await sync(tablet);
  expect(await tablet.ids()).toEqual(['gil', 'gils']);
  expect(await onBoard('shared', `${EASY}@1:shared`)).toEqual(['Gil']);
  await expectSettled(tablet);
});

test('a move to the wrong player that is undone leaves their own try on the board', async () => {
  const [hal, hex] = [await server.signUp('Hal'), await server.signUp('Hex')];
  const device = await deviceOf(hal, hex);
  const board = `${EASY}@1:hal`;
  await device.play(
    calculeteRecord('hal', 12_000, { id: 'hals', startedAt: 1, origin: 'challenge' }),
  );
  await addGames(device.db, await profileOf(device, hex), [attempt('hal', 'hexs', 2)], 'device');
  await sync(device);
  const undo = await move(device, hal, hex, 'hals');
  await sync(device);
  await undo();
  await sync(device, device);
  expect(await onBoard('hal', board)).toEqual(['Hex', 'Hal']);
  expect(await firstTry(device.db, await profileOf(device, hex), board)).toMatchObject({
    id: 'hexs',
  });
});

test('a removed game that a tab of the first release fetched again goes once more', async () => {
  const device = await deviceOf(await server.signUp('Ida'));
  const record = game('ida');
  await device.play(record);
  await sync(device);
  await erase(device, 'ida');
  await putGames(device.db, device.profileId, [record]);
  await sync(device);
  expect(await device.ids()).toEqual([]);
  await expectSettled(device);
});

test('an original replaces the account’s unranked copy, on the board and on every device', async () => {
  const [jan, original] = [await server.signUp('Jan'), game('jan')];
  const phone = await deviceOf(jan);
  await addGames(phone.db, phone.profileId, [{ ...original, origin: 'imported' }], 'device');
  await sync(phone);
  const tablet = new Device(server.url);
  await tablet.play(original);
  await tablet.logIn(jan);
  await sync(tablet);

  phone.fetch = (url, init) =>
    url.endsWith('fetch') ? Promise.reject(new Error()) : fetch(url, init);
  expect(await phone.syncer.sync()).toHaveLength(1);
  phone.fetch = fetch;
  await sync(phone, phone);
  expect(await loadRecord(phone.db, phone.profileId, 'jan')).toEqual(original);
  expect(await onBoard('jan')).toEqual(['Jan']);
  await expectSettled(phone, tablet);
});

test('a refused game can be deleted, and is refused again after an undo', async () => {
  const device = await deviceOf(await server.signUp('Kay'));
  const honest = game('kay');
  await device.play({ ...honest, result: { ...honest.result, score: 99 } });
  await sync(device);
  const undo = await erase(device, 'kay');
  await sync(device);
  await expectSettled(device);
  await undo();
  await sync(device, device);
  expect([await device.ids(), await device.status()]).toEqual([['kay'], 'Synced, but for 1 game']);
});

test.each([
  ['too-many', 429, /push|marks/, 1, undefined],
  ['account-full', 429, /push|marks/, 0, true],
  ['not-found', 404, /marks/, 0, undefined],
])('uploads wait on %s, and downloads go on', async (code, status, paths, failures, isFull) => {
  const player = await server.signUp(code);
  const [phone, tablet] = [await deviceOf(player), await deviceOf(player)];
  await tablet.play(game(`${code}-old`));
  await sync(tablet, phone);
  await tablet.play(game(`${code}-new`));
  await sync(tablet);
  await erase(phone, `${code}-old`);
  phone.fetch = async (url, init) =>
    paths.test(url) ? Response.json({ code, error: 'Not now.' }, { status }) : fetch(url, init);
  expect(await phone.syncer.sync()).toHaveLength(failures);
  expect(await phone.ids()).toEqual([`${code}-new`]);
  expect((await phone.db.links.get(phone.profileId))?.isFull).toBe(isFull);
  expect(await phone.status()).toContain('1 game');

  phone.fetch = fetch;
  await sync(phone, tablet);
  expect(await tablet.ids()).toEqual([`${code}-new`]);
  await expectSettled(phone);
});
