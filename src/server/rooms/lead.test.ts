import { expect, test } from 'vitest';
import { createRoom } from '../../lib/protocol/rooms';
import { RoomFixture, keyOf, namesAt, roomOf } from '../../testing/rooms';

const fixture = new RoomFixture();
const asApps = true;

test('after 15 s without the creator, the longest-seated player takes over', async () => {
  const [ada, ben, cleo] = await fixture.gather(['Ada', 'Ben', 'Cleo']);
  await fixture.drop(ada, ben);
  await fixture.skip(14_999, [ben]);
  expect(await ben.send('start-game')).toBe('forbidden');
  await fixture.skip(1, [ben]);
  expect(await cleo.send('start-game')).toBe('forbidden');
  expect(await ben.send('start-game')).toBeUndefined();
});

test('a creator who reloads keeps the lead, and one who leaves hands it over', async () => {
  const [ada, ben] = await fixture.gather(['Ada', 'Ben'], { asApps });
  await fixture.drop(ada, ben);
  await fixture.skip(10_000, [ben]);
  const again = fixture.connect(ada.roomId, 'Ada');
  await again.join({ key: keyOf('Ada') });
  await fixture.skip(10_000, [ben]);
  expect(roomOf(ben).creator).toBe('Ada');
  await again.send('leave-room');
  await ben.settle();
  expect([roomOf(ben).creator, namesAt(ben)]).toEqual(['Ben', ['Ben']]);
});

test('a big screen leads without playing, and gets the lead back when it returns', async () => {
  const [teacher, ada] = await fixture.gather(['Teacher', 'Ada'], { asApps, watching: true });
  teacher.socket.close();
  await expect.poll(() => (fixture.clock.skip(15_000), roomOf(ada).creator)).toBe('Ada');
  const screen = fixture.connect(ada.roomId, 'Teacher');
  await screen.join({ key: keyOf('Teacher') });
  await fixture.start([screen, ada]);
  await ada.solve();
  expect(await screen.send('submit-answer', { answer: 1 })).toBe('not-seated');
  await screen.send('end-game');
  expect((await screen.next('game-over')).players).toMatchObject([{ username: 'Ada', score: 10 }]);
  expect([screen.all('new-problem'), screen.all('game-record')]).toEqual([[], []]);
});

test.each([
  ['a big screen', 'Big screen', true, ['Ben']],
  ['a playing creator', 'Ada', false, ['Ada', 'Ben']],
])('%s who left takes the lead back, in the same role', async (_, name, watching, players) => {
  const key = keyOf('Host');
  const { roomId } = await fixture.server.call(createRoom, { username: name, key, watching });
  const [host, ben] = [fixture.connect(roomId, name), fixture.connect(roomId, 'Ben')];
  await host.join({ key });
  await host.send('leave-room');
  await fixture.skip(10 * 60_000, [host]);
  expect(await ben.join({ key: keyOf('Ben'), username: name })).toBe('name-taken');
  await ben.join({ key: keyOf('Ben') });
  expect(roomOf(ben).creator).toBe('Ben');
  expect(await host.join({ key })).toBeUndefined();
  expect([roomOf(host).creator, namesAt(host)]).toEqual([name, players]);
});

test('the creator’s key leads again in mid-game, under any name, and after a block', async () => {
  const [ada, ben] = await fixture.gather(['Ada', 'Ben'], { asApps });
  await fixture.drop(ada, ben);
  await fixture.skip(15_000, [ben]);
  await ben.send('remove-player', { username: 'Ada', block: true });
  await fixture.start([ben]);
  const again = fixture.connect(ben.roomId, 'Ms Lee');
  expect(await again.join({ key: keyOf('Ada') })).toBeUndefined();
  expect([roomOf(again).creator, namesAt(again)]).toEqual(['Ada', ['Ben']]);
  expect(again.last('game-state').seat).toBeNull();
  await again.send('end-game');
  await again.send('rematch');
  expect(namesAt(again)).toEqual(['Ada', 'Ben']);
});

test('“Big screen” plays only after taking a name', async () => {
  const key = keyOf('Host');
  const request = { username: 'Big screen', key };
  await expect(fixture.server.call(createRoom, request)).rejects.toThrow(
    'A big screen cannot play.',
  );
  const { roomId } = await fixture.server.call(createRoom, { ...request, watching: true });
  const screen = fixture.connect(roomId, 'Big screen');
  await screen.join({ key });
  expect(await screen.send('watch', { watching: false })).toBe('bad-input');
  await screen.join({ key, username: 'Ms Lee' });
  expect(await screen.send('watch', { watching: false })).toBeUndefined();
  expect([roomOf(screen).creator, namesAt(screen)]).toEqual(['Ms Lee', ['Ms Lee']]);
  expect(await fixture.connect(roomId, 'big screen').join({ key: keyOf('Ben') })).toBe('bad-input');
});
