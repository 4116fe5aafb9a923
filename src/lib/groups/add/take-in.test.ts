import { afterAll, beforeAll, expect, test } from 'vitest';
import { Device } from '../../../testing/device';
import { calculeteRecord } from '../../../testing/records';
import { startTestServer, type TestServer } from '../../../testing/server';
import { createGroup, deletePupil, exportPupil, readRoster } from '../../protocol/groups';
import { logInByCard } from '../../protocol/group-logins';
import { listProfiles } from '../../storage/profiles/profiles';
import { inspectExport } from '../../storage/transfer/inspect';
import { pupilExport } from '../manage/pupil-export';
import { candidatesIn, takeIn } from './take-in';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

async function household(parent: string) {
  const { token } = await server.signUp(parent);
  const call: TestServer['call'] = (endpoint, input) => server.call(endpoint, input, token);
  const groupId = (await call(createGroup, { name: 'Home', kind: 'family' })).group.id;
  const tablet = new Device(server.url);
  await tablet.play(...['a', 'b'].map((id) => calculeteRecord(id, 9000, { id })));
  const [{ profile }] = await candidatesIn(tablet.db);
  const pupils = async () => (await call(readRoster, { id: groupId })).pupils;
  return { call, groupId, tablet, mia: { groupId, profile, name: 'Mia' }, pupils };
}

test('taking in again after a lost reply makes one pupil, whose export has the games', async () => {
  const { call, groupId, tablet, mia, pupils } = await household('Retrier');
  const cutAtLogin: typeof call = (endpoint, input) =>
    endpoint.path === logInByCard.path ? Promise.reject(new Error('cut')) : call(endpoint, input);
  await expect(takeIn(tablet.db, cutAtLogin, mia)).rejects.toThrow('cut');
  expect(await candidatesIn(tablet.db)).toMatchObject([{ games: 2 }]);

  await takeIn(tablet.db, call, mia);
  expect(await tablet.syncer.sync()).toEqual([]);
  expect(await candidatesIn(tablet.db)).toEqual([]);
  const profiles = await listProfiles(tablet.db);
  expect(profiles).toMatchObject([{ name: 'Mia', loggedIn: true, alias: expect.any(String) }]);

  const [{ id: pupilId }, ...others] = await pupils();
  expect(others).toEqual([]);
  const parts = await pupilExport((cursor) => call(exportPupil, { groupId, pupilId, cursor }));
  expect(JSON.parse(parts.join('')).games).toMatchObject([{ id: 'a' }, { id: 'b' }]);
  const inspection = await inspectExport(tablet.db, profiles[0], new Blob(parts));
  expect(inspection.isSameAccount).toBe(true);
});

test('a pupil whom the server has lost can be taken in again, with every game', async () => {
  const { call, groupId, tablet, mia, pupils } = await household('Restorer');
  await takeIn(tablet.db, call, mia);
  await tablet.syncer.sync();
  await call(deletePupil, { groupId, pupilId: (await pupils())[0].id });
  await tablet.syncer.sync();
  expect(await candidatesIn(tablet.db)).toMatchObject([{ profile: { name: 'Mia' }, games: 2 }]);

  await takeIn(tablet.db, call, mia);
  await tablet.syncer.sync();
  const { games } = await call(exportPupil, { groupId, pupilId: (await pupils())[0].id });
  expect(games).toMatchObject([{ id: 'a' }, { id: 'b' }]);
});
