import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { CLIENT_EVENTS, collectGames, createRoom, joinRoom } from '../../../lib/protocol/rooms';
import { RoomFixture, keyOf } from '../../../testing/rooms';
import { post } from '../../../testing/rooms-client';
import { LARGEST_MESSAGE } from '..';
import { COLLECTIONS_A_MINUTE, ROOMS_IN_TEN_MINUTES, WRONG_CODES_A_MINUTE } from './admission';
import { BURST } from './message-queue';

const fixture = new RoomFixture();
const EVENTS = Object.keys(CLIENT_EVENTS);
const FIELDS = [...Object.values(CLIENT_EVENTS), createRoom.input].flatMap(({ entries }) =>
  Object.keys(entries),
);

/** Limits go by the calendar, not by the server's clock. */
function skipMinutes(minutes: number) {
  vi.setSystemTime(Date.now() + minutes * 60_000);
}

/** Counts all but one of the uses that this address is allowed. */
async function nearlyUseUp(name: string, most: number, minutes: number) {
  for (let used = 1; used < most; used++) {
    await fixture.server.services.limits.take(`${name}:127.0.0.1`, most, minutes * 60_000);
  }
}

/** Anything at all, or an object with the right room and anything in some known fields. */
function payloads(base: object) {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer(), fc.uint8Array());
  const fields = fc.dictionary(fc.constantFrom(...FIELDS), value, { maxKeys: 3 });
  return fc.oneof(
    value,
    fields.map((chosen) => ({ ...base, ...chosen })),
  );
}

test.each(EVENTS)('%s answers a missing, null or mistyped payload with an error', async (event) => {
  const racer = fixture.connect('', 'Ada');
  const bad = [[], [null], [7], ['text'], [[]], [{}], [{ roomId: true, token: 7 }], [() => {}]];
  for (const args of bad) racer.socket.emit(event, ...args);
  await racer.settle();
  const error = {
    code: 'bad-input',
    message: expect.stringMatching(/^[A-Z].* .*\.$/),
    reason: expect.any(String),
  };
  expect(racer.all('error')).toMatchObject(bad.map(() => error));
});

test.each(['math-race', 'numbernauts', 'smartipants'])(
  'no message from a player of %s harms the other',
  async (game) => {
    const [ada, ben] = await fixture.race(['Ada', 'Ben'], { game, asApps: true });
    const seat = { roomId: ada.roomId, username: 'Ben', key: keyOf('Ben') };
    const events = fc.constantFrom(...EVENTS, 'error', '__proto__', 'constructor');
    const property = fc.asyncProperty(events, payloads(seat), async (event, payload) => {
      ben.socket.emit(event, payload);
      await ben.join(seat);
      fixture.clock.skip(120);
    });
    await fc.assert(property, { seed: 5, numRuns: 250 });

    await ada.settle();
    expect(ada.all('error')).toEqual([]);
    expect(ada.last('room-update')).toMatchObject({
      room: { phase: 'playing', creator: 'Ada' },
      players: [{ username: 'Ada', score: 0, connected: true }, { username: 'Ben' }],
    });
    expect(fixture.server.logged.join()).not.toContain('failed');
  },
);

test('no body makes a call fail without a sentence', async () => {
  const paths = fc.constantFrom(createRoom.path, joinRoom.path);
  const bodies = payloads({ roomId: '12345678', username: 'Ada' });
  const property = fc.asyncProperty(paths, bodies, async (path, sent) => {
    const { status, body } = await post(fixture.server.url, path, sent);
    expect([200, 400, 403, 404]).toContain(status);
    expect(body.roomId ?? body.error).toEqual(expect.any(String));
  });
  await fc.assert(property, { seed: 5, numRuns: 200 });
});

test('a flood gets one error, keeps its socket, and holds nobody else up', async () => {
  const [ada, ben] = await fixture.race(['Ada', 'Ben']);
  for (let sent = 0; sent < 5 * BURST; sent++) {
    ben.socket.emit('submit-answer', { roomId: ben.roomId, answer: -1 });
  }
  const floodErrors = () => ben.all('error').filter(({ code }) => code === 'too-many');
  await expect.poll(floodErrors, { timeout: 15_000 }).toHaveLength(1);
  await ada.solve();
  expect(ada.last('answer-result')).toMatchObject({ username: 'Ada', score: 10 });
  expect(ben.socket.connected).toBe(true);
});

test('a message past the size limit costs only its own connection', async () => {
  const [ada] = await fixture.gather(['Ada']);
  const ben = fixture.connect(ada.roomId, 'Ben', { transports: ['websocket'] });
  expect(await ben.join({ username: 'B'.repeat(LARGEST_MESSAGE / 2) })).toBe('bad-input');
  const closed = new Promise((resolve) => ben.socket.on('disconnect', resolve));
  ben.socket.emit('join-room', 'B'.repeat(LARGEST_MESSAGE));
  await closed;
  expect(await ada.send('start-game')).toBeUndefined();
});

test('wrong codes are limited, but a seated player can always return', async () => {
  skipMinutes(1);
  const [ada] = await fixture.gather(['Ada'], { asApps: true });
  const join = (roomId: string) =>
    post(fixture.server.url, joinRoom.path, { roomId, username: 'Ben' });
  await nearlyUseUp('room-codes', WRONG_CODES_A_MINUTE, 1);
  expect((await join('00000000')).status).toBe(404);
  expect([(await join('00000000')).status, (await join(ada.roomId)).status]).toEqual([429, 429]);
  const again = fixture.connect(ada.roomId, 'Ada');
  expect(await again.send('start-game')).toBe('too-many');
  expect(await again.join({ key: keyOf('Ada') })).toBeUndefined();
  skipMinutes(1);
  expect((await join(ada.roomId)).status).toBe(200);
});

test('one address can make only so many rooms, and none of them stays in memory', async () => {
  skipMinutes(10);
  const create = () => post(fixture.server.url, createRoom.path, { username: 'Ada' });
  await nearlyUseUp('rooms', ROOMS_IN_TEN_MINUTES, 10);
  expect((await create()).status).toBe(200);
  expect(await create()).toMatchObject({ status: 429, body: { code: 'too-many' } });
  fixture.clock.skip(31 * 60_000);
  await expect.poll(() => fixture.clock.pending, { timeout: 15_000 }).toBe(0);
});

test('one address can ask for missed games only so often', async () => {
  const ask = () =>
    post(fixture.server.url, collectGames.path, { match: 'none', key: keyOf('Ada') });
  await nearlyUseUp('collect', COLLECTIONS_A_MINUTE, 1);
  expect([(await ask()).status, (await ask()).status]).toEqual([200, 429]);
});

test('a class of 40 behind one address, with typos and rooms of their own, meets no limit', async () => {
  skipMinutes(10);
  const [teacher] = await fixture.gather(['Teacher'], { watching: true });
  const pupils = Array.from({ length: 40 }, (_, n) =>
    fixture.connect(teacher.roomId, `Pupil ${n}`),
  );
  const arrivals = pupils.map(async (pupil) => {
    await fixture.server.call(createRoom, { username: pupil.username });
    for (let typo = 0; typo < 5; typo++) await pupil.join({ roomId: '00000000' });
    return pupil.join();
  });
  expect(await Promise.all(arrivals)).toEqual(Array(40).fill(undefined));
  await fixture.start([teacher]);
  await Promise.all(pupils.map((pupil) => pupil.solve(3)));
  await teacher.send('end-game');
  const { players } = await teacher.next('game-over');
  expect(players.map(({ score }) => score)).toEqual(Array(40).fill(30));
});
