import { expect, test } from 'vitest';
import { createRoom } from '../../lib/protocol/rooms';
import { RoomFixture } from '../../testing/rooms';

const fixture = new RoomFixture();

test('listing a room and seeing the list need an account, and the list is live', async () => {
  const { token } = await fixture.server.signUp('Lister');
  const viewer = fixture.connect('', 'Viewer');
  expect(await viewer.send('watch-lobby', { token: 'none' })).toBe('forbidden');
  await expect(fixture.server.call(createRoom, { username: 'Ada', listed: true })).rejects.toThrow(
    'Log in to list a room.',
  );
  await viewer.send('watch-lobby', { token });
  await fixture.gather(['Private']);
  const [lister] = await fixture.gather(['Lister'], { token, listed: true });
  const rooms = () => viewer.last('lobby-update').rooms;
  const listing = { roomId: lister.roomId, game: 'math-race', creator: 'Lister', players: 1 };
  await expect.poll(rooms, { timeout: 15_000 }).toMatchObject([listing]);
  await lister.send('start-game');
  await expect.poll(rooms, { timeout: 15_000 }).toEqual([]);
});
