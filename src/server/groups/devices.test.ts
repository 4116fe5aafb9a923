import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { range } from '../../lib/engine/random';
import { liftWait, logInByPictures, readTiles } from '../../lib/protocol/group-logins';
import * as calls from '../../lib/protocol/groups';
import type { PictureId } from '../../lib/protocol/pictures';
import { deviceCode, invite, makeClass } from '../../testing/groups';
import { addPlayer } from '../../testing/players';
import { startTestServer, type TestServer } from '../../testing/server';
import { picturesOf } from './pictures';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());
afterEach(() => void vi.useRealTimers());

const outcome = (answer: Promise<unknown>) => answer.then(() => 'ok').catch(({ reason }) => reason);

async function classWith(...names: string[]) {
  const { token } = await addPlayer(server);
  const { groupId, pupils } = await makeClass(server, token, names);
  const code = await deviceCode(server, groupId, token);
  const tap = ({ id, pictures }: { id: string; pictures: PictureId[] }) =>
    outcome(server.call(logInByPictures, { code, pupilId: id, pictures }));
  const miss = ({ id, pictures }: calls.Pupil) => tap({ id, pictures: [...pictures].reverse() });
  return { token, groupId, pupils, code, tap, miss };
}

test('a card’s pictures never change, and none repeats', () => {
  expect(picturesOf('0011ABCD2345')).toEqual(['balloon', 'umbrella', 'star', 'house']);
  const secrets = range(1, 500).map((number) => picturesOf(`card ${number}`));
  expect(secrets.filter((secret) => new Set(secret).size !== 4)).toEqual([]);
  expect(new Set(secrets.map(([first]) => first)).size).toBe(12);
});

test('a device’s link shows its pupils’ tiles and nothing else, until it is withdrawn', async () => {
  const { token, groupId, pupils, code, tap } = await classWith('Mia');
  const member = await addPlayer(server);
  await invite(server, { groupId, leaderToken: token }, member.token);
  const body = JSON.stringify({ code });
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(server.url + readTiles.path, { method: 'POST', headers, body });
  expect(await response.json()).toEqual({
    group: { id: groupId, name: 'Year 4', kind: 'class', boards: true },
    pupils: [{ id: pupils[0].id, name: 'Mia', avatar: 'fox' }],
  });
  const outsider = await addPlayer(server);
  expect(await outcome(server.call(calls.joinGroup, { code }, outsider.token))).toBe(
    'unknown-link',
  );

  const { links } = await server.call(calls.readRoster, { id: groupId }, token);
  const [own, members] = ['device', 'member'].map((kind) => links.find((one) => one.kind === kind));
  await server.call(calls.withdrawLink, { groupId, linkId: own.id }, token);
  for (const other of [code, members.code, pupils[0].cardCode, '', "' || kind != '"]) {
    expect(await outcome(server.call(readTiles, { code: other }))).toBe('unknown-link');
  }
  expect(await tap(pupils[0])).toBe('unknown-link');
});

test('pictures log in only their own pupil, on their own group’s device', async () => {
  const { pupils, code, tap, miss, groupId, token } = await classWith('Mia');
  const [{ id: pupilId, pictures }] = pupils;
  const { account } = await server.call(logInByPictures, { code, pupilId, pictures });
  expect(account).toMatchObject({ id: pupilId, name: 'Mia' });
  expect(await miss(pupils[0])).toBe('wrong-pictures');
  expect(await tap((await classWith('Noah')).pupils[0])).toBe('unknown-member');
  const { leaders } = await server.call(calls.readRoster, { id: groupId }, token);
  expect(await tap({ id: leaders[0].id, pictures: picturesOf('') })).toBe('unknown-member');

  const { pupil } = await server.call(calls.renewCard, { groupId, pupilId }, token);
  expect([await tap(pupils[0]), await tap(pupil)]).toEqual(['wrong-pictures', 'ok']);
});

test('five wrong tries make one pupil wait, even sent at once, until a leader lifts it', async () => {
  const { token, groupId, pupils, tap, miss } = await classWith('Mia', 'Noah');
  const [mia, noah] = pupils;
  const tries = await Promise.all(range(1, 8).map(() => miss(mia)));
  expect(tries.filter((reason) => reason === 'wrong-pictures')).toHaveLength(5);
  expect([await tap(mia), await tap(noah)]).toEqual(['too-many-pictures', 'ok']);
  await server.call(liftWait, { groupId, pupilId: mia.id }, token);
  for (let n = 0; n < 6; n++) expect(await tap(mia)).toBe('ok');
});

test('a wait ends after 15 minutes, but the twentieth wrong try waits for the next day', async () => {
  const { pupils, tap, miss } = await classWith('Mia');
  vi.useFakeTimers({ toFake: ['Date'] });
  for (let n = 0; n < 4; n++) {
    for (let n = 0; n < 5; n++) expect(await miss(pupils[0])).toBe('wrong-pictures');
    vi.setSystemTime(Date.now() + 15 * 60_000 + 1);
  }
  expect(await tap(pupils[0])).toBe('too-many-pictures');
  vi.setSystemTime(Date.now() + 23 * 3_600_000);
  expect(await tap(pupils[0])).toBe('ok');
});
