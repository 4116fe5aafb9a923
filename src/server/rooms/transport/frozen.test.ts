import { expect, onTestFinished, test } from 'vitest';
import { createRoom } from '../../../lib/protocol/rooms';
import { RoomFixture, keyOf } from '../../../testing/rooms';
import { readAddress } from '../../pocketbase/source';

const fixture = new RoomFixture();

/** Starts `work`, and lets the server's clock run for `time` once it waits for something. */
async function after<T>(time: number, work: () => Promise<T>): Promise<T> {
  const before = fixture.clock.pending;
  const working = work();
  await expect.poll(() => fixture.clock.pending).toBeGreaterThan(before);
  fixture.clock.skip(time);
  return working;
}

test('with PocketBase frozen, a room takes 3 s, and becomes the account’s afterwards', async () => {
  const { token } = await fixture.server.signUp('Ada');
  const visitor = { username: 'Ada', token, key: keyOf('Ada') };
  const pid = (await readAddress(fixture.server.dataDir))?.pid as number;
  const thaw = () => void process.kill(pid, 'SIGCONT');
  process.kill(pid, 'SIGSTOP');
  onTestFinished(thaw);

  const listing = () => fixture.server.call(createRoom, { ...visitor, listed: true }).catch(String);
  expect(await after(3000, listing)).toContain('Rooms cannot be listed just now.');
  const { roomId } = await after(1500, () => fixture.server.call(createRoom, visitor));
  const ada = fixture.connect(roomId, 'Ada');
  expect(await after(1500, () => ada.join(visitor))).toBeUndefined();
  const seat = () => ada.last('room-update').players[0];
  expect(seat()).toMatchObject({ username: 'Ada', guest: true });

  thaw();
  await expect.poll(seat, { timeout: 15_000 }).toMatchObject({ username: 'Ada', guest: false });
});
