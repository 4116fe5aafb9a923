import { beforeEach, expect, test } from 'vitest';
import { verify } from '../../../lib/engine/verify';
import { mathRace } from '../../../lib/games/math-race/rules/v1';
import { createRoom } from '../../../lib/protocol/rooms';
import { pull } from '../../../lib/protocol/sync';
import { keyOf, RoomFixture } from '../../../testing/rooms';
import { addFutureVersion, FUTURE_VERSION, futureRace } from '../../../testing/future-version';

const fixture = new RoomFixture();
const OLD_APP = { key: keyOf('Old'), versions: { 'math-race': 1 } };
const NEW_APP = { key: keyOf('New'), versions: { 'math-race': FUTURE_VERSION } };

beforeEach(addFutureVersion);

async function storedGames(token: string) {
  return (await fixture.server.call(pull, { cursor: 0 }, token)).games;
}

test('after a new version, a released mode is played under version 1, and an old app joins', async () => {
  const { token } = await fixture.server.signUp('Ada');
  const [ada] = await fixture.gather(['Ada'], { asApps: true, token, settings: { level: 'hard' } });
  const old = fixture.connect(ada.roomId, 'Old');
  expect(await old.join(OLD_APP)).toBeUndefined();
  expect(old.last('room-update').room?.version).toBe(1);

  await fixture.start([ada, old]);
  await ada.solve(2);
  await old.solve(1);
  await ada.send('end-game');
  await ada.next('game-over');

  const { record } = await old.next('game-record');
  await expect.poll(() => storedGames(token)).toHaveLength(1);
  const records = [...(await storedGames(token)), record];
  expect(records).toMatchObject([20, 10].map((score) => ({ version: 1, result: { score } })));
  expect(records.map((each) => verify(each, [mathRace]).ok)).toEqual([true, true]);
});

test('a room that names no game or settings stays at version 1', async () => {
  const [ada] = await fixture.gather(['Ada'], { asApps: true });
  expect(ada.last('room-update').room).toMatchObject({ game: 'math-race', version: 1 });
});

test.each([
  ['level', { level: 'expert' }],
  ['switch', { level: 'easy', noSkips: true }],
])(
  'a new %s is played under the new version, and only an old app must update',
  async (name, settings) => {
    const { token } = await fixture.server.signUp(name);
    const [host] = await fixture.gather([name], { asApps: true, token, settings });
    const [old, updated] = ['Old', 'New'].map((player) => fixture.connect(host.roomId, player));
    await old.join(OLD_APP);
    expect(old.last('error')).toMatchObject({ code: 'needs-update', reason: 'room-needs-update' });
    expect(await updated.join(NEW_APP)).toBeUndefined();

    await fixture.start([host, updated]);
    await host.solve();
    await host.send('end-game');
    await expect.poll(() => storedGames(token)).toHaveLength(1);
    const [record] = await storedGames(token);
    expect(record).toMatchObject({ version: FUTURE_VERSION, settings, result: { score: 10 } });
    expect(verify(record, [mathRace, futureRace]).ok).toBe(true);

    await host.next('game-over');
    await host.send('rematch');
    expect(host.last('room-update').room).toMatchObject({
      phase: 'waiting',
      version: FUTURE_VERSION,
    });
  },
);

test('settings that no version knows make no room', async () => {
  const creating = fixture.server.call(createRoom, { username: 'Ada', settings: { level: 'x' } });
  await expect(creating).rejects.toMatchObject({ code: 'bad-input', field: 'settings' });
});
