import { afterAll, beforeAll, expect, test } from 'vitest';
import { FUTURE_VERSION } from '../../../testing/future-version';
import { Device } from '../../../testing/device';
import { calculeteRecord } from '../../../testing/records';
import { startTestServer, type TestServer } from '../../../testing/server';
import { PASSWORD } from '../../../testing/server-client';
import { range } from '../../engine/random';
import { changePassword, deleteAccount, readAccount } from '../../protocol/account';
import { fetchGames, listIds } from '../../protocol/sync';
import { addGames } from '../../storage/games';
import { refusedGames } from '../../storage/profiles/links';
import { refusalText } from '../refusals';
import { setAvatar, updatePreferences } from '../../storage/profiles/profiles';
import { topFive } from '../../storage/rankings';
import { logOut } from './linking';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const game = (id: string, fields = {}) => calculeteRecord(id, 9000, { id, ...fields });
const idsOnServer = async (token: string) => (await server.call(listIds, {}, token)).ids.sort();

async function loggedIn(name: string) {
  const session = await server.signUp(name);
  const device = new Device(server.url);
  await device.logIn(session);
  await device.syncer.sync();
  return { device, session, token: session.token };
}

test('three games from before the app was killed sync once each, with their own dates', async () => {
  const { device, session, token } = await loggedIn('Ada');
  const dates = [1_700_000_000_000, 1_700_000_100_000, 1_700_086_400_000];
  await device.play(...dates.map((startedAt, n) => game(`ada-${n}`, { startedAt })));
  device.fetch = () => Promise.reject(new TypeError('offline'));
  expect(await device.syncer.sync()).toMatchObject([{ code: 'no-answer' }]);
  expect(await device.status()).toBe('3 games waiting');
  device.db.close();

  const reopened = new Device(server.url, device.name);
  await reopened.syncer.sync();
  expect(await reopened.status()).toBe('Synced');
  const { games } = await server.call(fetchGames, { ids: await idsOnServer(token) }, token);
  expect(games.map(({ startedAt }) => startedAt)).toEqual(dates);

  const other = new Device(server.url);
  await other.logIn(session);
  await other.syncer.sync();
  expect(await other.ids()).toEqual(['ada-0', 'ada-1', 'ada-2']);
});

test('a sync with nothing new is one request, and a guest makes none', async () => {
  const { device } = await loggedIn('Ben');
  await device.play(game('ben-1'));
  await device.syncer.sync();
  device.requests.length = 0;
  await device.syncer.sync();
  expect(device.requests).toEqual(['/api/games/pull']);

  const guest = new Device(server.url);
  await guest.play(game('guest-1'));
  await guest.syncer.sync();
  expect(guest.requests).toEqual([]);
});

test.each([
  ['Portal', () => new Response('<h1>Welcome to the hotel</h1>')],
  ['Empty', () => Response.json({})],
  ['Half', (body: string) => new Response(body.slice(0, body.length / 2))],
  ['Stranger', (body: string) => Response.json({ ...JSON.parse(body), accountId: 'other' })],
])('an answer that names nothing as stored clears nothing: %s', async (name, spoil) => {
  const { device, token } = await loggedIn(name);
  await device.play(game('one'));
  device.fetch = async (url, init) => spoil(await (await fetch(url, init)).text());
  expect(await device.syncer.sync()).toHaveLength(1);
  expect(await device.status()).toBe('1 game waiting');
  device.fetch = fetch;
  await device.syncer.sync();
  expect([await device.status(), await idsOnServer(token)]).toEqual(['Synced', ['one']]);
});

test('a refused game stays with its reason, a newer one waits, and neither blocks the rest', async () => {
  const { device, token } = await loggedIn('Cleo');
  const honest = game('honest');
  const forged = { ...honest, id: 'forged', result: { ...honest.result, score: 99 } };
  await device.play(forged, { ...honest, id: 'newer', version: FUTURE_VERSION }, honest);
  await device.syncer.sync();
  expect(await idsOnServer(token)).toEqual(['honest']);
  expect(await device.ids()).toEqual(['forged', 'honest', 'newer']);
  expect(await device.status()).toBe('1 game waiting');
  const refused = await refusedGames(device.db, device.profileId);
  expect(refused).toMatchObject([{ id: 'forged', refusal: 'record-wrong-result' }]);
  expect(refusalText(refused[0])).toBe(
    'This score does not follow from the moves that were played.',
  );
});

test('a game that this app lacks the rules of comes after the update, and then ranks', async () => {
  const { device, session } = await loggedIn('Cyd');
  await device.play(game('cyd-1'));
  await device.syncer.sync();
  const older = new Device(server.url);
  await older.logIn(session);
  older.fetch = async (url, init) =>
    new Response((await (await fetch(url, init)).text()).replaceAll('"calculete"', '"chess"'));
  expect(await older.syncer.sync()).toEqual([]);
  older.fetch = fetch;
  await older.syncer.sync();
  const best = await topFive(older.db, older.profileId, 'calculete/classic-easy');
  expect(best).toMatchObject([{ id: 'cyd-1' }]);
});

test('a backlog shows its progress both ways, and passes a proxy with a small limit', async () => {
  const { device, session, token } = await loggedIn('Dov');
  const played = game('dov');
  const games = range(1, 230).map((n) => ({ ...played, id: `dov-${n}` }));
  await addGames(device.db, device.profileId, games, 'device');
  let turnedAway = 0;
  device.fetch = async (url, init) => {
    if (String(init.body).length <= 20 * JSON.stringify(played).length) return fetch(url, init);
    turnedAway += 1;
    return new Response('', { status: 413 });
  };
  expect(await device.syncer.sync()).toEqual([]);
  expect(turnedAway).toBeGreaterThan(0);
  expect(await idsOnServer(token)).toHaveLength(230);
  expect(device.progress.at(-1)).toMatchObject({ direction: 'up', done: 230, total: 230 });

  const other = new Device(server.url);
  await other.logIn(session);
  await other.syncer.sync();
  expect(other.progress).toMatchObject([{ direction: 'down', done: 200, total: 230 }]);
  expect(await other.ids()).toHaveLength(230);
});

test('a mismatch is reconciled by id, in both directions', async () => {
  const { device, session, token } = await loggedIn('Eve');
  const other = new Device(server.url);
  await other.logIn(session);
  await other.play(game('eve-missed'));
  await other.syncer.sync();
  // As after a restored backup: the cursor is past a game that was never seen, and one is lost.
  await addGames(device.db, device.profileId, [game('eve-lost')], 'server');
  await device.db.links.update(device.profileId, { cursor: 1 });

  await device.syncer.sync();
  expect(await device.ids()).toEqual(['eve-lost', 'eve-missed']);
  expect(await idsOnServer(token)).toEqual(['eve-lost', 'eve-missed']);
  device.requests.length = 0;
  await device.syncer.sync();
  expect(device.requests).toEqual(['/api/games/pull']);
});

test('two tabs that sync at once store each game once, and agree with the server', async () => {
  const { device, token } = await loggedIn('Finn');
  const tabs = [device, new Device(server.url, device.name)];
  await Promise.all(tabs.map((tab, n) => tab.play(game(`finn-${n}`))));
  expect(await Promise.all(tabs.map((tab) => tab.syncer.sync()))).toEqual([[], []]);
  expect(await idsOnServer(token)).toEqual(['finn-0', 'finn-1']);

  device.requests.length = 0;
  await device.syncer.sync();
  expect([device.requests, await device.status()]).toEqual([['/api/games/pull'], 'Synced']);
});

test('an expired token stops sync without logging out, and a login uploads everything', async () => {
  const { device, token } = await loggedIn('Gus');
  const change = { currentPassword: PASSWORD, password: 'another one' };
  const renewed = await server.call(changePassword, change, token);
  await device.play(game('gus-1'), game('gus-2'));
  await device.syncer.sync();
  expect(await device.status()).toBe('Log in to sync 2 games');
  expect(await device.db.profiles.toArray()).toMatchObject([{ name: 'Gus', loggedIn: true }]);
  await device.logIn(renewed);
  await device.syncer.sync();
  expect(await idsOnServer(renewed.token)).toEqual(['gus-1', 'gus-2']);
});

test('when the account is gone the games stay, and a new account takes them along', async () => {
  const { device, token } = await loggedIn('Hal');
  await device.play(game('hal-1'));
  await device.syncer.sync();
  await server.call(deleteAccount, { currentPassword: PASSWORD }, token);
  await device.syncer.sync();
  device.requests.length = 0;
  await device.syncer.sync();
  expect([device.requests, await device.ids()]).toEqual([[], ['hal-1']]);

  const anew = await server.signUp('Hal');
  await device.logIn(anew);
  await device.syncer.sync();
  expect(await idsOnServer(anew.token)).toEqual(['hal-1']);
});

test('an answer that arrives after a switch of account reaches neither profile', async () => {
  const { device, session } = await loggedIn('Ivy');
  const [other, jo] = [new Device(server.url), await server.signUp('Jo')];
  await other.logIn(session);
  await other.play(game('ivy-1'));
  await other.syncer.sync();
  device.fetch = async (url, init) => {
    const response = await fetch(url, init);
    await logOut(device.db, device.profileId);
    await device.logIn(jo);
    return response;
  };
  expect(await device.syncer.sync()).toEqual([]);
  expect(await device.db.games.count()).toBe(0);
});

test('on linking the account’s fields win, and later edits merge field by field', async () => {
  const { device: phone, token } = await loggedIn('Kim');
  const tablet = new Device(server.url);
  const profileOn = (device: Device) => device.db.profiles.get(device.profileId);
  await tablet.play();
  await setAvatar(tablet.db, tablet.profileId, 'frog');
  await updatePreferences(tablet.db, tablet.profileId, { sound: false, 'calculete.saved': 'mine' });
  await tablet.logIn({ token, account: await server.call(readAccount, {}, token) });
  expect(await profileOn(tablet)).toMatchObject({ avatar: 'fox', preferences: { sound: true } });

  await updatePreferences(phone.db, phone.profileId, { patterns: true, 'calculete.level': 1 });
  await updatePreferences(tablet.db, tablet.profileId, { feedback: false, 'calculete.level': 2 });
  await setAvatar(phone.db, phone.profileId, 'panda');
  for (const device of [phone, tablet, phone]) await device.syncer.sync();
  for (const device of [phone, tablet]) {
    expect(await profileOn(device)).toMatchObject({
      avatar: 'panda',
      preferences: {
        patterns: true,
        feedback: false,
        'calculete.level': 2,
        'calculete.saved': 'mine',
      },
    });
  }
});

test('a custom game saved under any name reaches another device', async () => {
  const { device, session } = await loggedIn('Kit');
  const saved = { 'calculete.saved.Zoë’s "7 × 8" \\ 🚀': { mode: 'custom' } };
  await updatePreferences(device.db, device.profileId, saved);
  await device.syncer.sync();
  const other = new Device(server.url);
  await other.logIn(session);
  await other.syncer.sync();
  expect((await other.db.profiles.get(other.profileId))?.preferences).toMatchObject(saved);
});

test('an edit made during a sync is not undone by it, and an oversized one blocks nothing', async () => {
  const { device, token } = await loggedIn('Lou');
  const edit = (changes) => updatePreferences(device.db, device.profileId, changes);
  await edit({ 'calculete.level': 1, 'calculete.huge': 'x'.repeat(20_000) });
  device.fetch = async (url, init) => {
    await edit({ 'calculete.level': 2 });
    return fetch(url, init);
  };
  await device.syncer.sync();
  expect((await device.db.profiles.get(device.profileId))?.preferences['calculete.level']).toBe(2);
  device.fetch = fetch;
  await device.syncer.sync();
  expect((await server.call(readAccount, {}, token)).preferences['calculete.level']).toBe(2);
});
