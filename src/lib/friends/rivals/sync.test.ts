import { afterAll, beforeAll, expect, test } from 'vitest';
import { Friend, QUICK, SLOW, twoRivals } from '../../../testing/rivals';
import { startTestServer, type TestServer } from '../../../testing/server';
import { range } from '../../engine/random';
import type { AccountSession } from '../../protocol/account';
import { APP_PUSH_GAMES, fetchGames, listIds, pull, push } from '../../protocol/sync';
import { addGames } from '../../storage/games';
import { declineGuestGames } from '../../sync/engine/guest-games';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

async function sync(...friends: Friend[]): Promise<void> {
  for (const { device } of friends) {
    expect(await device.syncer.sync()).toEqual([]);
    expect(await device.status()).toBe('Synced');
  }
}

async function secondDevice(session: AccountSession): Promise<Friend> {
  const friend = await Friend.named('Guest', server.url);
  await friend.device.logIn(session);
  await sync(friend);
  return friend;
}

test('a guest who signs up keeps the rivalry, and goes on with it on another device', async () => {
  const { ada, ben, link } = await twoRivals(server.url);
  const session = await server.signUp('Adalyn');
  await ada.device.logIn(session);
  await sync(ada);

  const laptop = await secondDevice(session);
  expect(await laptop.open(link)).toBe('player');
  expect(await ada.open(link)).toBe('player');
  await ben.open(await laptop.takeTurn(SLOW));
  await sync(laptop, ada);
  expect(await ada.list()).toEqual(['Ben 1–1, their turn']);
  expect(await ben.list()).toEqual(['Adalyn 1–1, my turn']);
  expect((await ada.rivalry()).report).toEqual((await laptop.rivalry()).report);

  for (const id of await ada.device.ids()) await ada.repositories.deleteGame(ada.id, id);
  await sync(ada, laptop);
  expect(await laptop.device.ids()).toEqual([]);
  expect(await laptop.list()).toEqual(['Ben 1–1, their turn']);

  ada.device.requests.length = 0;
  await sync(ada);
  expect(ada.device.requests).toEqual(['/api/games/pull']);
});

test('a rivalry stays with the guest when the account’s player declines the games', async () => {
  const { ada, link } = await twoRivals(server.url);
  await ada.open(link);
  const [guest, session] = [ada.id, await server.signUp('Parent')];
  await declineGuestGames(ada.device.db, guest, session.account);
  await ada.device.logIn(session, false);
  await sync(ada);
  expect((await server.call(listIds, {}, session.token)).ids).toEqual([]);
  expect(await ada.open(link)).toMatchObject({ id: guest });
});

test('more rival records than one push takes all go up', async () => {
  const { ben } = await twoRivals(server.url);
  const session = await server.signUp('Benny');
  await ben.device.logIn(session);
  const [record] = await ben.repositories.rivalRecords(ben.id);
  const copies = range(0, APP_PUSH_GAMES).map((n) => ({ ...record, id: `rival-copy${n}` }));
  await addGames(ben.device.db, ben.id, copies, 'device');
  await sync(ben);
  const other = await secondDevice(session);
  expect(await other.repositories.rivalRecords(other.id)).toEqual(
    await ben.repositories.rivalRecords(ben.id),
  );
});

test('a program that does not ask for rival records is sent only games', async () => {
  const { ben } = await twoRivals(server.url);
  const session = await server.signUp('Benjamin');
  await ben.device.logIn(session);
  await sync(ben);
  const { ids } = await server.call(listIds, {}, session.token);
  const answers = [
    await server.call(pull, { cursor: 0 }, session.token),
    await server.call(fetchGames, { ids }, session.token),
  ];
  expect(ids).toHaveLength(7);
  for (const { games } of answers) expect(games.map(({ format }) => format)).toEqual([1, 1]);
});

test('the server refuses a rival record with free text, and lets a newer kind wait', async () => {
  const ada = await Friend.named('Ada');
  await ada.challenge(QUICK);
  const [key] = await ada.repositories.rivalRecords(ada.id);
  const games = [
    key,
    { ...key, id: 'rival-note', note: 'hello' },
    { ...key, id: 'rival-newer', rivalry: 'truce' },
  ];
  const { token } = await server.signUp('Careful');
  expect(await server.call(push, { games }, token)).toMatchObject({
    stored: [key.id],
    refused: [{ id: 'rival-note' }],
    waiting: ['rival-newer'],
  });
});
