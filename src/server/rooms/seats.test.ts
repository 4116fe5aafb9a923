import { expect, test } from 'vitest';
import { createRoom } from '../../lib/protocol/rooms';
import { RoomFixture, keyOf, namesAt } from '../../testing/rooms';
import type { Racer } from '../../testing/rooms-client';

const fixture = new RoomFixture();
const asApps = true;

test('a seat with no key is taken back by name, but only while it is disconnected', async () => {
  const [ada, ben] = await fixture.race(['Ada', 'Ben']);
  await ben.solve(2);
  const again = fixture.connect(ada.roomId, 'BEN');
  expect(await again.join()).toBe('name-taken');
  expect(await again.send('submit-answer', { answer: ben.rightAnswer })).toBe('not-seated');
  await fixture.drop(ben, ada);
  expect(await again.join()).toBeUndefined();
  expect(again.last('new-problem')).toEqual(ben.last('new-problem'));
  await again.solve();
  expect(again.last('answer-result')).toMatchObject({ username: 'Ben', score: 30 });
});

test('only its key takes a seat back, even from a connection that looks alive', async () => {
  const [ada, ben] = await fixture.race(['Ada', 'Ben'], { asApps });
  const [thief, again] = [fixture.connect(ada.roomId, 'Ben'), fixture.connect(ada.roomId, 'Ben')];
  expect(await again.join({ key: keyOf('Ben') })).toBeUndefined();
  expect(await ben.next('error')).toMatchObject({ code: 'replaced' });
  expect(await ben.send('submit-answer', { answer: 1 })).toBe('not-seated');
  await fixture.drop(again, ada);
  expect(await thief.join()).toBe('name-taken');
  expect(await thief.join({ key: keyOf('Thief') })).toBe('name-taken');
});

test('answers that arrive before the rejoin go to no wrong problem, and none scores twice', async () => {
  const [ada, ben] = await fixture.race(['Ada', 'Ben'], { asApps });
  const first = { answer: ben.rightAnswer, seq: 1, index: 0 };
  await ben.send('submit-answer', first);
  const second = { answer: ben.rightAnswer, seq: 2, index: 1 };
  await fixture.drop(ben, ada);
  await fixture.skip(10_000, [ada]);

  const again = fixture.connect(ada.roomId, 'Ben');
  expect(await again.send('submit-answer', second)).toBe('not-seated');
  await again.join({ key: keyOf('Ben') });
  expect(again.last('game-state')).toMatchObject({ at: 10_000, seq: 1, view: { index: 1 } });
  for (const move of [first, second, second, { ...second, seq: 3 }]) {
    await again.send('submit-answer', move);
  }
  expect(again.all('answer-result')).toMatchObject([{ correct: true, score: 20 }]);
  expect(again.last('game-state')).toMatchObject({ seq: 3, view: { index: 2, mistakes: 0 } });
});

test('the seed stays on the server until the race is over', async () => {
  const [ada] = await fixture.race(['Ada'], { asApps });
  await ada.send('play', { input: 'skip' });
  await fixture.skip(3000, [ada]);
  expect(ada.all('new-problem')).toHaveLength(2);
  const duringRace = JSON.stringify(ada.heard);
  await ada.send('end-game');
  expect(duringRace).not.toContain(ada.last('game-record').record.seed);
});

test('a corrected name keeps its seat, and a seat that stayed empty is not placed', async () => {
  const [ada, typo, gone] = await fixture.gather(['Ada', 'Bne', 'Gone'], { asApps });
  const [ben, robot] = [fixture.connect(ada.roomId, 'Ben'), fixture.connect(ada.roomId, 'Robot')];
  for (const racer of [typo, gone]) await fixture.drop(racer, ada);
  await ben.join({ key: keyOf('Bne') });
  await robot.join();
  expect(namesAt(robot)).toEqual(['Ada', 'Ben', 'Gone', 'Robot']);
  await fixture.start([ada, ben, robot]);
  await ben.solve();
  await ada.send('end-game');
  const placesAt = async (racer: Racer) =>
    (await racer.next('game-over')).players.map(({ username, place }) => `${username} ${place}`);
  expect(await placesAt(ada)).toEqual(['Ben 1', 'Ada 2', 'Robot 2']);
  expect(await placesAt(robot)).toEqual(['Ben 1', 'Ada 2', 'Robot 2', 'Gone 4']);
});

test('before the start, a device hands its seat and its lead to another of its players', async () => {
  const { token } = await fixture.server.signUp('Mia');
  const [tablet] = await fixture.gather(['Mia', 'Cleo'], { asApps, token });
  expect(await tablet.join({ username: 'Cleo', key: keyOf('Sam') })).toBe('name-taken');
  await tablet.join({ username: 'Sam', key: keyOf('Sam') });
  expect(tablet.last('room-update')).toMatchObject({
    room: { creator: 'Sam' },
    players: [{ username: 'Sam', guest: true }, { username: 'Cleo' }],
  });
});

test('a removed player can join again, unless blocked', async () => {
  const [ada, ben] = await fixture.gather(['Ada', 'Ben'], { asApps });
  const key = keyOf('Ben');
  expect(await ben.send('remove-player', { username: 'Ada' })).toBe('forbidden');
  await ada.send('remove-player', { username: 'ben' });
  expect(await ben.next('error')).toMatchObject({ code: 'forbidden' });
  expect(await ben.next('error')).toMatchObject({ code: 'removed' });
  expect(namesAt(ada)).toEqual(['Ada']);
  expect(await ben.join({ key })).toBeUndefined();
  await ada.send('remove-player', { username: 'Ben', block: true });
  await ben.settle();
  expect(await ben.join({ key })).toBe('forbidden');
  expect(await ben.join({ key, username: 'Not Ben' })).toBe('forbidden');
});

test('an app with older rules is asked to update', async () => {
  const [ada] = await fixture.gather(['Ada']);
  const old = fixture.connect(ada.roomId, 'Ben');
  expect(await old.join({ versions: { 'math-race': 0 } })).toBe('needs-update');
  expect(await old.join({ versions: { 'math-race': 1 } })).toBeUndefined();
});

test('a creator with older rules is asked to update too', async () => {
  const { roomId } = await fixture.server.call(createRoom, { username: 'Ada' });
  const old = fixture.connect(roomId, 'Ada');
  expect(await old.join({ versions: { 'math-race': 0 } })).toBe('needs-update');
});
