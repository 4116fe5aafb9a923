import { expect, test } from 'vitest';
import { createRoom } from '../../lib/protocol/rooms';
import { RoomFixture } from '../../testing/rooms';

const fixture = new RoomFixture({ MAX_LIVE_PLAYERS: '3' });
const create = () => fixture.server.call(createRoom, { username: 'Dev' });

test('past its limit the server refuses new rooms, and keeps the running ones', async () => {
  const [ada, ben] = await fixture.race(['Ada', 'Ben', 'Cleo']);
  await expect(create()).rejects.toMatchObject({ status: 429, code: 'too-many' });
  await ada.solve();
  expect(ada.last('answer-result').score).toBe(10);
  await fixture.drop(ben, ada);
  await expect(create()).resolves.toHaveProperty('roomId');
});

test('a server that is stopping refuses new rooms', async () => {
  await fixture.server.services.drain();
  await expect(create()).rejects.toMatchObject({ status: 503 });
});
