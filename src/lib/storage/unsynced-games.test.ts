import { cp, rm } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Device } from '../../testing/device';
import { calculeteRecord } from '../../testing/records';
import { startTestServer } from '../../testing/server';
import { tempFolder } from '../../testing/server-env';
import { listIds } from '../protocol/sync';
import { deleteGame } from './removal';
import { saveUnfinished } from './unfinished';
import { unsyncedGames, isAllInAccount } from './unsynced-games';

const game = (id: string) => calculeteRecord(id, 9000, { id });

test('a profile may go only once a restored server has its games and removals again', async () => {
  const [dataDir, backup] = [tempFolder(), tempFolder()];
  let server = await startTestServer({ dataDir });
  onTestFinished(async () => {
    await server.stop();
    for (const folder of [dataDir, backup]) await rm(folder, { recursive: true, force: true });
  });
  const session = await server.signUp('Mia');
  await server.stop();
  await cp(dataDir, backup, { recursive: true });

  server = await startTestServer({ dataDir });
  const before = new Device(server.url);
  await before.logIn(session);
  await before.play(game('a'), game('b'));
  await before.syncer.sync();
  await server.stop();

  server = await startTestServer({ dataDir: backup });
  const device = new Device(server.url, before.name);
  const { db, profileId } = device;
  const mayGo = async () =>
    isAllInAccount(db, profileId, (await server.call(listIds, {}, session.token)).ids);
  expect([await device.status(), await mayGo()]).toEqual(['Synced', false]);
  await device.syncer.sync();
  expect(await mayGo()).toBe(true);

  await deleteGame(db, profileId, 'a');
  expect(await unsyncedGames(db, profileId)).toMatchObject({
    waiting: 0,
    removals: 1,
    onlyHere: 0,
  });
  expect(await mayGo()).toBe(false);
  await device.syncer.sync();
  expect(await mayGo()).toBe(true);

  // A paused game never syncs, so it must not be called unsynced beside "Synced".
  await saveUnfinished(db, profileId, game('paused'));
  expect(await unsyncedGames(db, profileId)).toMatchObject({ waiting: 0, paused: 1, onlyHere: 1 });
  expect([await device.status(), await mayGo()]).toEqual(['Synced', false]);
}, 60_000);
