import { expect, test } from 'vitest';
import { RoomFixture, keyOf, namesAt, roomOf } from '../../testing/rooms';

const fixture = new RoomFixture();
const asApps = true;

test('an app’s room keeps its code while its leader is in it, and for a minute more', async () => {
  const [ada, ben] = await fixture.race(['Ada', 'Ben'], { asApps });
  await ada.send('end-game');
  await fixture.drop(ben, ada);
  await fixture.skip(29 * 60_000, [ada]);
  const [woken, late] = [fixture.connect(ada.roomId, 'Ben'), fixture.connect(ada.roomId, 'Olly')];
  expect(await woken.join({ key: keyOf('Ben') })).toBeUndefined();
  await ada.send('rematch');
  expect(await late.join({ key: keyOf('Olly') })).toBeUndefined();

  await fixture.start([ada, woken, late]);
  await ada.send('end-game');
  for (const racer of [woken, late, ada]) await racer.send('leave-room');
  await fixture.skip(59_999, [ada]);
  expect(await late.join({ username: 'Zed' })).toBe('already-started');
  await fixture.skip(1, [ada]);
  expect(await ada.join({ key: keyOf('Ada') })).toBe('not-found');
});

test('a screen that missed the end gets the result after a rematch, and a stranger does not', async () => {
  const [screen, ada] = await fixture.race(['Teacher', 'Ada'], { asApps, watching: true });
  await ada.solve();
  await fixture.drop(screen, ada);
  await fixture.skip(60_000, [ada]);
  await ada.send('rematch');
  const [again, olly] = [
    fixture.connect(ada.roomId, 'Teacher'),
    fixture.connect(ada.roomId, 'Olly'),
  ];
  await again.join({ key: keyOf('Teacher') });
  await olly.join({ key: keyOf('Olly') });
  expect(again.last('game-result')).toMatchObject({
    hosts: ['Teacher', 'Ada'],
    players: [{ username: 'Ada', score: 10, place: 1 }],
  });
  expect(olly.all('game-result')).toEqual([]);
});

test('three rematches at once make one room with all three, which outlives the minute', async () => {
  const racers = await fixture.race(['Ada', 'Ben', 'Cleo'], { asApps });
  await racers[1].solve();
  await racers[0].send('end-game');
  await Promise.all(racers.map((racer) => racer.send('rematch')));
  await fixture.skip(61_000, racers);
  for (const racer of racers) {
    expect(roomOf(racer)).toMatchObject({ roomId: racer.roomId, phase: 'waiting' });
    expect(racer.last('room-update').players.map(({ score }) => score)).toEqual([0, 0, 0]);
  }
  await fixture.start(racers);
  expect(racers[2].all('game-start')).toHaveLength(2);
});

test('a rematch after the idle limit moves those still connected to one new room', async () => {
  const [ada, ben, cleo, dev] = await fixture.race(['Ada', 'Ben', 'Cleo', 'Dev'], { asApps });
  await ada.send('end-game');
  await fixture.drop(dev, ada);
  await fixture.skip(30 * 60_000, [ada]);
  expect(await fixture.connect(ada.roomId, 'Dev').join({ key: keyOf('Dev') })).toBe('not-found');

  await Promise.all([ben, cleo].map((racer) => racer.send('rematch')));
  const { roomId } = await ada.next('room-moved');
  expect(roomId).not.toBe(ada.roomId);
  for (const racer of [ada, ben, cleo]) {
    racer.roomId = racer.last('room-moved').roomId;
    await racer.join({ key: keyOf(racer.username) });
  }
  expect(roomOf(cleo)).toMatchObject({ roomId, creator: 'Ada' });
  expect(namesAt(cleo)).toEqual(['Ada', 'Ben', 'Cleo']);
});

test('a player who missed the end gets the game on returning, even after a rematch', async () => {
  const [ada, ben] = await fixture.race(['Ada', 'Ben'], { asApps });
  await ben.solve();
  await fixture.drop(ben, ada);
  await ada.send('end-game');
  await ada.send('rematch');
  const again = fixture.connect(ada.roomId, 'Ben');
  await again.join({ key: keyOf('Ben') });
  expect(again.last('game-record').record.result.score).toBe(10);
});
