// Pupils who were made after the backup that is restored, each on devices of their own.
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { backUp, restore } from '../../../server/commands/backup';
import { readSettings } from '../../../server/settings';
import { Device } from '../../../testing/device';
import { deviceCode, logInPupil, makeClass } from '../../../testing/groups';
import { addPlayer } from '../../../testing/players';
import { calculeteRecord } from '../../../testing/records';
import { startTestServer, type TestServer } from '../../../testing/server';
import { testEnv } from '../../../testing/server-env';
import { patiently } from '../../../testing/simulation/patiently';
import { systemClock } from '../../engine/clock';
import { findGoneAccounts } from '../../protocol/gone-accounts';
import { readReport } from '../../protocol/group-report';
import { addPupils, exportPupil, readRoster, renewCard } from '../../protocol/groups';
import { deleteGame } from '../../storage/removal';
import { caller } from '../../sync/engine/api';
import { noteGonePupils } from '../../sync/engine/gone-pupils';
import { becomeGroupDevice, stopBeingGroupDevice } from '../../sync/engine/group-device';
import { declineGuestGames, guestGames } from '../../sync/engine/guest-games';
import { logOut } from '../../sync/engine/linking';
import { candidatesIn, formerNameOf, takeIn } from './take-in';

let server: TestServer;
let call: TestServer['call'];
let groupId: string;
const devices: Record<string, Device> = {};

const game = (id: string) => calculeteRecord(id, 9000, { id });
const added = async (name: string) => (await call(addPupils, { groupId, names: [name] })).pupils[0];
const sync = async ({ syncer }: Device) => expect(await syncer.sync()).toEqual([]);
const askWhoIsGone = ({ db }: Device) => noteGonePupils(db, (ids) => call(findGoneAccounts, ids));

async function deviceOf(name: string, ...ids: string[]) {
  const device = new Device(server.url);
  await device.logIn(await logInPupil(server, await added(name)));
  await device.play(...ids.map(game));
  await sync(device);
  return device;
}

async function onServer(name: string) {
  const { pupils } = await call(readRoster, { id: groupId });
  const pupilId = pupils.find((pupil) => pupil.name === name).id;
  const { games } = await call(exportPupil, { groupId, pupilId });
  return (games as { id: string }[]).map(({ id }) => id).sort();
}

async function takeInAll(device: Device) {
  const candidates = await candidatesIn(device.db);
  for (const { profile } of candidates) {
    await takeIn(device.db, call, { groupId, profile, name: profile.name });
  }
  await sync(device);
  return candidates.map(({ profile, games }) => [profile.name, games]);
}

beforeAll(async () => {
  server = await startTestServer();
  const { token } = await addPlayer(server);
  call = (endpoint, input) => server.call(endpoint, input, token);
  ({ groupId } = await makeClass(server, token));
  const [settings, backup] = [readSettings(testEnv(server.dataDir)), join(server.dataDir, 'b.zip')];
  devices.ada = await deviceOf('Ada', 'ada1');
  const code = await deviceCode(server, groupId, token);
  await backUp(settings, backup);

  devices.mia = await deviceOf('Mia', 'mia1', 'mia2', 'unwanted');
  await deleteGame(devices.mia.db, devices.mia.profileId, 'unwanted');
  await sync(devices.mia);
  devices.miaAtHome = await deviceOf('Mia', 'mia3');
  devices.noah = await deviceOf('Noah', 'noah1');
  devices.zoe = await deviceOf('Zoe', 'zoe1');
  await call(renewCard, { groupId, pupilId: (await added('Zoe')).id });
  await sync(devices.zoe);
  devices.shared = await deviceOf('Ivy', 'ivy1');
  await devices.shared.logIn(await logInPupil(server, await added('Omar')));
  await devices.shared.play(game('omar1'));
  await becomeGroupDevice(
    devices.shared.db,
    caller({ url: server.url, fetch, clock: systemClock }),
    code,
  );
  await sync(devices.shared);
  for (const { db, profileId } of [devices.ada, devices.noah]) await logOut(db, profileId);

  await restore(settings, backup);
  const roster = await patiently(() => call(readRoster, { id: groupId }));
  expect(roster.pupils).toMatchObject([{ name: 'Ada' }]);
}, 90_000);
afterAll(() => server.stop());

test('a lost pupil keeps their games, plays on, and is one pupil again on two devices', async () => {
  const { mia, miaAtHome } = devices;
  await mia.play(game('mia4'));
  for (const device of [mia, miaAtHome]) await sync(device);
  expect((await mia.ids()).sort()).toEqual(['mia1', 'mia2', 'mia4']);

  expect(await takeInAll(mia)).toEqual([['Mia', 3]]);
  expect(await takeInAll(miaAtHome)).toEqual([['Mia', 3]]);
  await sync(mia);
  const all = ['mia1', 'mia2', 'mia3', 'mia4'];
  expect(await onServer('Mia')).toEqual(all);
  for (const device of [mia, miaAtHome]) {
    expect([(await device.ids()).sort(), await device.status()]).toEqual([all, 'Synced']);
    expect(await device.db.profiles.count()).toBe(1);
  }
  const { members } = await call(readReport, { id: groupId });
  const asked = members.find(({ name }) => name === 'Mia').days.map((day) => day.asked);
  const rounds = all.flatMap((id) => game(id).result.rounds);
  expect(asked.reduce((sum, count) => sum + count)).toBe(rounds.length);
});

test('a lost pupil who had logged out is taken in, and one whom the backup holds is not', async () => {
  const { ada, noah } = devices;
  for (const device of [ada, noah]) await askWhoIsGone(device);
  expect(await takeInAll(ada)).toEqual([]);
  expect(await takeInAll(noah)).toEqual([['Noah', 1]]);
  expect([await onServer('Ada'), await onServer('Noah')]).toEqual([['ada1'], ['noah1']]);
});

test('a lost pupil whose login had ended brings their games to a new card', async () => {
  const { zoe } = devices;
  const session = await logInPupil(server, await added('Zoe'));
  await noteGonePupils(zoe.db, (ids) => server.call(findGoneAccounts, ids, session.token));
  expect((await guestGames(zoe.db, zoe.profileId, session.account)).ended).toEqual(['zoe1']);
  await zoe.logIn(session);
  await sync(zoe);
  expect(await onServer('Zoe')).toEqual(['zoe1']);
});

test('a group device drops the names of lost pupils, and still tells whose games it has', async () => {
  const { shared } = devices;
  await sync(shared);
  const kept = [await shared.db.profiles.toArray(), await shared.db.links.toArray()];
  expect(JSON.stringify([...kept, await shared.db.cache.toArray()])).not.toMatch(/"(Ivy|Omar)"/);

  await stopBeingGroupDevice(shared.db, true);
  // One name at a time, since two may share a hint.
  for (const [name, id] of [
    ['Ivy', 'ivy1'],
    ['Omar', 'omar1'],
  ]) {
    const { profileId } = await shared.db.games.filter((row) => row.id === id).first();
    const candidates = await candidatesIn(shared.db);
    const candidate = candidates.find((one) => one.profile.id === profileId);
    await takeIn(shared.db, call, {
      groupId,
      profile: candidate.profile,
      name: formerNameOf(candidate, [name]),
    });
  }
  await sync(shared);
  expect([await onServer('Ivy'), await onServer('Omar')]).toEqual([['ivy1'], ['omar1']]);
});

test('taking a player in brings the games that were declined at a card login', async () => {
  const device = new Device(server.url);
  await device.play(game('leo1'));
  const [{ profile }] = await candidatesIn(device.db);
  const session = await logInPupil(server, await added('Leo'));
  await declineGuestGames(device.db, profile.id, session.account);
  await device.logIn(session, false);

  await takeIn(device.db, call, { groupId, profile, name: 'Leo' });
  await takeIn(device.db, call, { groupId, profile, name: 'Leo' });
  await sync(device);
  expect([await onServer('Leo'), await device.ids()]).toEqual([['leo1'], ['leo1']]);
  expect(await candidatesIn(device.db)).toEqual([]);
});
