import { expect, onTestFinished, test, vi } from 'vitest';
import { useNotation } from '../../../testing/languages';
import { RoomFixture } from '../../../testing/rooms';
import { testStorage } from '../../../testing/storage';
import { addFutureVersion, FUTURE_VERSION } from '../../../testing/future-version';
import type { GameRecord } from '../../engine/record';
import { verify } from '../../engine/verify';
import type { RaceView } from '../../games/math-race/rules/v1';
import { ALL_RULES } from '../../games/rules';
import { answerTo } from '../../games/shared/rules/problem';
import { digitsIn } from '../../games/shared/ui/digits';
import { notated } from '../../locales/text';
import type { InputOf } from '../../protocol/endpoint';
import { createRoom } from '../../protocol/rooms';
import { FIRST_PROFILE } from '../../storage/profiles/profile';
import { roomErrorText } from '../wording';
import { RoomIdentity } from './identity';
import { ResultSaver } from './result-saver.svelte';
import { RoomClient } from './room-client.svelte';
import { openSocket } from './socket';

const fixture = new RoomFixture();
const { clock } = fixture;
const COUNTDOWN = 3000;

const until = (condition: () => unknown) =>
  vi.waitUntil(condition, { timeout: 10_000, interval: 5 });

/** A device with one tab. `open` loads a room's page in it. */
async function device(name: string) {
  const { storage, repositories } = await testStorage();
  const [local, tab] = [new Map<string, unknown>(), new Map<string, string>()];
  const player = { profile: FIRST_PROFILE, token: async () => undefined };
  const noteReceived = vi.fn();

  const loadIdentity = () =>
    new RoomIdentity({
      player,
      readLocal: <T>(key: string) => (local.get(key) ?? null) as T | null,
      writeLocal: (key, value) => Boolean(local.set(key, value)),
      swapInTab(key, value) {
        const before = tab.get(key) ?? null;
        if (value !== undefined) tab.set(key, value);
        return before;
      },
    });

  function open(roomId: string) {
    const identity = loadIdentity();
    const socket = openSocket(new URL(fixture.server.url));
    const saver = new ResultSaver({
      saveGame: async (id, record) => Boolean(await repositories.saveGame(id, record)),
      storage,
      keepResult: (_profileId, kept) => kept,
      notePending: vi.fn(),
      noteReceived,
      collectPending: vi.fn(),
    });
    const client = new RoomClient(roomId, { socket, clock, identity, saver });
    onTestFinished(() => client.close());
    client.join(identity.recallSeat(roomId) ?? identity.requestFor(name));
    return { client, socket };
  }

  async function create(creation: Partial<InputOf<typeof createRoom>> = {}) {
    const credentials = await loadIdentity().occupantFor({ name, asGuest: true }).credentials;
    const { roomId } = await fixture.server.call(createRoom, { ...credentials, ...creation });
    const page = open(roomId);
    await until(() => page.client.room);
    return page;
  }

  return { player, repositories, noteReceived, loadIdentity, open, create };
}

async function start(client: RoomClient) {
  client.send('start-game');
  await until(() => client.session);
  clock.skip(COUNTDOWN);
  await until(() => client.session?.phase === 'playing');
}

const viewOf = ({ session }: RoomClient) => session?.view as RaceView;
const answer = (client: RoomClient) => client.session?.send(answerTo(viewOf(client).question));

async function end(client: RoomClient) {
  client.send('end-game');
  await until(() => client.shownResult);
  return client.saver.lastGame?.record as GameRecord;
}

test('a race follows the given clock, and is saved under the profile that took the seat', async () => {
  const ada = await device('Ada');
  const { client } = await ada.create();
  await start(client);
  ada.player.profile = { ...FIRST_PROFILE, id: 'sibling' };
  clock.skip(1500);
  expect(client.session?.now).toBe(1500);
  answer(client);
  await until(() => viewOf(client).score === 10);
  clock.skip(60_000);
  await until(() => client.shownResult);

  const { record, ...saved } = client.saver.lastGame ?? {};
  expect(saved).toEqual({ profileId: 'first', isSaved: true, cameLate: false });
  expect((await ada.repositories.loadRecord('first', record?.id ?? ''))?.result.score).toBe(10);
  expect(client.shownResult?.result.players).toMatchObject([{ username: 'Ada', score: 10 }]);
  expect(ada.noteReceived.mock.calls.map((call) => call[2])).toEqual(
    expect.arrayContaining([{ hasRecord: true }, { hasResult: true }]),
  );
});

test('players with other signs and digits share a race, whose records hold neither', async () => {
  useNotation('de');
  const settings = { level: 'custom', operators: ['×'], tables: [7] };
  const jonas = (await (await device('Jonas')).create({ settings })).client;
  useNotation('ar', true);
  const nour = (await device('نور')).open(jonas.roomId).client;
  await until(() => jonas.players.length === 2);
  await start(jonas);
  await until(() => nour.session?.phase === 'playing');

  const { question } = viewOf(nour);
  expect(notated(question)).toMatch(/^[٠-٩]+ × [٠-٩]+$/);
  nour.session?.send(Number(digitsIn(notated(String(answerTo(question))))));
  await until(() => viewOf(nour).score === 10);
  useNotation('de');
  expect(notated(viewOf(jonas).question)).toBe(question.replace('×', '·'));
  answer(jonas);
  await until(() => viewOf(jonas).score === 10);

  const german = await end(jonas);
  await until(() => nour.saver.lastGame);
  for (const record of [german, nour.saver.lastGame?.record]) {
    expect(record?.result.rounds).toMatchObject([{ subject: question, right: true }]);
    expect(JSON.stringify(record)).not.toMatch(/[٠-٩·]/);
  }
});

test('an answer given without a connection counts once after the return', async () => {
  const { client, socket } = await (await device('Ada')).create();
  await start(client);
  socket.disconnect();
  expect(client.status).toBe('joining');
  answer(client);
  socket.connect();
  await until(() => viewOf(client).score === 10);
  expect((await end(client)).inputs).toHaveLength(1);
});

test('a reload returns to the seat, but only for the same player', async () => {
  const ada = await device('Ada');
  const { client, socket } = await ada.create();
  await start(client);
  answer(client);
  await until(() => viewOf(client).score === 10);
  socket.close();

  expect(ada.loadIdentity().recallSeat(client.roomId)).toMatchObject({ name: 'Ada' });
  const reloaded = ada.open(client.roomId).client;
  await until(() => reloaded.session);
  expect(viewOf(reloaded).score).toBe(10);
  ada.player.profile = { ...FIRST_PROFILE, id: 'sibling' };
  expect(ada.loadIdentity().recallSeat(client.roomId)).toBeNull();
});

test('a latecomer is seated once the room waits again', async () => {
  const { client } = await (await device('Ada')).create();
  await start(client);
  const late = (await device('Ben')).open(client.roomId).client;
  await until(() => late.isLate);
  await end(client);
  client.rematch();
  await until(() => client.room?.phase === 'waiting');
  clock.skip(1000);
  await until(() => late.me);
  expect(late.players.map(({ username }) => username)).toEqual(['Ada', 'Ben']);
});

test('a refusal is worded by its reason, or by its message if the reason is unknown', async () => {
  const { client } = await (await device('Ada')).create();
  const namesake = (await device('Ada')).open(client.roomId).client;
  await until(() => namesake.error);
  const error = { code: 'name-taken', ...namesake.error, message: 'From the server.' } as const;
  expect(namesake.status).toBe('outside');
  expect(roomErrorText(error)).toBe('That name is taken in this room. Choose another.');
  expect(roomErrorText({ ...error, reason: 'newer' })).toBe('From the server.');
});

test.each([
  { level: 'easy', version: 1 },
  { level: 'expert', version: FUTURE_VERSION },
])('after a new version, an $level race is played under version $version', async (row) => {
  addFutureVersion();
  const { client } = await (await device('Ada')).create({ settings: { level: row.level } });
  expect(client.live?.rules.version).toBe(row.version);
  await start(client);
  answer(client);
  const record = await end(client);
  expect(record).toMatchObject({ version: row.version, result: { score: 10 } });
  expect(verify(record, ALL_RULES)).toMatchObject({ ok: true });
});

test('a room of an older server, which names no version, is played under version 1', async () => {
  addFutureVersion();
  const { client, socket } = await (await device('Ada')).create();
  socket.onAny((_event, data?: { room?: { version?: number } }) => delete data?.room?.version);
  await start(client);
  expect(client.room).not.toHaveProperty('version');
  expect(client.live?.rules.version).toBe(1);
});
