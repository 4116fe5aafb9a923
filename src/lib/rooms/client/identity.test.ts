import { expect, test } from 'vitest';
import { FIRST_PROFILE } from '../../storage/profiles/profile';
import { RoomIdentity } from './identity';

/** Mia, who typed her whole name in a room before she became a pupil. */
function pupil(loggedIn: boolean) {
  const profile = { ...FIRST_PROFILE, name: 'Mia B.', alias: 'Brave Otter 25', loggedIn };
  const local = new Map<string, unknown>([[`room-name.${profile.id}`, 'Mia Brown']]);
  const identity = new RoomIdentity({
    player: { profile, token: async () => 'token' },
    readLocal: <T>(key: string) => (local.get(key) ?? null) as T,
    writeLocal: (key, value) => void local.set(key, value),
    swapInTab: () => null,
  });
  const seatAs = (name: string) => identity.occupantFor(identity.requestFor(name)).credentials;
  return { identity, seatAs };
}

test('a pupil who is logged out sends their alias, however they type their name', async () => {
  const { identity, seatAs } = pupil(false);
  expect(identity.suggestedName()).toBe('Mia B.');
  for (const name of ['Mia B.', 'mia', ' Mia Brown']) {
    expect(await seatAs(name)).toMatchObject({ username: 'Brave Otter 25', token: undefined });
  }
});

test('a pupil returns under the alias with their account, and a friend is a guest', async () => {
  const { seatAs } = pupil(true);
  expect(await seatAs('Brave Otter 25')).toMatchObject({ token: 'token' });
  expect(await seatAs('Leo')).toMatchObject({ username: 'Leo', token: undefined });
});
